import { rulesOf } from "../../catalogue/spell-rules.js";
import type { Magic } from "../../core/character.js";
import type { Dice } from "../../core/dice.js";
import { bonusIn, type Formula, sized } from "../../core/formula.js";
import type { Targeting } from "../../core/operations.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import type { Spell } from "../../core/spell.js";
import { count, list } from "../../core/words.js";
import { plus, term, total, type Working } from "../../core/working.js";

export const feats = {
  empower: "Empower Spell",
  extend: "Extend Spell",
  heighten: "Heighten Spell",
  maximize: "Maximize Spell",
  quicken: "Quicken Spell",
  silent: "Silent Spell",
} as const;

export function hasFeat({ metamagic }: Pick<Magic, "metamagic">, feat: keyof typeof feats): boolean {
  return metamagic?.includes(feats[feat]) ?? false;
}

/** Empowered and maximized together is the maximum plus half a real roll, as in 3.5. */
export function rollAmount(
  dice: Dice,
  formula: Formula,
  magic: Pick<Magic, "casterLevel" | "metamagic">,
  purpose: string,
): Working {
  const { dice: thrown, bonus, bonusGrows } = sized(formula, magic.casterLevel);
  const label = bonusGrows ? `at caster level ${magic.casterLevel}` : "fixed";
  if (thrown.length === 0) return [term(bonus, label, "T8")];
  const [maximized, empowered] = [hasFeat(magic, "maximize"), hasFeat(magic, "empower")];
  let rolled = 0;
  const faces = thrown.map(({ count, sides }) => {
    if (count === 0) return term(0, `no dice at caster level ${magic.casterLevel}`, "T8");
    const sum = maximized && !empowered ? 0 : dice.roll(purpose, count, sides);
    rolled += sum;
    return maximized ? term(count * sides, `${count}d${sides} maximized`, "M5") : term(sum, `${count}d${sides}`, "T8");
  });
  return plus(
    plus(faces, bonus, label, "T8"),
    empowered && rolled > 0 ? Math.floor((rolled + bonus) / 2) : 0,
    "empowered",
    "M5",
  );
}

export function times(amount: Working, factor: number, label: string, rule: string): Working {
  return plus(amount, Math.floor(total(amount) * factor) - total(amount), label, rule);
}

export function variantsOf(spell: Spell): readonly string[] {
  return rulesOf(spell).variants ?? [];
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

/** How many targets, missiles or rays there may be at a caster level; `undefined` for any number. */
export function targetsMax(targeting: Targeting | undefined, casterLevel: number): number | undefined {
  return targeting?.count === undefined
    ? undefined
    : Math.max(targeting.count === 0 ? 0 : 1, bonusIn(targeting.count, casterLevel));
}

/** A target is named once for each missile or ray, and otherwise once (T8). */
export function checkTargets(
  spell: string,
  targeting: Targeting | undefined,
  { targets, casterLevel }: Pick<Magic, "targets" | "casterLevel">,
  force: boolean,
): Refusal | undefined {
  if (!targeting?.shots && new Set(targets).size < targets.length)
    return refuse("invalid", `Name each target of ${spell} once.`);
  const most = force ? undefined : targetsMax(targeting, casterLevel);
  if (most === undefined || targets.length <= most) return undefined;
  const has = targeting?.shots ? `has ${most} to aim` : `takes ${count(most, "target")}`;
  return refuse(
    "invalid",
    `${spell} ${has} at this level; ${targets.length} ${targets.length === 1 ? "target was" : "targets were"} named.`,
  );
}
