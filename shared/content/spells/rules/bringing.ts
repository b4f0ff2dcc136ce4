// The figures are Open Game Content: see OGL.txt.
import type { Formula } from "../../../core/formula.js";
import type { SpellRules } from "../../../core/operations.js";

// Spells that bring creatures of their own from the bestiary.

type Summons = NonNullable<SpellRules["summons"]>;

export function oneKindOf(count: Formula, ...monsters: string[]): Summons {
  return { creatures: monsters.map((monster) => ({ monster, count })) };
}

/** Each creature with the caster level that it takes. */
export function byCasterLevel(levels: Readonly<Record<string, number>>): Summons {
  return {
    creatures: Object.entries(levels)
      .map(([monster, fromLevel]) => ({ monster, fromLevel }))
      .toReversed(),
  };
}

const objectSizes = ["Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"];

/** One of size `unit` or less takes a point, and each size larger twice as many. */
export function animatedObjects(points: Formula, unit: "Small" | "Large"): Summons {
  const costs = (step: number): number => 2 ** Math.max(0, step - objectSizes.indexOf(unit));
  return {
    points,
    creatures: objectSizes.map((size, step) => ({ monster: `Animated Object, ${size}`, costs: costs(step) })),
  };
}

export const grownVermin: Summons = {
  creatures: Object.entries({ Colossal: 20, Gargantuan: 18, Huge: 14, Large: 10, Medium: 1 }).flatMap(
    ([size, fromLevel]) =>
      Object.entries({ Centipede: 3, Spider: 2, Scorpion: 1 }).map(([kind, count]) => ({
        monster: `Monstrous ${kind}, ${size}`,
        count,
        fromLevel,
      })),
  ),
};
