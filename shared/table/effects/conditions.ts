import type { Influence } from "../../core/character.js";
import { bonusIn, sized } from "../../core/formula.js";
import { limits, overLimit } from "../../core/limits.js";
import type { Element } from "../../core/operations.js";
import { defined, own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { conditionNames } from "../../core/vocabulary.js";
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
  const most = Math.max(0, ...targets.map((id) => play.character(id).marks.length));
  return overLimit(most + 1, limits.marksPerCharacter, "effects and conditions on one character");
}

const otherNames: Readonly<Record<string, string>> = {
  grappled: "grappling",
  sleeping: "asleep",
  paralysed: "paralyzed",
  "flat footed": "flat-footed",
  flatfooted: "flat-footed",
};

/** A name that is one of the SRD's brings its rules (E2). */
function elementsNamed(name: string): Element[] {
  const typed = name.toLowerCase();
  if (typed === "energy drained") return [{ type: "negativeLevels", amount: 1 }];
  const known = conditionNames.find((each) => each === (own(otherNames, typed) ?? typed));
  return known ? [{ type: "condition", name: known }] : [];
}

function hangCondition(play: Play, move: Given<"condition.add">): Refusal | undefined {
  const { name, modifiers, secret } = move;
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
  const rolled = [...elementsNamed(name), ...(move.elements ?? [])].map((element) => {
    const [formula, purpose] = callOfElement(element) ?? [0, ""];
    return sized(formula).dice.length === 0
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
