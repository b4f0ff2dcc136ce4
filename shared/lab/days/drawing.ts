import type { Monster } from "../../content/creatures/monster.js";
import { total } from "../../core/working.js";
import { encounterLevel } from "../../rules/encounter-level.js";
import type { MonsterGroup } from "../../table/monsters/commands.js";

const mostAtOnce = 6;
/** What a fight with these turns on, a bot cannot play. */
const unplayable: readonly string[] = ["aquatic", "swarm", "incorporeal"];

/** For each monster that can, as many of it as make an encounter of this level. */
export function encountersOfLevel(bestiary: readonly Monster[], level: number): MonsterGroup[] {
  return bestiary.flatMap(({ name, cr, attacks = [], subtypes = [] }) => {
    if (!cr || !attacks.some(({ damage }) => damage) || subtypes.some((each) => unplayable.includes(each))) return [];
    const counts = Array.from({ length: mostAtOnce }, (_, index) => index + 1);
    const count = counts.find((count) => total(encounterLevel([{ name, cr, count }])) === level);
    return count ? [{ monster: name, count }] : [];
  });
}
