import { summonedCounts, summoningLists } from "../content/creatures/summoning.js";
import { bonusIn, type Formula, sized } from "../core/formula.js";
import type { SpellRules } from "../core/operations.js";
import type { Sheet } from "../core/sheet.js";
import type { Spell } from "../core/spell.js";
import { rulesOf } from "./spell-rules.js";

export interface Summonable {
  /** For a cast's `summons`. */
  readonly monster: string;
  /** Of the list that it is on; 0 for one of the spell's own. */
  readonly level: number;
  readonly count: Formula;
  /** Where the list gives it one. */
  readonly alignment?: NonNullable<Sheet["alignment"]>;
  readonly costs?: number;
  readonly fromLevel?: number;
}

function ownCreatures(
  { creatures = [], points }: NonNullable<SpellRules["summons"]>,
  casterLevel?: number,
): Summonable[] {
  if (casterLevel === undefined) return creatures.map((creature) => ({ count: 1, level: 0, ...creature }));
  return creatures.flatMap(({ count, ...creature }) => {
    const { costs = 1, fromLevel = 0 } = creature;
    const most = count ?? (points === undefined ? 1 : Math.floor(bonusIn(points, casterLevel) / costs));
    const worked = sized(most, casterLevel).dice.length > 0 ? most : bonusIn(most, casterLevel);
    return casterLevel < fromLevel || worked === 0 ? [] : [{ ...creature, level: 0, count: worked }];
  });
}

/**
 * What a spell offers, the strongest first, and with a caster level only what is open at it. A creature on several
 * lists is given once, where most of it come.
 */
export function summonable(spell: Spell, casterLevel?: number): Summonable[] {
  const { summons } = rulesOf(spell);
  if (!summons) return [];
  const { list, level = 1 } = summons;
  const all = (list ? summoningLists[list] : []).slice(0, level).flatMap((byAlignment, below) =>
    Object.entries(byAlignment).flatMap(([alignment, names]) =>
      names.map((monster) => ({
        monster,
        level: below + 1,
        count: summonedCounts[Math.min(level - below, summonedCounts.length) - 1] ?? 1,
        alignment: alignment as Summonable["alignment"],
      })),
    ),
  );
  const listed = all
    .filter(({ monster }, at) => all.findIndex((other) => other.monster === monster) === at)
    .sort((a, b) => b.level - a.level);
  return [...ownCreatures(summons, casterLevel), ...listed];
}
