import type { Magic } from "../../core/character.js";
import { limits } from "../../core/limits.js";
import { own } from "../../core/records.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { type Amount, type Buff, type Impact, type Spell, scale } from "../../core/spell.js";
import { list } from "../../core/words.js";
import { plus, term, total, type Working } from "../../core/working.js";
import type { Play } from "../play.js";

export const feats = {
  empower: "Empower Spell",
  extend: "Extend Spell",
  heighten: "Heighten Spell",
  maximize: "Maximize Spell",
  quicken: "Quicken Spell",
} as const;

export function hasFeat({ metamagic }: Pick<Magic, "metamagic">, feat: keyof typeof feats): boolean {
  return metamagic?.includes(feats[feat]) ?? false;
}

/** Empowered and maximized together is the maximum plus half a real roll, as in 3.5. */
export function rollAmount(play: Play, { dice, bonus }: Amount, magic: Magic, purpose: string): Working {
  const count = dice ? Math.min(limits.dicePerRoll, scale(dice.count, magic.casterLevel)) : 0;
  const added = bonus ? scale(bonus, magic.casterLevel) : 0;
  const label = bonus?.each ? `at caster level ${magic.casterLevel}` : "fixed";
  if (!dice) return [term(added, label, "T8")];
  if (count === 0) return plus([term(0, `no dice at caster level ${magic.casterLevel}`, "T8")], added, label, "T8");
  const notation = `${count}d${dice.sides}`;
  const [maximized, empowered] = [hasFeat(magic, "maximize"), hasFeat(magic, "empower")];
  const rolled = maximized && !empowered ? 0 : play.dice.roll(purpose, count, dice.sides);
  const base = maximized ? term(count * dice.sides, `${notation} maximized`, "M5") : term(rolled, notation, "T8");
  return plus(plus([base], added, label, "T8"), empowered ? Math.floor((rolled + added) / 2) : 0, "empowered", "M5");
}

export function times(amount: Working, factor: number, label: string, rule: string): Working {
  return plus(amount, Math.floor(total(amount) * factor) - total(amount), label, rule);
}

export function variantsOf({ impact, buff }: Spell): string[] {
  return [...new Set([...Object.keys(impact?.variants ?? {}), ...Object.keys(buff?.variants ?? {})])];
}

export function findVariant(spell: Spell, named: string | undefined): string | undefined | Refusal {
  if (named === undefined) return undefined;
  const variants = variantsOf(spell);
  const found = variants.find((variant) => variant.toLowerCase() === named.toLowerCase());
  return (
    found ??
    refuse(
      "invalid",
      variants.length === 0 ? `${spell.name} has no variants.` : `${spell.name}'s variants are ${list(variants)}.`,
    )
  );
}

/** Naming a variant answers whatever the spell had to ask. */
export function impactOf({ impact }: Spell, variant: string | undefined): Impact | undefined {
  const chosen = variant === undefined ? undefined : own(impact?.variants, variant);
  return impact && chosen ? { ...impact, ask: undefined, ...chosen } : impact;
}

export function buffOf({ buff }: Spell, variant: string | undefined): Buff | undefined {
  return (variant === undefined ? undefined : own(buff?.variants, variant)) ?? buff;
}

export function shotsOf(impact: Impact | undefined, casterLevel: number): number | undefined {
  return impact?.shots && scale(impact.shots, Math.max(0, casterLevel - (impact.shots.after ?? 0)));
}

/** A target is named once for each missile or ray, and otherwise once (T8). */
export function checkTargets(spell: Spell, { targets, variant, casterLevel }: Magic): Refusal | undefined {
  const shots = shotsOf(impactOf(spell, variant), casterLevel);
  if (shots !== undefined) {
    return targets.length > shots
      ? refuse("invalid", `${spell.name} has ${shots} to aim at this level; ${targets.length} targets were named.`)
      : undefined;
  }
  return new Set(targets).size < targets.length
    ? refuse("invalid", `Name each target of ${spell.name} once.`)
    : undefined;
}
