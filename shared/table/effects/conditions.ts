import type { Book, ConditionDefinition } from "../../core/book.js";
import type { Influence } from "../../core/character.js";
import { bonusIn, hasDice } from "../../core/formula.js";
import { limits, overLimit } from "../../core/limits.js";
import type { Element } from "../../core/operations.js";
import { defined, mapped, own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { type ConditionName, conditionNames } from "../../core/vocabulary.js";
import { total } from "../../core/working.js";
import { workedOut } from "../../rules/collect.js";
import { rollAmount } from "../casting/amounts.js";
import type { Given } from "../commands.js";
import type { Deciders, Play } from "../play.js";
import { findCharacter } from "../state.js";
import { lengthInRounds } from "../time/clock.js";
import { hang, takeable } from "./granting.js";
import { callOfElement } from "./shared-dice.js";

export function checkMarks(play: Play, targets: readonly string[]): Refusal | undefined {
  const most = Math.max(0, ...mapped(targets, (id) => play.character(id).marks.length));
  return overLimit(most + 1, limits.marksPerCharacter, "effects and conditions on one character");
}

const otherNames: Readonly<Record<string, string>> = {
  grappled: "grappling",
  sleeping: "asleep",
  paralysed: "paralyzed",
  "flat footed": "flat-footed",
  flatfooted: "flat-footed",
};

export function standardCondition(name: string): ConditionName | undefined {
  const typed = name.toLowerCase();
  const meant = own(otherNames, typed) ?? typed;
  return conditionNames.find((each) => each === meant);
}

export function definedCondition(book: Book, name: string): ConditionDefinition | undefined {
  return own(book.conditions, name.toLowerCase());
}

/** The rules that a name of the SRD's brings (E2); none for any other name. */
export function standardElements(name: string): Element[] {
  if (name.toLowerCase() === "energy drained") return [{ type: "negativeLevels", amount: 1 }];
  const known = standardCondition(name);
  return known ? [{ type: "condition", name: known }] : [];
}

function hangCondition(play: Play, move: Given<"condition.add">): Refusal | undefined {
  const { modifiers, secret } = move;
  const { name, elements: named } = definedCondition(play.book, move.name) ?? {
    name: move.name,
    elements: standardElements(move.name),
  };
  const targets = [...new Set(move.targets)];
  const refusal = checkMarks(play, targets);
  if (refusal) return refusal;
  const rounds = lengthInRounds(move);
  if (rounds === 0 && (move.rounds ?? move.minutes ?? move.hours ?? move.days) !== undefined)
    return refuse(
      "invalid",
      "A condition lasts at least one round. For one that stays until it is ended, give no length.",
    );
  const id = `e${play.address}`;
  const rolled = mapped([...named, ...(move.elements ?? [])], (element) => {
    const [formula, purpose] = callOfElement(element) ?? [0, ""];
    return !hasDice(formula)
      ? element
      : { ...element, rolled: total(rollAmount(play.dice, formula, { casterLevel: 0 }, purpose)) - bonusIn(formula) };
  });
  const points = rolled.find(({ type }) => type === "tempHp");
  const tempHp = move.tempHp ?? (points && workedOut(points).amount);
  const wanted = rolled.filter((element) => element !== points);
  for (const who of targets) {
    if (!findCharacter(play.state, who)) continue;
    const elements = takeable(play, play.character(who), wanted, []);
    if (wanted.length > 0 && elements.length === 0 && !tempHp) continue;
    const mark: Influence = {
      id,
      name,
      modifiers: modifiers?.length ? modifiers : undefined,
      elements: elements.length > 0 ? elements : undefined,
      tempHp,
      secret: secret || undefined,
    };
    hang(play, who, defined(mark), rounds);
    play.settle(who);
  }
  return undefined;
}

export const conditionDeciders = { "condition.add": hangCondition } satisfies Deciders;
