import type { Save } from "../core/abilities.js";
import { own } from "../core/records.js";
import type { FoundClass } from "./found.js";

// biome-ignore format: a table
const goodSaves: Readonly<Record<string, readonly Save[]>> = {
  barbarian: ["fort"], bard: ["ref", "will"], cleric: ["fort", "will"], druid: ["fort", "will"], fighter: ["fort"],
  monk: ["fort", "ref", "will"], paladin: ["fort"], ranger: ["fort", "ref"], rogue: ["ref"], sorcerer: ["will"],
  wizard: ["will"], adept: ["will"], aristocrat: ["will"], commoner: [], expert: ["will"], warrior: ["fort"],
};

/** What a class adds to a save; nothing is known of prestige and monster classes. */
export function baseSave({ name, level }: FoundClass, save: Save): number | undefined {
  const good = own(goodSaves, name.toLowerCase());
  return good && (good.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3));
}
