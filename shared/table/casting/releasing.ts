import { findSpell } from "../../catalogue/catalogue.js";
import type { Effect } from "../../core/character.js";
import { type Spell, scale } from "../../core/spell.js";
import { atLeast, term, type Working } from "../../core/working.js";
import { systemOf } from "../../systems/systems.js";
import { markOf } from "../effects/buffs.js";
import { foil } from "../effects/effects.js";
import { beginInterrupt, canInterrupt } from "../encounter/initiative-actions.js";
import type { Play } from "../play.js";
import { type Casting, findCharacter } from "../state.js";
import { hasFeat, impactOf, times } from "./amounts.js";
import { dispel } from "./dispel.js";
import { reachTargets, settleable } from "./impact.js";
import { summon } from "./summons.js";

/** How many rounds a timed spell lasts, if it has a fixed length (T6). */
export function durationOf(
  { duration }: Spell,
  casting: Pick<Casting, "casterLevel" | "metamagic">,
): Working | undefined {
  if (!duration.rounds) return undefined;
  const label = duration.rounds.each ? `${duration.text}, at caster level ${casting.casterLevel}` : duration.text;
  const rounds = atLeast([term(scale(duration.rounds, casting.casterLevel), label, "T6")], 1, "at least a round", "T6");
  return hasFeat(casting, "extend") ? times(rounds, 2, "extended", "M5") : rounds;
}

function beginEffect(play: Play, casting: Casting, spell: Spell): void {
  const { id, level, casterLevel, tie, metamagic, variant, lasts } = casting;
  const standing =
    spell.areaEffect || casting.summons !== undefined || (spell.impact !== undefined && spell.target === undefined);
  const effect: Effect = {
    id,
    spell: spell.name,
    level,
    casterLevel,
    targets: [...new Set(casting.targets)],
    tie,
    ...(metamagic && { metamagic }),
    ...(variant && { variant }),
    ...(standing && { standing }),
    ...(lasts === "sustained" ? { sustained: true } : spell.duration.kind === "permanent" && { permanent: true }),
  };
  const rounds = lasts === "timed" ? durationOf(spell, casting) : undefined;
  play.emit({ type: "effect.began", who: casting.by, effect, ...(rounds && { rounds }) });
  // Cast as a readied action, it runs from the place that its caster is about to take, not the one it leaves (T12).
  const { turn, interrupts } = play.state.encounter ?? {};
  if (rounds && turn && interrupts?.some(({ who }) => who === casting.by))
    play.emit({ type: "effect.pinned", id, who: turn });
}

/** The spell comes off. Everything from the `cast` event on is what a counterspell just after it takes back. */
export function releaseSpell(play: Play, begun: Casting, spell: Spell): void {
  const casting = { ...begun, targets: begun.targets.filter((id) => findCharacter(play.state, id)) };
  const { by: who, id, casterLevel, targets, metamagic, lasts } = casting;
  play.emit({ type: "cast", who, id, spell: spell.name, casterLevel, targets, ...(metamagic && { metamagic }) });
  if (lasts !== "none") beginEffect(play, casting, spell);
  const caster = play.character(who);
  systemOf(caster)?.released?.(play, who, casting, spell, casting.on);
  summon(play, caster, casting);
  if (spell.dispels) {
    dispel(play, casting, spell);
    return;
  }
  const whole = impactOf(spell, casting.variant);
  const later = whole?.when === "trigger";
  if (lasts === "none" && targets.length > 0 && (later || !whole)) {
    play.emit({
      type: "left-to-gm",
      who,
      text: whole?.note ?? `What ${spell.name} does to its targets is for the table to settle.`,
    });
  }
  const impact = later ? undefined : settleable(play, who, whole);
  const mark = lasts !== "none" && targets.length > 0 ? markOf(play, caster, casting, spell) : undefined;
  // Where the save is against damage that comes later, it is made then.
  const save = spell.defence.harmless || (later && whole.save) ? undefined : spell.defence.save;
  reachTargets(play, { caster, magic: casting, spell, impact, mark, save, willing: casting.willing });
}

function isHeld({ state }: Play, { id }: Casting): boolean {
  if (state.checks.some(({ stake }) => stake.type === "cast" && stake.id === id)) return true;
  return state.encounter?.interrupts.some(({ cast }) => cast === id) ?? false;
}

/** Moves on every cast that was waiting: to the next readied action it has set off, or to its release. */
export function advanceCastings(play: Play): void {
  for (const { id } of play.state.castings.toReversed()) {
    const casting = play.state.castings.find((waiting) => waiting.id === id);
    if (!casting || isHeld(play, casting)) continue;
    const [watcher, ...watchers] = casting.watchers?.filter((who) => canInterrupt(play, who)) ?? [];
    const spell = findSpell(play.book.spells, casting.spell);
    if (watcher !== undefined) {
      play.emit({ type: "cast.awaits", id, watchers });
      beginInterrupt(play, watcher, id);
    } else if (spell) {
      play.dice.keep(casting.rolls ?? {});
      releaseSpell(play, casting, spell);
    } else foil(play, id, "disrupted");
  }
}
