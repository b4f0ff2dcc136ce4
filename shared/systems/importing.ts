import type { ClassLevels } from "../core/character.js";
import type { Review } from "../core/review.js";
import type { Spell } from "../core/spell.js";

/** The part of an imported character that depends on its magic system. */
export interface ImportedCasting {
  readonly classes: readonly ClassLevels[];
  readonly spells: readonly Spell[];
}

/** What a character's file says of its choices, in the file's own words. */
export interface CasterChoices {
  readonly specialty: string | undefined;
  readonly prohibited: readonly string[];
  readonly domains: readonly string[];
}

const levelMax = 20;

export function cappedLevel(name: string, level: number, review: Review): number {
  if (level > levelMax) review.leftOut.push(`The levels of ${name} above ${levelMax}.`);
  return Math.min(level, levelMax);
}

/** All of a character's casting levels as levels of one class. */
export function asOneClass(
  { id, name }: { id: string; name: string },
  { classes }: ImportedCasting,
  review: Review,
): ClassLevels {
  const sum = classes.reduce((total, levels) => total + levels.level, 0);
  const level = cappedLevel(name, sum, review);
  review.guessed.push(`Its casting classes become ${name} ${level}.`);
  return { class: id, level };
}
