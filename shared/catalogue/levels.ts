import type { Spell } from "../core/spell.js";

export const classLists: readonly string[] = ["wizard", "sorcerer", "cleric", "druid", "bard", "paladin", "ranger"];

// biome-ignore format: a table
export const domains: readonly string[] = [
  "air", "animal", "chaos", "death", "destruction", "earth", "evil", "fire", "good", "healing", "knowledge",
  "law", "luck", "magic", "plant", "protection", "strength", "sun", "travel", "trickery", "war", "water",
];

// biome-ignore format: a table
const abbreviations = new Map(Object.entries({
  wiz: "wizard", sor: "sorcerer", sorc: "sorcerer", clr: "cleric", cle: "cleric", drd: "druid", dru: "druid",
  brd: "bard", pal: "paladin", rgr: "ranger", rng: "ranger",
}));

/** A class list or domain in the catalogue's spelling: "Wiz" is `wizard`. */
export function listName(text: string): string {
  const name = text.trim().toLowerCase();
  return abbreviations.get(name) ?? name;
}

/** Reads "Sor/Wiz 3, Fire (4)". A name that is no known domain, and is not called one, is a class list. */
export function parseLevels(text: string): Pick<Spell, "levels" | "domains"> {
  const byClass: [string, number][] = [];
  const byDomain: [string, number][] = [];
  for (const part of text.split(/[,;\n]/)) {
    const entry = part.replace(/[():]/g, " ").trim();
    const level = /(?:^|\D)(\d)$/.exec(entry);
    if (!level) continue;
    for (const written of entry.slice(0, -1).split("/")) {
      const name = listName(written);
      if (name.endsWith(" domain")) byDomain.push([name.slice(0, -" domain".length), Number(level[1])]);
      else if (name) (domains.includes(name) ? byDomain : byClass).push([name, Number(level[1])]);
    }
  }
  return { levels: Object.fromEntries(byClass), domains: Object.fromEntries(byDomain) };
}

/** A spell's level where no one class's list applies. Infinite if it is on no list. */
export function pooledLevel({ levels, domains: byDomain }: Pick<Spell, "levels" | "domains">): number {
  return (
    levels.wizard ??
    levels.sorcerer ??
    levels.cleric ??
    levels.druid ??
    Math.min(...Object.values(levels), ...Object.values(byDomain))
  );
}
