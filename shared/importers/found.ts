import { classLists } from "../catalogue/levels.js";
import type { Save, Scores } from "../core/abilities.js";
import type { Review } from "../core/review.js";

export interface FoundClass {
  readonly name: string;
  readonly level: number;
  /** Levels of casting that the file says prestige classes or the like add to it. */
  readonly advanced: number;
}

/** A character as its file has it, in the file's own words and before any magic system is chosen. */
export interface Found extends Pick<Review, "guessed" | "leftOut"> {
  readonly format: string;
  readonly name: string;
  readonly abilities: Scores;
  readonly hp: number;
  readonly classes: readonly FoundClass[];
  readonly specialty: string | undefined;
  readonly prohibited: readonly string[];
  readonly domains: readonly string[];
  readonly spells: readonly string[];
  readonly saves: Readonly<Record<Save, number>>;
  readonly concentration: number | undefined;
  readonly initiative: number | undefined;
  readonly undead: boolean;
}

/** The id of the casting class of this name, if manalog has one. Foundry stars some of its names. */
export function castingClass(name: string): string | undefined {
  const id = name.replaceAll("*", "").trim().toLowerCase();
  return classLists.includes(id) ? id : undefined;
}

/** The items of a comma-separated field. */
export function itemsOf(field: string | null | undefined): string[] {
  return (field ?? "")
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}
