import type { Monster } from "../../content/creatures/monster.js";
import type { Innate } from "../../core/arsenal.js";
import { own } from "../../core/records.js";
import { quoted, schoolNamed } from "../../core/review.js";
import {
  castingClass,
  type Found,
  type FoundClass,
  type FoundItem,
  itemsOf,
  type Notes,
  totalLevel,
  withRacialCasting,
} from "../found.js";
import type { Actor, Item } from "./shape.js";

const innateBook = "spelllike";

type Spellbooks = NonNullable<NonNullable<Actor["attributes"]["spells"]>["spellbooks"]>;

function booksOf(actor: Actor): Spellbooks {
  return actor.attributes.spells?.spellbooks ?? {};
}

/** What a book adds to its class's levels. Its own total is often stale, so its parts are added up. */
function addedBy(book: Spellbooks[string] | undefined, name: string, isNpc: boolean, notes: Notes): number {
  const formula = book?.cl?.formula ?? "";
  const extra = Number(formula);
  if (!Number.isInteger(extra)) notes.leftOut.push(`The caster level formula ${quoted(formula)} of ${name}.`);
  return (book?.bonusPrestigeCl ?? 0) + (isNpc ? (book?.cl?.base ?? 0) : 0) + (Number.isInteger(extra) ? extra : 0);
}

export function writtenClasses(actor: Actor, items: readonly Item[], isNpc: boolean, notes: Notes): FoundClass[] {
  const owned = items.filter((item) => item.type === "class");
  const classes =
    owned.length > 0
      ? owned
          .filter(({ classType }) => classType !== "template" && classType !== "minion")
          .map(({ name, levels, customTag }) => ({ name, level: levels, tag: customTag || name }))
      : Object.entries(actor.classes ?? {}).map(([tag, { name, level }]) => ({ name, level, tag }));
  const books = new Map(
    Object.values(booksOf(actor))
      .reverse()
      .map((book) => [book.class?.toLowerCase(), book]),
  );
  return classes.map(({ name, level = 0, tag }) => {
    const book = books.get(tag.toLowerCase()) ?? books.get(castingClass(name) ?? tag);
    return { name, level, advanced: addedBy(book, name, isNpc, notes) };
  });
}

export function spellsOf(items: readonly Item[]): Item[] {
  return items.filter(({ type, spellbook }) => type === "spell" && spellbook !== innateBook);
}

/** A race's casting is a book of spells that names no class, or one that the actor has no levels in. */
export function withRacialBook(
  classes: readonly FoundClass[],
  actor: Actor,
  items: readonly Item[],
  block: Monster | undefined,
): readonly FoundClass[] {
  if (classes.some(({ name, level, advanced }) => castingClass(name) && level + advanced > 0)) return classes;
  if (block?.castsAs) return withRacialCasting(classes, block.castsAs);
  const [spell] = spellsOf(items);
  const book = spell && own(booksOf(actor), spell.spellbook ?? "");
  const id =
    book?.class && book.class !== "_hd" ? castingClass(book.class) : book?.ability === "wis" ? "cleric" : "sorcerer";
  if (!book || !id) return classes;
  const level = book.cl?.total || book.cl?.base || Number(book.cl?.formula) || totalLevel(classes);
  return withRacialCasting(classes, [{ class: id, level }]);
}

/** Specialties and domains are both feats that name a specialization. */
export function specialisations(items: readonly Item[]): Pick<Found, "specialty" | "prohibited" | "domains"> {
  const isDomain = (item: Item): boolean =>
    item.spellSpecialization?.isDomain === true || (Boolean(item.spellSpecializationName) && /domain/i.test(item.name));
  const schooling = items.filter((item) => !isDomain(item));
  return {
    specialty: schooling.flatMap((item) => itemsOf(item.spellSpecializationName)).find(schoolNamed),
    prohibited: schooling.flatMap((item) => itemsOf(item.spellSpecializationForbiddenNames)),
    domains: items.filter(isDomain).map((item) => item.name.replace(/\bdomain\b|[:()*]/gi, "").trim()),
  };
}

export function innateOf(actor: Actor, items: readonly Item[], level: number, isNpc: boolean, notes: Notes): Innate[] {
  const spells = items.filter(({ type, spellbook }) => type === "spell" && spellbook === innateBook);
  if (spells.length === 0) return [];
  const book = booksOf(actor)[innateBook];
  const added = addedBy(book, "its spell-like abilities", isNpc, notes);
  const casterLevel = book?.cl?.total || (book && !book.class && added > 0 ? added : level + added);
  return spells.map(({ name, atWill, clOffset = 0, preparation }) => ({
    spell: name,
    casterLevel: Math.max(1, casterLevel + clOffset),
    perDay: atWill ? undefined : preparation?.maxAmount || preparation?.preparedAmount || 1,
  }));
}

/** A wand, scroll or potion has its spell only in its name. */
export function spellItemOf({ type, name, quantity = 1, uses, baseCl }: Item): FoundItem | undefined {
  const [, kind, spell] = /^(wand|potion|oil|scroll) of (.+)$/i.exec(name.trim()) ?? [];
  if (type !== "consumable" || kind === undefined || spell === undefined) return undefined;
  const each = uses?.per === "charges" ? (uses.value ?? 0) : /wand/i.test(kind) ? 50 : 1;
  return { name, spell, casterLevel: baseCl, charges: quantity * each };
}
