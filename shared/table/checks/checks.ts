import { saveNames } from "../../core/abilities.js";
import { ruleValue } from "../../core/book.js";
import { effectOf } from "../../core/character.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { term, total, type Working } from "../../core/working.js";
import { concentrationBonus, hp, saveBonus } from "../../rules/scores.js";
import { systemOf } from "../../systems/systems.js";
import type { Given } from "../commands.js";
import { endEffect, foil, release } from "../effects/effects.js";
import { damage, diesAt, heal, settle, slay } from "../health/vitals.js";
import { dice } from "../homebrew/house-rules.js";
import type { Deciders, Play } from "../play.js";
import { type Check, type CheckPlan, findCharacter, type Outcome, type Stake } from "../state.js";

/** The key under `rolls` that a check's d20 goes by. */
export function purposeOf({ kind, who }: Pick<CheckPlan, "kind" | "who">): string {
  return `${kind}:${who}`;
}

/** What a spell does to one target. By the time a waiting check is rolled, caster or effect may be gone. */
export function applyOutcome(
  play: Play,
  who: string,
  outcome: Outcome,
  source: { id: string; spell: string; by: string },
): void {
  const caster = findCharacter(play.state, source.by);
  const by = caster?.id;
  if (outcome.escapes && by) release(play, by, source.id, who, "resisted");
  if (outcome.mark && caster && effectOf(caster, source.id)?.targets.includes(who)) {
    play.emit({ type: "marked", who, mark: outcome.mark });
    if (outcome.mark.modifiers) settle(play, who);
  }
  const target = findCharacter(play.state, who);
  if (!target) return;
  if (outcome.slain) slay(play, who);
  if (outcome.heal) heal(play, who, outcome.heal, by);
  if (outcome.damage) damage(play, who, outcome.damage, { by, spares: outcome.spares });
  if (outcome.drains && by) {
    const tempHp = Math.min(total(outcome.damage ?? []), total(hp(target)) - diesAt(target));
    if (tempHp > 0)
      play.emit({
        type: "marked",
        who: by,
        mark: { id: source.id, name: source.spell, tempHp },
        rounds: outcome.drains,
      });
  }
  if (outcome.next) callCheck(play, outcome.next);
}

/** Throws the die and tells the result, without acting on it. */
export function throwCheck(play: Play, plan: Omit<CheckPlan, "stake">, purpose = purposeOf(plan)): boolean {
  const { who, name, spell, by, dc } = plan;
  const face = plan.die === "none" ? undefined : play.dice.roll(purpose, 1, 20);
  const roll = face === undefined ? plan.bonus : [term(face, "d20", "T11"), ...plan.bonus];
  const natural = plan.die === "save" && (face === 1 || face === 20) ? face : undefined;
  const passed = natural === undefined ? total(roll) >= total(dc) : natural === 20;
  play.emit({
    type: "checked",
    who,
    name,
    roll,
    dc,
    passed,
    ...(spell && { spell }),
    ...(by && { by }),
    ...(natural && { natural }),
  });
  return passed;
}

function resolve(play: Play, plan: CheckPlan): void {
  const passed = throwCheck(play, plan);
  const { who, stake } = plan;
  if (stake.type === "spell")
    applyOutcome(play, who, passed ? stake.passed : stake.failed, {
      id: stake.id,
      spell: plan.spell ?? "",
      by: plan.by ?? who,
    });
  else if (stake.type === "effect" && !passed) endEffect(play, who, stake.id, "concentration broke");
  else if (stake.type === "cast" && !passed) foil(play, stake.id, "disrupted");
}

/** Settles a check now or, at a table that throws its own dice, leaves it waiting for them (T11). */
export function callCheck(play: Play, plan: CheckPlan): void {
  if (!findCharacter(play.state, plan.who)) return;
  if (
    plan.die === "none" ||
    play.movingOn ||
    ruleValue(play.book, dice) === "server" ||
    play.dice.isTyped(purposeOf(plan))
  ) {
    resolve(play, plan);
    return;
  }
  let id = `c${play.address}-${plan.who}`;
  while (play.state.checks.some((check) => check.id === id)) id += "+";
  play.emit({ type: "check.due", who: plan.who, check: { id, ...plan } });
}

export function concentration(
  play: Play,
  who: string,
  dc: Working,
  spell: string | undefined,
  stake: Stake,
): CheckPlan {
  const bonus = concentrationBonus(play.character(who));
  return {
    who,
    kind: "concentration",
    name: "Concentration check",
    bonus,
    dc,
    die: "plain",
    stake,
    ...(spell && { spell }),
  };
}

function rollChecks(play: Play, { check: id }: Given<"check.roll">): Refusal | undefined {
  const due = play.state.checks.filter((check) => id === undefined || check.id === id);
  if (due.length === 0) return noSuchCheck(id);
  settleChecks(play, due);
  return undefined;
}

export function settleChecks(play: Play, due: readonly Check[]): void {
  for (const check of due) {
    // One result can make another check moot.
    if (!play.state.checks.includes(check)) continue;
    play.emit({ type: "check.closed", id: check.id });
    resolve(play, check);
  }
}

export function noSuchCheck(id: string | undefined): Refusal {
  return refuse(
    "wrong-time",
    id === undefined ? "No check is waiting." : `The check ${id} is not waiting; it may have been rolled already.`,
  );
}

export function calledDc(dc: number): Working {
  return [term(dc, "set by the GM", "T11")];
}

/** At stake is a cast under way, else a spell that takes concentration, else nothing the server tracks (S10). */
function callConcentration(play: Play, { target, dc }: Given<"concentrate">): undefined {
  const character = play.character(target);
  const casting = play.state.castings.findLast(({ by }) => by === target);
  const magic = casting ?? systemOf(character)?.atRisk?.(character);
  const stake: Stake = magic ? { type: casting ? "cast" : "effect", id: magic.id } : { type: "nothing" };
  callCheck(play, concentration(play, target, calledDc(dc), magic?.spell, stake));
}

function callSave(play: Play, { target, save, dc }: Given<"save">): undefined {
  const bonus = saveBonus(play.character(target), save);
  callCheck(play, {
    who: target,
    kind: "save",
    name: `${saveNames[save]} save`,
    bonus,
    dc: calledDc(dc),
    die: "save",
    stake: { type: "nothing" },
  });
}

export const checkDeciders = {
  concentrate: callConcentration,
  save: callSave,
  "check.roll": rollChecks,
} satisfies Deciders;
