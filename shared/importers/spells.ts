import { allSpells, findSpell, type Homebrew } from "../catalogue/catalogue.js";
import { pooledLevel } from "../catalogue/levels.js";
import type { Innate, Item } from "../core/arsenal.js";
import type { ClassLevels } from "../core/character.js";
import { own } from "../core/records.js";
import { quoted, type Review, schoolNamed, some } from "../core/review.js";
import type { Spell } from "../core/spell.js";
import { levelToCast } from "./classes.js";
import { classKey, type Found } from "./found.js";

/** Books name some spells after wizards whom the SRD drops or calls "Mage", and files add notes in brackets. */
function likelySpell(name: string, homebrew: Homebrew): Spell | undefined {
  const bare = name.replace(/\([^()]*\)\s*$/, "");
  const owner = /^\S+['’]s /;
  const tries = [bare, bare.replace(owner, ""), bare.replace(owner, "Mage's ")];
  return tries.map((each) => findSpell(homebrew, each)).find(Boolean);
}

/** Things that name a spell, each with the spell. Those that the catalogue lacks are left out as `what`. */
function withSpells<Thing extends { readonly spell: string; readonly name?: string }>(
  things: readonly Thing[],
  what: string,
  homebrew: Homebrew,
  review: Review,
): [Thing, Spell][] {
  const unknown: string[] = [];
  const known = things.flatMap((thing): [Thing, Spell][] => {
    const exact = findSpell(homebrew, thing.spell);
    const spell = exact ?? likelySpell(thing.spell, homebrew);
    if (!spell) unknown.push(quoted(thing.name ?? thing.spell));
    else if (!exact) review.guessed.push(`${quoted(thing.spell)} is ${spell.name}.`);
    return spell ? [[thing, spell]] : [];
  });
  if (unknown.length > 0) review.leftOut.push(`${what} not in the catalogue: ${unknown.join(", ")}.`);
  return known;
}

export function listedSpells(found: Found, homebrew: Homebrew, review: Review): Spell[] {
  const named = Array.from(new Set(found.spells), (spell) => ({ spell }));
  return [...new Set(withSpells(named, "Spells", homebrew, review).map(([, spell]) => spell))];
}

export function innateOf(found: Found, homebrew: Homebrew, review: Review): Innate[] {
  return withSpells(found.innate, "Spell-like abilities", homebrew, review).map(([innate, { name }]) => ({
    ...innate,
    spell: name,
  }));
}

export function spellItemsOf(found: Found, homebrew: Homebrew, review: Review): Item[] {
  const items = withSpells(found.items, "Items with a spell", homebrew, review);
  const bare = items.filter(([{ casterLevel }]) => !casterLevel).map(([{ name }]) => name);
  if (bare.length > 0) review.guessed.push(`The lowest caster level for its spell was given to ${some(bare)}.`);
  return items.map(([item, spell]) => ({
    ...item,
    spell: spell.name,
    casterLevel: item.casterLevel || levelToCast("wizard", item.level ?? pooledLevel(spell)),
  }));
}

/** A wizard's book starts with every cantrip. */
export function withCantrips(listed: readonly Spell[], found: Found, homebrew: Homebrew, review: Review): Spell[] {
  const prohibited = found.prohibited.map(schoolNamed);
  const cantrips = allSpells(homebrew).filter(
    (spell) => spell.levels.wizard === 0 && !prohibited.includes(spell.school),
  );
  review.guessed.push("A wizard knows every cantrip outside the prohibited schools, which the file does not list.");
  return [...new Set([...listed, ...cantrips])];
}

const wholeListClasses = ["cleric", "druid", "paladin", "ranger"];

/** A class that prays for its spells knows them all, and its file holds one day's choice. No list means every spell. */
export function withWholeLists(
  listed: readonly Spell[],
  tracks: readonly ClassLevels[],
  found: Found,
  homebrew: Homebrew,
  review: Review,
): readonly Spell[] {
  const praying = tracks.filter((levels) => wholeListClasses.includes(levels.class));
  if (praying.length === 0 || listed.length === 0) return listed;
  const names = some(praying.map((levels) => levels.class));
  review.guessed.push(`It has the whole ${names} list, of which the file holds only what was prepared.`);
  if (praying.length === tracks.length) return [];
  const reaches = (spell: Spell, { class: id, level }: ClassLevels): boolean =>
    [
      own(spell.levels, id),
      ...(id === "cleric" ? found.domains : []).map((name) => own(spell.domains, classKey(name))),
    ].some((spellLevel) => spellLevel !== undefined && levelToCast(id, spellLevel) <= level);
  const granted = allSpells(homebrew).filter((spell) => praying.some((levels) => reaches(spell, levels)));
  return [...new Set([...listed, ...granted])];
}
