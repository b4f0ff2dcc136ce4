import { findSpell } from "../../catalogue/catalogue.js";
import { effectOf, unknownEffect } from "../../core/character.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { total } from "../../core/working.js";
import { forbiddenBy } from "../../rules/conditions.js";
import type { Given } from "../commands.js";
import { hindered, spend } from "../encounter/actions.js";
import type { Deciders, Play } from "../play.js";
import { durationOf } from "./durations.js";

/** A spell of "Concentration + 2 rounds" runs as if its caster had just stopped, until the caster says otherwise (T6). */
function prolong(play: Play, { by, effect: id, rounds, force }: Given<"prolong">): Refusal | undefined {
  const caster = play.character(by);
  const effect = effectOf(caster, id);
  if (!effect) return unknownEffect(caster, id);
  const spell = findSpell(play.book.spells, effect.spell);
  if (!spell?.duration.afterConcentration || effect.endsAt === undefined)
    return refuse("invalid", `${effect.spell} does not last any longer for being concentrated on.`);
  if (rounds !== undefined && play.inEncounter)
    return refuse("wrong-time", "In an encounter a caster concentrates one turn at a time.");
  const distracted =
    force || play.kept ? undefined : hindered(caster, forbiddenBy(caster, "concentration"), "concentrate");
  const refusal = distracted ?? spend(play, by, "standard", force);
  if (refusal) return refusal;
  const gain = play.state.clock + (rounds ?? 0) + total(durationOf(play.dice, spell, effect) ?? []) - effect.endsAt;
  if (gain === 0) return refuse("invalid", `${effect.spell} has its whole length ahead of it already.`);
  play.emit({ type: "effect.extended", who: by, id, spell: spell.name, rounds: gain });
  return undefined;
}

export const prolongDeciders = { prolong } satisfies Deciders;
