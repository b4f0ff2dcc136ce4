import {
  type MonsterSearch,
  ratingText,
  searchMonsters,
  unknownMonster,
  withOwnMonsters,
} from "../../../shared/catalogue/monsters.js";
import { findCreature } from "../../../shared/catalogue/templates.js";
import type { Monster } from "../../../shared/content/creatures/monster.js";
import { openBestiary } from "../../../shared/content/creatures/open-bestiary.js";
import { kindOf, monsterMechanics } from "../../../shared/view/mechanics/monsters.js";
import { aligned } from "../columns.js";

function statBlock(monster: Monster): string {
  const { name, brief, lines } = monsterMechanics(monster);
  return aligned([
    [name, brief],
    ...lines.map(({ label, text }, at) => [label === lines[at - 1]?.label ? "" : label, text]),
  ]);
}

function table(found: readonly Monster[]): string {
  return aligned([
    ["Monster", "CR", "Hit Dice", "Hit points", "Kind"],
    ...found.map((each) => [each.name, each.cr && ratingText(each.cr), each.level, each.hp, kindOf(each)]),
  ]);
}

/** A whole name gives that monster alone. */
export function describeMonsters(search: MonsterSearch, json = false): string {
  const { name = "", ...filters } = search;
  const monsters = openBestiary();
  const named = findCreature(monsters, name);
  const found = named ? searchMonsters([named], filters) : searchMonsters(withOwnMonsters(monsters), search);
  const [first] = found;
  if (!first)
    throw new Error(
      named || name === "" || searchMonsters(monsters, { name }).length > 0
        ? "No monster fits all of that."
        : unknownMonster(monsters, name).message,
    );
  if (json) return `${JSON.stringify(found, null, 2)}\n`;
  return found.length === 1 ? statBlock(first) : table(found);
}
