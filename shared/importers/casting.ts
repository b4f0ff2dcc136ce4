import { findSpell, type Homebrew } from "../catalogue/catalogue.js";
import type { ClassLevels } from "../core/character.js";
import { quoted, type Review, some } from "../core/review.js";
import type { Spell } from "../core/spell.js";
import { cappedLevel } from "../systems/importing.js";
import { castingClass, type Found } from "./found.js";

export function castingLevels(found: Found, review: Review): ClassLevels[] {
  const levels = new Map<string, number>();
  const others: string[] = [];
  for (const { name, level, advanced } of found.classes) {
    const id = castingClass(name);
    if (level < 1) continue;
    if (!id) {
      others.push(`${name} ${level}`);
      continue;
    }
    if (advanced !== 0) {
      review.guessed.push(
        `${name} ${level} plays as level ${level + advanced}, the caster level that the file gives it.`,
      );
    }
    levels.set(id, (levels.get(id) ?? 0) + level + advanced);
  }
  if (others.length > 0) {
    review.leftOut.push(`Any casting of their own by ${some(others)}: those levels count toward character level only.`);
  }
  return Array.from(levels, ([id, level]) => ({ class: id, level: cappedLevel(id, level, review) }));
}

/** Books name some spells after wizards whom the SRD drops or calls "Mage", and files add notes in brackets. */
function likelySpell(name: string, homebrew: Homebrew): Spell | undefined {
  const bare = name.replace(/\([^()]*\)\s*$/, "");
  const owner = /^\S+['’]s /;
  const tries = [bare, bare.replace(owner, ""), bare.replace(owner, "Mage's ")];
  return tries.map((each) => findSpell(homebrew, each)).find(Boolean);
}

export function knownSpells(found: Found, homebrew: Homebrew, review: Review): Spell[] {
  const spells = new Set<Spell>();
  const unknown: string[] = [];
  for (const name of new Set(found.spells)) {
    const exact = findSpell(homebrew, name);
    const spell = exact ?? likelySpell(name, homebrew);
    if (!spell) unknown.push(quoted(name));
    else spells.add(spell);
    if (spell && !exact) review.guessed.push(`${quoted(name)} is ${spell.name}.`);
  }
  if (unknown.length > 0) review.leftOut.push(`Spells not in the catalogue: ${unknown.join(", ")}.`);
  return [...spells];
}
