import { findSpell } from "../../catalogue/catalogue.js";
import { rulesOf } from "../../catalogue/spell-rules.js";
import type { Cause, Character, Effect } from "../../core/character.js";
import type { ElementOf, SpellRules, Stage } from "../../core/operations.js";
import { defined, merged } from "../../core/records.js";
import type { Spell } from "../../core/spell.js";
import { total } from "../../core/working.js";
import { immunityTo, inAntimagic } from "../../rules/defences.js";
import { fitsCause } from "../../rules/tests.js";
import { sourceOf } from "../../systems/systems.js";
import { noteAttack } from "../attacks/hostility.js";
import { strikeWithSpell } from "../attacks/to-hit.js";
import { isWardedOff } from "../attacks/wards.js";
import { endEffect, foil, release } from "../effects/effects.js";
import { hang, isTied, lasting } from "../effects/granting.js";
import { endEarly } from "../effects/lifting.js";
import { reachTargets } from "../effects/pipeline.js";
import { beginInterrupt, canInterrupt } from "../encounter/initiative-actions.js";
import type { Play } from "../play.js";
import { type Casting, findCharacter, findEffect } from "../state.js";
import { targetsMax } from "./aiming.js";
import { rollAmount } from "./amounts.js";
import { castStages, castTargeting, causeOf, orCaster } from "./causes.js";
import { dispel } from "./dispel.js";
import { durationOf, type Timed } from "./durations.js";
import { isHostile } from "./hostile-spells.js";
import { summon } from "./summons.js";
import { endIfUsedUp, noteUse, tellWhatIsLeft } from "./triggers.js";
import { turnBack } from "./turning.js";

function beginEffect(play: Play, casting: Casting, spell: Spell, cause: Cause, stages: readonly Stage[]): void {
  const { id, level, casterLevel, tie, metamagic, variant, from, lasts } = casting;
  const { trigger, stands } = rulesOf(spell);
  const standing =
    stands ??
    (spell.areaEffect ||
      casting.summons !== undefined ||
      (trigger !== undefined && (spell.target === undefined || trigger.atCast)));
  const lies =
    !standing || stages.some((stage) => stage.do.some((operation) => operation.type === "grant" && isTied(operation)));
  const effect = defined<Effect>({
    id,
    spell: spell.name,
    level,
    casterLevel,
    targets: lies ? [...new Set(casting.targets)] : [],
    tie,
    metamagic,
    variant,
    from,
    standing: standing || undefined,
    sustained: lasts === "sustained" || undefined,
    permanent: (lasts !== "sustained" && spell.duration.kind === "permanent") || undefined,
    uses:
      trigger?.uses === undefined
        ? undefined
        : Math.max(1, total(rollAmount(play.dice, trigger.uses, casting, "amount"))),
    offered: trigger?.offered,
  });
  const [first] = casting.targets;
  const target = first === undefined ? undefined : { cause, target: play.character(first), clock: play.state.clock };
  const rounds = lasts === "timed" && !trigger?.waits ? durationOf(play.dice, spell, casting, target) : undefined;
  play.emit({ type: "effect.began", who: casting.by, effect, ...(rounds && { rounds }) });
  // Cast as a readied action, it runs from the place that its caster is about to take, not the one it leaves (T12).
  const { turn, interrupts } = play.state.encounter ?? {};
  if (rounds && turn && interrupts?.some(({ who }) => who === casting.by))
    play.emit({ type: "effect.pinned", id, who: turn });
}

function stillThere(play: Play, ids: readonly string[]): readonly string[] {
  return ids.filter((id) => findCharacter(play.state, id));
}

/** The spell comes off. Everything from the `cast` event on is what a counterspell just after it takes back. */
export function releaseSpell(play: Play, begun: Casting, spell: Spell): void {
  const { by: who, id, casterLevel, metamagic, variant } = begun;
  const rules = rulesOf(spell);
  const named = stillThere(play, orCaster(rules.targets, begun.targets, who));
  play.emit({ type: "cast", who, id, spell: spell.name, casterLevel, targets: named, ...(metamagic && { metamagic }) });
  // A spell that ends here, or as the attack is noted below, takes along those whom it summoned.
  endEarly(play, who, "casts");
  if (!findCharacter(play.state, who)) return;
  const targets = stillThere(play, named);
  const casting = merged(begun, { targets });
  const lasts = casting.lasts !== "none";
  const cause = causeOf(play.character(who), spell, casting, lasts);
  const stages = castStages(spell, lasts);
  const antimagic = inAntimagic(play.character(who));
  if (antimagic) {
    play.emit({ type: "left-to-gm", who, text: `${spell.name} comes to nothing within ${antimagic}.` });
    return;
  }
  if (lasts) beginEffect(play, casting, spell, cause, stages);
  const caster = play.character(who);
  sourceOf(caster, casting)?.released?.(play, who, casting, spell, casting.on);
  summon(play, caster, casting, spell);
  const hostile = isHostile(play, cause, stages, castTargeting(rules), targets);
  if (hostile) noteAttack(play, who, targets);
  if (!findCharacter(play.state, who)) return;
  tellWhatIsLeft(play, who, rules, variant);
  if (spell.dispels) {
    dispel(play, casting, spell);
    return;
  }
  if (!lasts && targets.length > 0 && !rules.cast && !rules.summons && !rules.leftToTable)
    play.emit({ type: "left-to-gm", who, text: `What ${spell.name} does to its targets is for the table to settle.` });
  if (lasts && rules.trigger?.atCast && targets.length > 0) noteUse(play, who, rules, casting);
  const anchor = anchorOf(caster, cause, targets);
  if (anchor) {
    for (const target of targets)
      play.emit({ type: "unaffected", who: target, why: `the caster cannot leave: ${anchor}` });
    if (lasts) endEffect(play, who, id, "resisted");
    return;
  }
  deliver(play, casting, spell, cause, hostile);
  endIfUsedUp(play, who, id);
  // One whose targets have all vanished has nothing to lie on.
  const effect = named.length > 0 ? findEffect(play.state, who, id) : undefined;
  const isEmpty = effect?.targets.length === 0 && !effect.standing && stillThere(play, named).length === 0;
  if (isEmpty || isOverAtOnce(rules, casting)) endEffect(play, who, id, "its work is done");
}

/** What keeps a caster from teleporting, and so those whom it would take along. */
function anchorOf(caster: Character, { keywords }: Cause, targets: readonly string[]): string | undefined {
  const takesOthers = targets.length > 1 && targets.includes(caster.id) && keywords.includes("teleportation");
  return takesOthers ? immunityTo(caster, ["teleportation"]) : undefined;
}

/** Takes a spell past wards, attack rolls and turning, to those whom it reaches in the end. */
function deliver(play: Play, casting: Casting, spell: Spell, cause: Cause, hostile: boolean): void {
  const { by: who, id, casterLevel } = casting;
  const targets = stillThere(play, casting.targets);
  const stages = castStages(spell, casting.lasts !== "none");
  const targeting = castTargeting(rulesOf(spell));
  const aimed =
    hostile && cause.keywords.includes("targeted effects")
      ? targets.filter((target) => cause.willing?.includes(target) || !isWardedOff(play, who, target))
      : targets;
  const { struck, criticals } = strikeWithSpell(play, cause, stages, targeting, {
    targets: aimed,
    attack: casting.attack,
  });
  if (targeting?.held)
    holdTouches(play, cause, stages, (targetsMax(targeting, casterLevel) ?? 1) - struck.length, targeting.threat);
  const { targets: reached, shares } = turnBack(play, spell, cause, stages, struck);
  // The caster comes under it before anyone is let go, or it would end for want of targets.
  if (shares && reached.includes(who) && findEffect(play.state, who, id)?.targets.includes(who) === false)
    play.emit({ type: "effect.reached", who, id, target: who });
  for (const missed of new Set(targets))
    if (!reached.includes(missed))
      release(play, who, id, missed, struck.includes(missed) ? "it is turned" : "it misses");
  if (reached.length > 0 || targets.length === 0)
    reachTargets(play, shares ? { ...cause, shares } : cause, stages, reached, { targeting, criticals, isCast: true });
}

/** They are no effect of the caster's, since an instantaneous spell has none. */
function holdTouches(play: Play, cause: Cause, stages: readonly Stage[], pool: number, threat?: number): void {
  const { by = "", id, name, casterLevel: level } = cause;
  const touches = defined({ type: "moment", at: "touches", stages, pool, threat }) as ElementOf<"moment">;
  const mark = {
    id: `${id}-held`,
    name,
    level,
    cause: lasting(cause),
    elements: [touches, { type: "ends", when: "casts" } as const],
  };
  if (pool > 0 && findCharacter(play.state, by)) hang(play, by, mark);
}

/** A case with a length of 0 leaves nothing to time or to sustain. */
function isOverAtOnce({ durations }: SpellRules, casting: Timed): boolean {
  return durations?.find((length) => fitsCause(length.if, casting))?.for === 0;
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
