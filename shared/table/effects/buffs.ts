import { findSpell } from "../../catalogue/catalogue.js";
import type { Modifier } from "../../core/abilities.js";
import { type Character, effectOf, type Influence, type Magic } from "../../core/character.js";
import { limits, overLimit } from "../../core/limits.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { type Amount, type Buff, type Spell, scale } from "../../core/spell.js";
import { total } from "../../core/working.js";
import { systemOf } from "../../systems/systems.js";
import { buffOf, rollAmount } from "../casting/amounts.js";
import type { Given } from "../commands.js";
import type { Deciders, Play } from "../play.js";
import { lengthInRounds } from "../time/clock.js";

export function presentLevel(play: Play, caster: Character, id: string): number {
  const effect = effectOf(caster, id);
  return effect ? (systemOf(caster)?.presentLevel?.(caster, effect, play.book) ?? effect.casterLevel) : 0;
}

function bonusAt({ bonus }: Amount, level: number): number {
  return bonus ? scale(bonus, level) : 0;
}

function modifiersAt(buff: Buff, rolled: readonly number[] | undefined, level: number): Modifier[] {
  return (buff.modifiers ?? []).map(({ amount, penalty, ...modifier }, index) => {
    const size = (rolled?.[index] ?? 0) + bonusAt(amount, level);
    return { ...modifier, amount: penalty ? 0 - size : size };
  });
}

/** How a lasting spell will show on each target it takes hold of (T10). */
export function markOf(play: Play, caster: Character, magic: Magic, spell: Spell): Influence {
  const mark = {
    id: magic.id,
    name: spell.name,
    by: caster.id,
    ...(caster.sheet.visibility === "hidden" && { secret: true }),
  };
  const buff = buffOf(spell, magic.variant);
  const text = buff?.ask ?? buff?.note;
  if (text) play.emit({ type: "left-to-gm", who: caster.id, text });
  if (!buff || buff.ask) return mark;
  const roll = (amount: Amount, what: string): number => {
    const working = rollAmount(play, amount, magic, "buff");
    if (amount.dice) play.emit({ type: "rolled", who: caster.id, spell: spell.name, what, amount: working });
    return total(working);
  };
  const rolled = buff.modifiers?.some(({ amount }) => amount.dice)
    ? buff.modifiers.map(({ amount, to }) => roll(amount, `to ${to}`) - bonusAt(amount, magic.casterLevel))
    : undefined;
  return {
    ...mark,
    ...(buff.modifiers?.length && { modifiers: modifiersAt(buff, rolled, magic.casterLevel) }),
    ...(rolled && { rolled }),
    ...(buff.tempHp && { tempHp: roll(buff.tempHp, "temporary hit points") }),
  };
}

/** Temporary hit points are not granted again: shifting a spell to and fro must not refill them. */
export function rescale(play: Play, who: string, id: string): void {
  const caster = play.character(who);
  const effect = effectOf(caster, id);
  const spell = effect && findSpell(play.book.spells, effect.spell);
  const buff = spell && buffOf(spell, effect.variant);
  if (!effect || !buff?.modifiers?.some(({ amount }) => amount.bonus?.each)) return;
  const level = presentLevel(play, caster, id);
  for (const target of effect.targets) {
    const mark = play.character(target).marks.find((borne) => borne.id === id);
    if (mark?.modifiers)
      play.emit({ type: "marked", who: target, mark: { ...mark, modifiers: modifiersAt(buff, mark.rolled, level) } });
  }
  for (const target of effect.targets) play.settle(target);
}

export function checkMarks(play: Play, targets: readonly string[]): Refusal | undefined {
  const most = Math.max(0, ...targets.map((id) => play.character(id).marks.length));
  return overLimit(most + 1, limits.marksPerCharacter, "effects and conditions on one character");
}

/** A timed condition runs out at the place in the order where it was hung. */
function hangCondition(play: Play, move: Given<"condition.add">): Refusal | undefined {
  const { name, modifiers, tempHp, secret } = move;
  const targets = [...new Set(move.targets)];
  const refusal = checkMarks(play, targets);
  if (refusal) return refusal;
  const mark = {
    id: `e${play.address}`,
    name,
    ...(modifiers?.length && { modifiers }),
    ...(tempHp && { tempHp }),
    ...(secret && { secret }),
  };
  const rounds = lengthInRounds(move);
  if (rounds === 0 && (move.rounds ?? move.minutes ?? move.hours ?? move.days) !== undefined)
    return refuse(
      "invalid",
      "A condition lasts at least one round. For one that stays until it is ended, give no length.",
    );
  const turn = play.state.encounter?.turn;
  if (rounds > 0 && turn) play.emit({ type: "effect.pinned", id: mark.id, who: turn });
  for (const who of targets) play.emit({ type: "marked", who, mark, ...(rounds > 0 && { rounds }) });
  for (const who of targets) play.settle(who);
  return undefined;
}

export const conditionDeciders = { "condition.add": hangCondition } satisfies Deciders;
