import { abilities } from "../../core/abilities.js";
import type { Character, Status } from "../../core/character.js";
import type { OperationOf } from "../../core/operations.js";
import { bringTo, term, total, type Working } from "../../core/working.js";
import { held } from "../../rules/collect.js";
import { forbiddenBy, isDying, nonlethalRoom } from "../../rules/conditions.js";
import { negativeLevels, scoreLeft } from "../../rules/modifiers.js";
import { hpLeft, levelOf, maxHp, sappedScores } from "../../rules/scores.js";
import { isUnliving } from "../../rules/sheet-elements.js";
import { systemOf } from "../../systems/systems.js";
import { endEffect, foilCastsOf, release, unmark } from "../effects/effects.js";

import type { Play } from "../play.js";
import { findCharacter } from "../state.js";

export function diesAt({ sheet }: Character): number {
  return isUnliving(sheet) || sheet.summoner !== undefined || sheet.subtypes?.includes("swarm") ? 0 : -10;
}

/** What its numbers and conditions say, whatever it was before (T7, E5, E8). */
export function statusDue(character: Character): Status {
  const points = hpLeft(character);
  const sapped = sappedScores(character);
  if (
    points <= diesAt(character) ||
    sapped.includes("con") ||
    total(negativeLevels(character)) >= levelOf(character.sheet)
  )
    return "dead";
  const senseless =
    sapped.some((ability) => ability !== "str" && ability !== "dex") ||
    held(character, "forbid").some(({ element }) => element.what === "consciousness");
  const collapses = points < 0 && !held(character, "forbid").some(({ element }) => element.what === "collapse");
  return collapses || senseless || character.knockedOut || nonlethalRoom(character) < 0 ? "unconscious" : "up";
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
  const why = "the dead have their own shape";
  for (const mark of character.marks.filter(({ elements }) => elements?.some(({ body }) => body))) {
    if (!findCharacter(play.state, who)) return;
    if (mark.by) release(play, mark.by, mark.id, who, why);
    else unmark(play, who, mark, why);
  }
}

export function settle(play: Play, who: string): void {
  const character = findCharacter(play.state, who);
  if (!character || character.status === "dead") return;
  setStatus(play, who, statusDue(character));
  // With no turn in which to miss its upkeep, it loses at once what takes concentration (E3).
  if (play.inEncounter || !findCharacter(play.state, who) || !forbiddenBy(play.character(who), "concentration")) return;
  const effect = systemOf(character)?.atRisk?.(play.character(who));
  if (effect) endEffect(play, who, effect.id, "its caster cannot concentrate");
}

export function stabilize(play: Play, who: string): void {
  if (isDying(play.character(who))) play.emit({ type: "stabilized", who });
}

export function mendBruises(play: Play, who: string, offered: Working): void {
  const amount = bringTo(
    offered,
    Math.min(play.character(who).nonlethal, total(offered)),
    "no more than was lost",
    "E5",
  );
  if (total(amount) > 0) play.emit({ type: "bruises.healed", who, amount });
}

export function mendWounds(play: Play, who: string, offered: Working, by?: string): void {
  const amount = bringTo(offered, Math.min(play.character(who).wounds, total(offered)), "no more than was lost", "T7");
  play.emit({ type: "healed", who, amount, wounds: 0 - total(amount), ...(by && { by }) });
  if (total(amount) > 0) stabilize(play, who);
}

/** Healing takes away as much nonlethal damage besides (E5). */
export function heal(play: Play, who: string, offered: Working, by?: string, only?: "nonlethal"): void {
  const character = play.character(who);
  const barred = forbiddenBy(character, "healing");
  if (character.status === "dead" || (barred && by !== undefined)) {
    play.emit({
      type: "unaffected",
      who,
      why: barred ? `${barred} keeps it from healing` : "healing does not reach the dead",
    });
    return;
  }
  if (!only) mendWounds(play, who, offered, by);
  mendBruises(play, who, offered);
  settle(play, who);
}

export function slay(play: Play, who: string, deathMagic = false): void {
  const character = play.character(who);
  const proof = forbiddenBy(character, "slaying");
  if (proof) {
    const due = total(maxHp(character)) - diesAt(character) - character.nonlethal;
    if (due > 0) play.emit({ type: "bruised", who, amount: [term(due, `in place of death (${proof})`, "E5")] });
    settle(play, who);
    return;
  }
  play.emit({
    type: "slain",
    who,
    wounds: Math.max(0, hpLeft(character) - diesAt(character)),
    ...(deathMagic && { deathMagic }),
  });
  settle(play, who);
}

/** A score that had fallen to 0 comes back as 1. The level or Con that is lost is left to the GM's edit (E5). */
export function raise(play: Play, who: string, points: OperationOf<"raise">["hp"]): void {
  const body = play.character(who);
  const barred = body.status === "dead" ? forbiddenBy(body, "raising") : "it is not dead";
  if (barred) {
    play.emit({
      type: "unaffected",
      who,
      why: body.status === "dead" ? `${barred} keeps it from being raised` : barred,
    });
    return;
  }
  for (const { mark } of held(body, "negativeLevels"))
    if (mark)
      play.emit({
        type: "unmarked",
        who,
        id: mark.id,
        name: mark.name,
        why: "raised",
        ...(mark.secret && { secret: true }),
      });
  for (const ability of abilities) {
    if (body.sheet.abilities[ability] === null || total(scoreLeft(body, ability)) > 0) continue;
    const drain = !body.abilityDamage[ability];
    if (!drain || body.abilityDrain[ability])
      play.emit({ type: "ability.damaged", who, ability, amount: -1, ...(drain && { drain }) });
  }
  const character = play.character(who);
  const most = total(maxHp(character));
  const wanted = { full: most, dying: -1, "one a Hit Die": Math.min(most, levelOf(character.sheet)) }[points];
  play.emit({ type: "raised", who, wounds: most - wanted - character.wounds });
  setStatus(play, who, statusDue(play.character(who)));
  stabilize(play, who);
}
