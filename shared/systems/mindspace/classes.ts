import * as z from "zod/mini";
import { didYouMean } from "../../catalogue/names.js";
import { sorcererKnown } from "../../content/classes/progressions.js";
import { type Book, type ClassDefinition, classIn } from "../../core/book.js";
import type { Sheet } from "../../core/character.js";
import { part } from "../../core/fields.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import { few, name } from "../../core/shapes.js";
import { tracksOf } from "../../core/sheet.js";
import type { Spell } from "../../core/spell.js";
import { classLevels } from "../../rules/scores.js";
import { disciplines } from "./disciplines.js";
import { fieldsOf } from "./spells.js";

export interface MindspaceClass extends ClassDefinition {
  /** The Disciplines it draws on; all of them if absent. */
  readonly disciplines?: readonly string[];
}

export const classParts = {
  disciplines: part("Disciplines", z.optional(few(name, 100).check(z.minLength(1))), {
    blank: "All of them",
    examples: disciplines,
  }),
};

export const classes: Readonly<Record<string, MindspaceClass>> = {
  scholar: { id: "scholar", name: "Scholar", system: "mindspace", origin: "text" },
};

export function drawsOn(sheet: Sheet, discipline: string, book: Book): boolean {
  return tracksOf(sheet).some((levels) => {
    const chosen = classIn(book, "mindspace", classes, levels.class)?.disciplines;
    return chosen?.some((name) => name.toLowerCase() === discipline.toLowerCase()) ?? true;
  });
}

export function spellsKnownMax(level: number): number {
  return sorcererKnown(Math.min(level, 20));
}

/** S5. */
export function checkSheet(sheet: Sheet): Refusal | undefined {
  if (tracksOf(sheet).some((levels) => levels.specialty || levels.prohibited?.length || levels.domains?.length)) {
    return refuse("invalid", "Mindspace has Disciplines in place of specialties, prohibited schools and domains.");
  }
  const level = classLevels(sheet);
  const most = spellsKnownMax(level);
  if (!sheet.spells || sheet.spells.length <= most) return undefined;
  return refuse(
    "invalid",
    `At level ${level} ${sheet.name} knows at most ${most} spells; the list has ${sheet.spells.length}.`,
  );
}

/** A mistyped Discipline would make a class that can cast nothing. */
export function checkClass({ disciplines }: MindspaceClass, spells: readonly Spell[]): Refusal | undefined {
  const known = new Set(spells.map((spell) => fieldsOf(spell).mindspace.discipline.toLowerCase()));
  const stray = disciplines?.find((name) => !known.has(name.toLowerCase()));
  if (stray === undefined) return undefined;
  return refuse("invalid", `No spell is of a Discipline "${stray}".${didYouMean(stray, known)}`);
}
