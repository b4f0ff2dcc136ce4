import type { Magic } from "../../core/character.js";
import type { Dice } from "../../core/dice.js";
import { type Formula, sized } from "../../core/formula.js";
import { mapped } from "../../core/records.js";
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
  const faces = mapped(thrown, ({ count, sides }) => {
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
