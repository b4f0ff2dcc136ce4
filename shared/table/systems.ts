import type { Character } from "../core/character.js";
import type { MagicSystem } from "../core/magic-system.js";
import { magicka } from "../magicka/magicka.js";
import { mindspace } from "../mindspace/mindspace.js";

/** A new magic system is a folder beside `magicka/` and a name in this list. */
export const registered = [magicka, mindspace] as const;

export const systems: readonly MagicSystem[] = registered;

const byId = new Map(systems.map((system) => [system.id, system]));

export function findSystem(id: string): MagicSystem | undefined {
  return byId.get(id);
}

/** `undefined` for those who do not cast. */
export function systemOf(character: Character): MagicSystem | undefined {
  return byId.get(character.sheet.system);
}
