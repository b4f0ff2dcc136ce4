import { metamagicFeats } from "../../../../shared/catalogue/metamagic.js";
import { castingFeats } from "../../../../shared/content/feats/feats.js";
import type { Tweak } from "../derive.js";

// biome-ignore format: a table
const folds = {
  "Type, size and alignment": ["creatureType", "size", "alignment", "speed", "subtypes", "cr", "undead"],
  "Level, saves and skills": ["level", "initiative", "concentration", "saves"],
  "Armor and defences": ["armor", "defences", "elements"],
  "Attacks and special attacks": ["baseAttack", "attacks", "powers"],
  "Spells, abilities, items and feats": ["spells", "innate", "items", "feats"],
} as const;

type Folded = (typeof folds)[keyof typeof folds][number];

const titled = (name: string): string => name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
const knownFeats = [...Object.keys(castingFeats).map(titled), ...metamagicFeats.map(({ name }) => titled(name))];

const particular: Partial<Record<Folded, Tweak>> = {
  defences: { open: true, first: ["spellResistance", "evasion", "fastHealing"] },
  feats: { suggest: () => [...new Set(knownFeats)].sort() },
  attacks: { parts: { bonuses: { label: "Attack bonuses", hint: "One for each blow of a full attack: 11, 6, 1." } } },
  powers: { parts: { stages: { label: "What it does" } } },
};

/** What characters and monsters both have, in the order shown, each under its heading. */
export const foldedParts = Object.fromEntries(
  Object.entries(folds).flatMap(([more, keys]) => keys.map((key) => [key, { more, ...particular[key] }])),
) as Readonly<Record<Folded, Tweak>>;

export const foldedKeys = Object.keys(foldedParts);
