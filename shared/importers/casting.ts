import type { Book } from "../core/book.js";
import type { ClassLevels } from "../core/character.js";
import { own } from "../core/records.js";
import type { Review } from "../core/review.js";
import { asOneClass, type ImportedCasting } from "../systems/importing.js";
import type { MagicSystem } from "../systems/magic-system.js";
import { classesOf } from "../table/roster/classes.js";
import type { SortedClasses } from "./classes.js";
import type { Found } from "./found.js";
import { listedSpells, withCantrips, withWholeLists } from "./spells.js";

function adopted(system: MagicSystem, found: Found, casting: ImportedCasting, review: Review): ImportedCasting {
  const first = Object.values(system.classes).slice(0, 1);
  return (
    system.adopt?.(found, casting, review) ?? {
      ...casting,
      classes: first.map((definition) => asOneClass(definition, casting, review)),
    }
  );
}

/** The casting classes, with the levels of the prestige classes that `counts` for each. */
function raised(
  { casting, others, gainFrom }: SortedClasses,
  counts: (advances: readonly string[], id: string) => boolean,
): ClassLevels[] {
  return casting.map(({ class: id, level }) => ({
    class: id,
    level: others.reduce((sum, other) => sum + (counts(other.advances ?? [], id) ? gainFrom(other) : 0), level),
  }));
}

/** All of a character's classes and its spells, under a magic system. */
export function castingUnder(
  system: MagicSystem,
  found: Found,
  sorted: SortedClasses,
  book: Book,
  review: Review,
): ImportedCasting {
  const { casting, others } = sorted;
  const known = classesOf(system, book);
  const keepsClasses = casting.every((levels) => own(known, levels.class));
  let spells: ImportedCasting["spells"] = listedSpells(found, book.spells, review);
  if (found.omitsAutomaticSpells && spells.length > 0) {
    if (casting.some((levels) => levels.class === "wizard")) spells = withCantrips(spells, found, book.spells, review);
    const tracks = raised(sorted, (advances, id) => advances.includes(id));
    if (keepsClasses) spells = withWholeLists(spells, tracks, found, book.spells, review);
  }
  // Where all casting becomes one class, a prestige level is one level of it.
  const classes = keepsClasses ? casting : raised(sorted, ([first], id) => first === id);
  const result = adopted(system, found, { classes, spells }, review);
  if (result.spells.length === 0) review.guessed.push("With no spells listed, it may cast any that its class can.");
  return { ...result, classes: [...result.classes, ...others.filter(({ advances }) => keepsClasses || !advances)] };
}
