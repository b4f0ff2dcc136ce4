import type { School, Spell } from "../../core/spell.js";

// biome-ignore format: a table
const names = [
  "Affliction", "Arcana", "Beasts", "Charm", "Cold", "Creation", "Death", "Divination", "Earth", "Enhancement",
  "Faith", "Fire", "Force", "Healing", "Illusion", "Light", "Plants", "Shapeshifting", "Sound", "Storm",
  "Summoning", "Travel", "Warding", "Water",
] as const;
export type Discipline = (typeof names)[number];

/** Mindspace's groups of spells (S4). Which spell is in which is model-labelled. */
export const disciplines: readonly string[] = names;

// biome-ignore format: a table
const byKeyword = new Map<string, Discipline>(Object.entries({
  calling: "Summoning", summoning: "Summoning", creation: "Creation", healing: "Healing", teleportation: "Travel",
  polymorph: "Shapeshifting", fire: "Fire", cold: "Cold", air: "Storm", electricity: "Storm", water: "Water",
  earth: "Earth", force: "Force", light: "Light", darkness: "Light", sonic: "Sound", fear: "Charm", death: "Death",
  acid: "Affliction", curse: "Affliction", disease: "Affliction", poison: "Affliction",
} as const));

const bySchool: Readonly<Record<School, Discipline>> = {
  Abjuration: "Warding",
  Conjuration: "Creation",
  Divination: "Divination",
  Enchantment: "Charm",
  Evocation: "Force",
  Illusion: "Illusion",
  Necromancy: "Death",
  Transmutation: "Enhancement",
  Universal: "Arcana",
};

/** Where a homebrew spell goes unless its author says: by descriptor, then subschool, then school. */
export function likelyDiscipline(spell: Pick<Spell, "school" | "subschool" | "descriptors">): Discipline {
  for (const keyword of [...spell.descriptors, spell.subschool ?? ""]) {
    const discipline = byKeyword.get(keyword.toLowerCase());
    if (discipline) return discipline;
  }
  return bySchool[spell.school];
}
