import { abilities, abilityNames } from "../../core/abilities.js";
import type { Character, Status } from "../../core/character.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { bringTo, term, total, type Working } from "../../core/working.js";
import { hp, scoreLeft, scoreValue } from "../../rules/scores.js";
import { systemOf } from "../../systems/systems.js";
import type { Given } from "../commands.js";
import { endEffect, foilCastsOf } from "../effects/effects.js";
import type { Blow, Deciders, Play } from "../play.js";
import { findCharacter } from "../state.js";

export function diesAt({ sheet }: Character): number {
  return sheet.undead || sheet.summoner !== undefined ? 0 : -10;
}

/** What its numbers say, whatever it was before (T7). */
export function statusDue(character: Character): Status {
  const points = total(hp(character));
  const drained = abilities.filter(
    (ability) => character.abilityDamage[ability] && scoreValue(character, ability) === 0,
  );
  if (points <= diesAt(character) || drained.includes("con")) return "dead";
  const senseless = drained.some((ability) => ability !== "str" && ability !== "dex");
  return points < 0 || senseless || character.knockedOut ? "unconscious" : "up";
}

export function setStatus(play: Play, who: string, status: Status): void {
  const character = play.character(who);
  if (status === character.status) return;
  play.emit({ type: "status", who, status });
  if (status === "up") return;
  foilCastsOf(play, who);
  systemOf(character)?.fell?.(play, who);
  if (status !== "dead") return;
  for (const effect of character.effects) if (effect.sustained) endEffect(play, who, effect.id, "its caster is dead");
}

export function settle(play: Play, who: string): void {
  const character = findCharacter(play.state, who);
  if (character && character.status !== "dead") setStatus(play, who, statusDue(character));
}

/** Temporary points go first. Those from one source overlap, so they wear down together. */
function absorb({ marks }: Character, amount: number): { absorbed: Record<string, number>; left: number } {
  const absorbed: Record<string, number> = {};
  let left = amount;
  for (const source of new Set(marks.filter((mark) => mark.tempHp).map((mark) => mark.name))) {
    const overlapping = marks.filter((mark) => mark.name === source && mark.tempHp);
    const taken = Math.min(left, Math.max(...overlapping.map((mark) => mark.tempHp ?? 0)));
    if (taken === 0) break;
    for (const mark of overlapping) absorbed[mark.id] = Math.min(taken, mark.tempHp ?? 0);
    left -= taken;
  }
  return { absorbed, left };
}

export function damage(play: Play, who: string, dealt: Working, { by, spares }: Blow = {}): void {
  const character = play.character(who);
  const { absorbed, left } = absorb(character, total(dealt));
  const wounds = spares ? Math.min(left, Math.max(0, total(hp(character)) - 1)) : left;
  const amount = bringTo(dealt, total(dealt) - left + wounds, "it leaves 1 hit point", "T8");
  play.emit({ type: "damaged", who, amount, wounds, ...(left < total(dealt) && { absorbed }), ...(by && { by }) });
  settle(play, who);
  if (total(amount) === 0 || findCharacter(play.state, who)?.status !== "up") return;
  systemOf(character)?.damaged?.(play, who, total(amount));
  for (const { by: caster, id, spell, level } of play.state.castings) {
    if (caster !== who) continue;
    play.concentrateOnCast(
      who,
      [term(10, "base", "T13"), term(total(amount), "damage", "T13"), term(level, "spell level", "T13")],
      id,
      spell,
    );
  }
}

export function heal(play: Play, who: string, offered: Working, by?: string): void {
  const { status, wounds } = play.character(who);
  if (status === "dead") {
    play.emit({ type: "unaffected", who, why: "healing does not reach the dead" });
    return;
  }
  const amount = bringTo(offered, Math.min(wounds, total(offered)), "no more than was lost", "T7");
  play.emit({ type: "healed", who, amount, wounds: 0 - total(amount), ...(by && { by }) });
  settle(play, who);
}

export function slay(play: Play, who: string): void {
  const character = play.character(who);
  play.emit({ type: "slain", who, wounds: Math.max(0, total(hp(character)) - diesAt(character)) });
  settle(play, who);
}

function changeAbilityDamage(play: Play, move: Given<"ability.damage" | "ability.heal">): Refusal | undefined {
  const { target: who, ability } = move;
  const character = play.character(who);
  if (character.sheet.abilities[ability] === null)
    return refuse("invalid", `${character.sheet.name} has no ${abilityNames[ability]} score.`);
  const harms = move.type === "ability.damage";
  const room = harms ? total(scoreLeft(character, ability)) : (character.abilityDamage[ability] ?? 0);
  const amount = Math.min(move.amount, room);
  if (amount > 0) play.emit({ type: "ability.damaged", who, ability, amount: harms ? amount : -amount });
  else play.emit({ type: "unaffected", who, why: `no ${abilityNames[ability]} is left to ${harms ? "lose" : "heal"}` });
  settle(play, who);
  return undefined;
}

function knockOutOrWake(play: Play, { type, target: who }: Given<"knockout" | "wake">): Refusal | undefined {
  const { status, knockedOut, sheet } = play.character(who);
  if (status === "dead") return refuse("incapacitated", `${sheet.name} is dead.`);
  if (type === "wake" && status === "unconscious" && !knockedOut)
    return refuse("incapacitated", `${sheet.name} is too badly hurt to wake; heal first.`);
  play.emit(type === "wake" ? { type: "woken", who } : { type: "knocked-out", who });
  settle(play, who);
  return undefined;
}

export const healthDeciders = {
  damage: (play, { target, amount }) => void damage(play, target, [term(amount, "dealt by the GM", "T7")]),
  heal: (play, { target, amount }) => void heal(play, target, [term(amount, "given by the GM", "T7")]),
  "ability.damage": changeAbilityDamage,
  "ability.heal": changeAbilityDamage,
  knockout: knockOutOrWake,
  wake: knockOutOrWake,
} satisfies Deciders;
