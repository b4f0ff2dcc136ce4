import { monsters } from "../../shared/content/creatures/bestiary.js";
import { tableAfter } from "../support/table.js";
import { foe } from "../table/party.js";

export function statBlock(name: string) {
  const monster = monsters.find((one) => one.name === name);
  if (!monster) throw new Error(`There is no ${name}.`);
  return monster;
}

/** A table with the monster as "it", and a "hero" of 500 hit points with no bonus to anything. */
export function meeting(name: string, hero: object = {}, ...commands: unknown[]) {
  const { hitDice, castsAs, ...sheet } = statBlock(name);
  const plain = { hp: 500, level: 5, saves: { fort: 0, ref: 0, will: 0 }, ...hero };
  return tableAfter({ type: "character.add", id: "it", system: "none", ...sheet }, foe("hero", plain), ...commands);
}

export const uses = (power: string, rolls: object = {}) => ({ type: "use", by: "it", power, targets: ["hero"], rolls });

export const hits = (attack: string, rolls: object = {}) => ({
  type: "attack",
  by: "it",
  target: "hero",
  attack,
  damage: 1,
  rolls,
});
