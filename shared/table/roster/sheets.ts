import { allSpells, findSpell } from "../../catalogue/catalogue.js";
import { didYouMean } from "../../catalogue/names.js";
import type { Book } from "../../core/book.js";
import type { Sheet } from "../../core/character.js";
import { defined } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import type { Spell } from "../../core/spell.js";
import { innateSource } from "../../systems/innate/sources.js";
import { findSystem } from "../../systems/systems.js";
import type { Given } from "../commands.js";
import { tracksFor } from "./classes.js";
import { followClasses, followScores } from "./following.js";

export type SheetFields = Omit<Given<"character.edit">, "type" | "id" | "rolls">;

export const blankSheet: Sheet = {
  name: "",
  system: "none",
  classes: [],
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  hp: 1,
  visibility: "open",
};

export function spellNamed(book: Book, name: string): Spell | Refusal {
  const found = findSpell(book.spells, name);
  if (found) return found;
  return refuse(
    "unknown-spell",
    `There is no spell "${name}".${didYouMean(
      name,
      allSpells(book.spells).map((spell) => spell.name),
    )}`,
  );
}

/** The sheet with its casting classes worked out, if it makes sense. */
export function checkedSheet({ tracks: _old, ...written }: Sheet, book: Book): Sheet | Refusal {
  const names = [written.items, written.attacks, written.powers].map((all = []) =>
    all.map(({ name }) => name.toLowerCase()),
  );
  const twice = names.flatMap((all) => all.filter((name, at) => all.indexOf(name) !== at))[0];
  if (twice !== undefined) return refuse("invalid", `The sheet has "${twice}" twice. Give each its own name.`);
  if (names[0]?.includes(innateSource)) return refuse("invalid", `An item cannot be called "${innateSource}".`);
  const system = findSystem(written.system);
  if (!system) return written;
  const tracks = tracksFor(written, system, book);
  if (isRefusal(tracks)) return tracks;
  const sheet = tracks === written.classes ? written : { ...written, tracks };
  return system.checkSheet(sheet, book) ?? sheet;
}

/** The same things, with their spells' names as the catalogue has them. */
function withSpellNames<Thing extends { readonly spell: string }>(
  things: readonly Thing[],
  book: Book,
): Thing[] | Refusal {
  const named: Thing[] = [];
  for (const thing of things) {
    const spell = spellNamed(book, thing.spell);
    if (isRefusal(spell)) return spell;
    named.push({ ...thing, spell: spell.name });
  }
  return named;
}

/** Writes a command's fields over a sheet. A `null` field goes back to its default. */
export function writeSheet(base: Sheet, fields: SheetFields, book: Book): Sheet | Refusal {
  const { abilities: scores, saves: givenSaves, spells, ...plain } = fields;
  const known = withSpellNames(
    (spells ?? []).map((spell) => ({ spell })),
    book,
  );
  if (isRefusal(known)) return known;
  const [innate, items] = [withSpellNames(fields.innate ?? [], book), withSpellNames(fields.items ?? [], book)];
  if (isRefusal(innate)) return innate;
  if (isRefusal(items)) return items;
  const followed = followClasses(followScores(base, { ...base.abilities, ...defined(scores ?? {}) }), fields.classes);
  const written = {
    ...followed,
    ...defined(plain),
    ...(givenSaves !== undefined && { saves: givenSaves && { ...followed.saves, ...defined(givenSaves) } }),
    ...(spells !== undefined && { spells: spells && [...new Set(known.map(({ spell }) => spell))] }),
    ...(fields.innate && { innate }),
    ...(fields.items && { items }),
  };
  return checkedSheet(defined(written, null) as Sheet, book);
}
