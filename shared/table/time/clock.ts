import { abilities } from "../../core/abilities.js";
import { ruleBasis, ruleValue } from "../../core/book.js";
import { type Effect, type Influence, useKey } from "../../core/character.js";
import { flatMapped, mapped } from "../../core/records.js";

import { type Refusal, refuse } from "../../core/refusal.js";
import { longRestHours, shortRestHours } from "../../core/rest-times.js";
import { count, roundsIn } from "../../core/words.js";
import { term } from "../../core/working.js";
import { forbiddenBy } from "../../rules/conditions.js";
import { levelOf } from "../../rules/scores.js";
import { typeOf } from "../../rules/sheet-elements.js";
import { systemOf } from "../../systems/systems.js";
import type { Given } from "../commands.js";
import { isDelayed } from "../effects/delays.js";
import { endEffect, unmark } from "../effects/effects.js";
import { easeFatigue, endEarly, liftConditions } from "../effects/lifting.js";
import { restoreAbility } from "../health/scores.js";
import { heal } from "../health/vitals.js";
import type { Deciders, Play } from "../play.js";
import { findCharacter } from "../state.js";
import { bleedIfDying, bleeds, fire, lastMoments, mend, quietRounds, recurOutside } from "./recurring.js";

/** Ends the timed effects and conditions that have run out and that `due` picks by id and caster (T6). */
export function expire(play: Play, due: (id: string, caster?: string) => boolean = () => true): void {
  const { clock } = play.state;
  for (const character of play.everyone()) {
    for (const effect of character.effects)
      if (effect.endsAt !== undefined && effect.endsAt <= clock && due(effect.id, character.id))
        expireEffect(play, character.id, effect);
    for (const mark of character.marks)
      if (mark.endsAt !== undefined && mark.endsAt <= clock && due(mark.id)) expireMark(play, character.id, mark);
  }
}

const timeIsUp = "its time is up";

function expireEffect(play: Play, who: string, { id, targets }: Effect): void {
  runOut(play, id, targets, () => endEffect(play, who, id, timeIsUp));
}

function expireMark(play: Play, who: string, mark: Influence): void {
  const bearer = findCharacter(play.state, who);
  if (bearer && !isDelayed(bearer, mark)) runOut(play, mark.id, [who], () => unmark(play, who, mark, timeIsUp));
}

function runOut(play: Play, id: string, bearers: readonly string[], end: () => void): void {
  const last = flatMapped(bearers, (who) => {
    const bearer = findCharacter(play.state, who);
    return bearer ? mapped(lastMoments(bearer, id), (moment) => ({ bearer, moment })) : [];
  });
  end();
  for (const { bearer, moment } of last)
    if (findCharacter(play.state, bearer.id)?.status !== "dead") fire(play, bearer, moment);
}

function nextEnding(play: Play): number {
  let next = Number.POSITIVE_INFINITY;
  for (const character of play.everyone()) {
    for (const { endsAt } of character.effects) if (endsAt !== undefined && endsAt < next) next = endsAt;
    for (const mark of character.marks)
      if (mark.endsAt !== undefined && mark.endsAt < next && !isDelayed(character, mark)) next = mark.endsAt;
  }
  return next;
}

/** Everyone that `idle` picks taps and banks for that many rounds. */
export function letIdle(play: Play, rounds: number, idle: (id: string) => boolean = () => true): void {
  for (const character of play.everyone()) {
    if (idle(character.id)) systemOf(character)?.roundsPass?.(play, character.id, rounds);
  }
}

/** Goes from one thing that happens to the next, since the rounds between are all alike (T2). */
export function passTime(play: Play, rounds: number): void {
  const end = play.state.clock + rounds;
  while (play.state.clock < end) {
    const { clock } = play.state;
    const stretch = Math.max(1, Math.min(Math.min(end, nextEnding(play)) - clock, quietRounds(play)));
    const hours = Math.floor((clock + stretch - 1) / roundsIn.hour) - Math.floor(clock / roundsIn.hour);
    const everyone = play.ids;
    letIdle(play, stretch);
    if (stretch > 1) for (const who of everyone) mend(play, who, stretch - 1, hours);
    play.emit({ type: "time.passed", rounds: stretch });
    expire(play);
    const bleeding = whoBleeds(play);
    recurOutside(play);
    for (const who of bleeding) bleedIfDying(play, who);
  }
}

function whoBleeds(play: Play): string[] {
  const bleeding = play.everyone().filter((character) => bleeds(play, character));
  return mapped(bleeding, ({ id }) => id);
}

/** T5. The dying get their chance only after the deed, which may be what saves them. */
export function inOwnRound(play: Play, who: string, act: () => Refusal | undefined): Refusal | undefined {
  if (play.inEncounter) return act();
  const system = systemOf(play.character(who));
  for (const id of whoBleeds(play)) play.atTheEnd.push(() => bleedIfDying(play, id));
  system?.turnBegins?.(play, who);
  const refusal = act();
  if (refusal) return refusal;
  system?.turnEnds?.(play, who);
  letIdle(play, 1, (id) => id !== who);
  play.emit({ type: "time.passed", rounds: 1 });
  expire(play);
  recurOutside(play);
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

/** T7, E2. Fatigue that a running spell keeps up does not rest away. */
function recover(play: Play, who: string, hours: number): void {
  const nights = Math.floor(hours / ruleValue(play.book, longRestHours));
  const loose = ({ by, endsAt }: Influence): boolean => by === undefined && endsAt === undefined;
  if (nights === 0) {
    if (hours >= ruleValue(play.book, shortRestHours)) easeFatigue(play, who, "rested", false, loose);
    return;
  }
  liftConditions(play, who, (name) => name === "fatigued" || name === "exhausted", "rested away", loose);
  endEarly(play, who, "rests");
  const keys = Object.keys(play.character(who).used).filter((key) => !key.startsWith(useKey("item", "")));
  if (keys.length > 0) play.emit({ type: "uses.returned", who, keys });
  for (const ability of abilities) restoreAbility(play, who, ability, nights);
  const character = play.character(who);
  const level = levelOf(character.sheet);
  const label = `level ${level} × ${count(nights, "full rest")}`;
  // A construct is repaired, not healed.
  const mends = character.wounds > 0 && typeOf(character.sheet) !== "construct" && !forbiddenBy(character, "healing");
  if (mends) heal(play, who, [term(level * nights, label, "T7", ruleBasis(play.book, longRestHours))]);
}

function rest(play: Play, { hours, who }: Given<"rest">): Refusal | undefined {
  if (play.inEncounter) return duringEncounter("rest");
  play.moveOn();
  const targets = [...new Set(who ?? play.ids)];
  play.emit({ type: "rested", targets, hours });
  // A resting summoner may have let one go.
  const isAlive = (id: string): boolean => (findCharacter(play.state, id)?.status ?? "dead") !== "dead";
  for (const id of targets) if (isAlive(id)) systemOf(play.character(id))?.rest?.(play, id, hours);
  passTime(play, lengthInRounds({ hours }));
  for (const id of targets) if (isAlive(id)) recover(play, id, hours);
  return undefined;
}

export const timeDeciders = { wait, rest } satisfies Deciders;
