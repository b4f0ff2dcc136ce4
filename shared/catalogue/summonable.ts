import { summonedCounts, summoningLists } from "../content/creatures/summoning.js";
import type { Formula } from "../core/formula.js";
import type { Sheet } from "../core/sheet.js";
import type { Spell } from "../core/spell.js";
import { rulesOf } from "./spell-rules.js";

export interface Summonable {
  /** For a cast's `summons`. */
  readonly monster: string;
  /** Of the list that it is on. */
  readonly level: number;
  readonly count: Formula;
  readonly alignment: NonNullable<Sheet["alignment"]>;
}

/** What a spell's lists offer, the strongest first. A creature on several is given once, where most of it come. */
export function summonable(spell: Spell): Summonable[] {
  const { summons } = rulesOf(spell);
  if (!summons) return [];
  const all = summoningLists[summons.list].slice(0, summons.level).flatMap((byAlignment, below) =>
    Object.entries(byAlignment).flatMap(([alignment, names]) =>
      names.map((monster) => ({
        monster,
        level: below + 1,
        count: summonedCounts[Math.min(summons.level - below, summonedCounts.length) - 1] ?? 1,
        alignment: alignment as Summonable["alignment"],
      })),
    ),
  );
  return all
    .filter(({ monster }, at) => all.findIndex((other) => other.monster === monster) === at)
    .sort((a, b) => b.level - a.level);
}
