import { abilities } from "../../core/abilities.js";
import { ruleBasis, ruleValue } from "../../core/book.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { longRestHours } from "../../core/rest-times.js";
import { count, roundsIn } from "../../core/words.js";
import { term } from "../../core/working.js";
import { levelOf } from "../../rules/scores.js";
import { systemOf } from "../../systems/systems.js";
import type { Given } from "../commands.js";
import { endEffect, unmark } from "../effects/effects.js";
import { heal } from "../health/vitals.js";
import type { Deciders, Play } from "../play.js";
import { findCharacter } from "../state.js";

/** Ends the timed effects and conditions that have run out and that `due` picks by id and caster (T6). */
export function expire(play: Play, due: (id: string, caster?: string) => boolean = () => true): void {
  const { clock, characters } = play.state;
  for (const { id: who, effects, marks } of Object.values(characters)) {
    for (const { id, endsAt } of effects)
      if (endsAt !== undefined && endsAt <= clock && due(id, who)) endEffect(play, who, id, "its time is up");
    for (const mark of marks)
      if (mark.endsAt !== undefined && mark.endsAt <= clock && due(mark.id)) unmark(play, who, mark, "its time is up");
  }
}

function nextEnding(play: Play): number {
  let next = Number.POSITIVE_INFINITY;
  for (const { effects, marks } of Object.values(play.state.characters)) {
    for (const { endsAt } of effects) if (endsAt !== undefined && endsAt < next) next = endsAt;
    for (const { endsAt } of marks) if (endsAt !== undefined && endsAt < next) next = endsAt;
  }
  return next;
}

/** Everyone that `idle` picks taps and banks for that many rounds. */
export function letIdle(play: Play, rounds: number, idle: (id: string) => boolean = () => true): void {
  for (const character of Object.values(play.state.characters)) {
    if (idle(character.id)) systemOf(character)?.roundsPass?.(play, character.id, rounds);
  }
}

/** Goes from one ending to the next, since only an ending can change what a round does (T2). */
export function passTime(play: Play, rounds: number): void {
  const end = play.state.clock + rounds;
  while (play.state.clock < end) {
    const stretch = Math.max(1, Math.min(end, nextEnding(play)) - play.state.clock);
    letIdle(play, stretch);
    play.emit({ type: "time.passed", rounds: stretch });
    expire(play);
  }
}

/** T5. */
export function inOwnRound(play: Play, who: string, act: () => Refusal | undefined): Refusal | undefined {
  if (play.inEncounter) return act();
  const system = systemOf(play.character(who));
  system?.turnBegins?.(play, who);
  const refusal = act();
  if (refusal) return refusal;
  system?.turnEnds?.(play, who);
  letIdle(play, 1, (id) => id !== who);
  play.emit({ type: "time.passed", rounds: 1 });
  expire(play);
  return undefined;
}

export function lengthInRounds({ rounds = 0, minutes = 0, hours = 0, days = 0 }: Omit<Given<"wait">, "type">): number {
  // The nudge keeps 0.7 hours from losing a round to binary fractions.
  return Math.floor(rounds + minutes * roundsIn.minute + hours * roundsIn.hour + days * roundsIn.day + 1e-6);
}

function duringEncounter(what: string): Refusal {
  return refuse("wrong-time", `Nobody can ${what} during an encounter. End it first.`);
}

function wait(play: Play, move: Given<"wait">): Refusal | undefined {
  if (play.inEncounter) return duringEncounter("wait");
  const rounds = lengthInRounds(move);
  if (rounds === 0)
    return refuse("invalid", "Say how long to wait: at least one round, in rounds, minutes, hours or days.");
  play.moveOn();
  passTime(play, rounds);
  return undefined;
}

/** T7. */
function recover(play: Play, who: string, nights: number): void {
  const { sheet, wounds, abilityDamage } = play.character(who);
  for (const ability of abilities) {
    const amount = Math.min(nights, abilityDamage[ability] ?? 0);
    if (amount > 0) play.emit({ type: "ability.damaged", who, ability, amount: -amount });
  }
  const level = levelOf(sheet);
  const label = `level ${level} × ${count(nights, "full rest")}`;
  if (wounds > 0) heal(play, who, [term(level * nights, label, "T7", ruleBasis(play.book, longRestHours))]);
  play.settle(who);
}

function rest(play: Play, { hours, who }: Given<"rest">): Refusal | undefined {
  if (play.inEncounter) return duringEncounter("rest");
  play.moveOn();
  const targets = [...new Set(who ?? Object.keys(play.state.characters))];
  const nights = Math.floor(hours / ruleValue(play.book, longRestHours));
  play.emit({ type: "rested", targets, hours });
  for (const id of targets) {
    // A resting summoner may have let this one go.
    const character = findCharacter(play.state, id);
    if (!character || character.status === "dead") continue;
    systemOf(character)?.rest?.(play, id, hours);
    if (nights > 0) recover(play, id, nights);
  }
  passTime(play, lengthInRounds({ hours }));
  return undefined;
}

export const timeDeciders = { wait, rest } satisfies Deciders;
