import { type Ability, abilityNames, type Save } from "../../core/abilities.js";
import type { Cause, Character } from "../../core/character.js";
import { bonusIn } from "../../core/formula.js";
import type { Operation, Stage } from "../../core/operations.js";
import { flatMapped, mapped, merged, own } from "../../core/records.js";
import type { Keyword } from "../../core/vocabulary.js";
import { plus, term, total, type Working } from "../../core/working.js";
import { bodyOf, keywordsOf } from "../../rules/collect.js";
import { saveAgainst } from "../../rules/combat.js";
import { forbiddenBy } from "../../rules/conditions.js";
import { changesTo } from "../../rules/modifiers.js";
import { abilityBonus, levelOf } from "../../rules/scores.js";
import { passes } from "../../rules/tests.js";
import type { Contest } from "../../systems/magic-system.js";
import { savingThrow } from "../../systems/saving-throw.js";
import { findSource } from "../../systems/systems.js";
import { saveOf, throwCheck } from "../checks/checks.js";
import type { Play } from "../play.js";
import { findCharacter, type Progress } from "../state.js";
import { keywordsAt } from "./granting.js";
import { endEarly } from "./lifting.js";
import { SharedDice } from "./shared-dice.js";
import { situationOf, type Volley } from "./volley.js";

// Whether a stage allows its target a save, and what that save is made with and against.

function keywordsOfStep(step: Operation): readonly Keyword[] {
  if (step.type === "damage") return step.energy === "chosen" || step.energy === "untyped" ? [] : [step.energy];
  return step.type === "grant"
    ? flatMapped(step.elements, (element) =>
        element.type === "condition" && element.name !== "chosen" ? keywordsOf(element.name) : [],
      )
    : [];
}

function dcFrom(play: Play, { by, casterLevel }: Cause, ability: Ability): Working {
  const caster = findCharacter(play.state, by);
  const base = [term(10, "base", "T8"), term(Math.floor(casterLevel / 2), "half the caster level", "T8")];
  return plus(base, caster ? abilityBonus(caster, ability) : 0, `${abilityNames[ability]} bonus`, "T8");
}

function contestOf(play: Play, volley: Volley, progress: Progress, stage: Stage, save: Save): Contest {
  const { cause } = progress;
  const situation = situationOf(play, progress);
  const { target } = situation;
  const system = findSource(cause.system ?? "");
  if (system && cause.magic) {
    // A spell can outlast its caster's place at the table.
    const caster = findCharacter(play.state, cause.by) ?? target;
    const { casterLevel } = cause;
    const magic = cause.magic.casterLevel === casterLevel ? cause.magic : merged(cause.magic, { casterLevel });
    volley.contest ??= system.contest(play, caster, magic);
  }
  const ownDc = stage.dcFrom && dcFrom(play, cause, stage.dcFrom);
  const contest = (volley.contest ?? savingThrow(cause.dc ?? [term(10, "base", "M12")]))(
    target,
    save,
    ownDc ? total(ownDc) : stage.dc,
  );
  if (contest.die !== "save") return contest;
  const modifiers = (stage.saveModifiers ?? []).filter((change) => passes(change.if, situation));
  const changes = mapped(modifiers, ({ amount, perHitDie }) =>
    perHitDie
      ? term(bonusIn(amount, cause.casterLevel) * levelOf(target.sheet), "for its Hit Dice", "T8")
      : term(bonusIn(amount, cause.casterLevel), "by the spell", "T8"),
  );
  const against = [...keywordsAt(cause, stage), ...flatMapped(stage.do, keywordsOfStep)];
  return {
    name: contest.name,
    dc: ownDc ?? contest.dc,
    bonus: [...contest.bonus, ...saveAgainst(target, save, against), ...changes],
    die: "save",
  };
}

/** A save that nothing waits for, since an attack hangs on it. */
export function savesAtOnce(play: Play, cause: Cause, who: string, save: Save): boolean {
  const volley = { dice: new SharedDice(play, cause, []) };
  const contest = contestOf(play, volley, { cause, who, stages: [] }, { do: [] }, save);
  const saved = throwCheck(play, saveOf(who, contest));
  endEarly(play, who, "saves");
  return saved;
}

function saveIn(stage: Stage, { cause, who, from }: Progress): Save | undefined {
  // A fixed DC is an ordeal to come through, which nobody waives by welcoming the spell.
  if (stage.save === "none" || (cause.willing?.includes(who) && stage.dc === undefined)) return undefined;
  const ownSpell =
    who === cause.by &&
    !from &&
    !own(cause.shares, who) &&
    !stage.do.some(({ type }) => type === "damage" || type === "slay");
  return ownSpell ? undefined : stage.save;
}

/** Nothing saves against the energy that mends it. */
function isMending(stage: Stage, target: Character): boolean {
  const mends: readonly string[] = bodyOf(target).defences?.mendedBy ?? [];
  return stage.do.some((step) => step.type === "damage" && mends.includes(step.energy));
}

function abilityCheck(target: Character, ability: Ability, dc = 10): Contest {
  const bonus = [
    term(abilityBonus(target, ability), `${abilityNames[ability]} bonus`, "T8"),
    ...changesTo(target, "checks"),
  ];
  return { name: `${abilityNames[ability]} check`, bonus, dc: [term(dc, "by the spell", "T8")], die: "plain" };
}

/** The save or check that a stage calls for, if any. */
export function contestAt(
  play: Play,
  volley: Volley,
  progress: Progress,
  stage: Stage,
  target: Character,
): Contest | undefined {
  if (stage.check) return abilityCheck(target, stage.check, stage.dc);
  const save = saveIn(stage, progress);
  if (!save || isMending(stage, target) || forbiddenBy(target, "saves")) return undefined;
  return contestOf(play, volley, progress, stage, save);
}
