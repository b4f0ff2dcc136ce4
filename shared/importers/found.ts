import { classLists } from "../catalogue/levels.js";
import { findMonster } from "../catalogue/monsters.js";
import type { Monster } from "../content/creatures/monster.js";
import type { Save, Scores } from "../core/abilities.js";
import type { Innate, Item } from "../core/arsenal.js";
import { type Review, some } from "../core/review.js";
import type { Sheet } from "../core/sheet.js";
import { capitalised } from "../core/words.js";

export type Notes = Pick<Review, "guessed" | "leftOut">;

/** Notes each kind of thing that was left out, if there are any, with their names. */
export function noteLeftOut(notes: Notes, unread: Readonly<Record<string, readonly string[]>>): void {
  for (const [what, names] of Object.entries(unread))
    if (names.length > 0) notes.leftOut.push(`${what}: ${some(names)}.`);
}

export interface FoundClass {
  readonly name: string;
  /** 0 for the class that a race casts as. */
  readonly level: number;
  /** Levels of casting that the file says prestige classes, a race or the like add to it. */
  readonly advanced: number;
  /** The casting classes that the file says this one advances. */
  readonly advances?: readonly string[];
}

/** The part of a sheet that no magic system and no spell's name has a say in. */
// biome-ignore format: a list
export type Body = Pick<
  Sheet,
  | "creatureType" | "subtypes" | "size" | "alignment" | "speed" | "armor" | "baseAttack" | "defences" | "elements"
  | "attacks" | "powers" | "feats" | "traits" | "cr"
>;

export type FoundItem = Omit<Item, "casterLevel"> & { readonly casterLevel: number | undefined };

/** A character as its file has it, in the file's own words and before any magic system is chosen. */
export interface Found extends Notes {
  readonly format: string;
  readonly name: string;
  readonly abilities: Scores;
  readonly hp: number;
  /** Racial Hit Dice among them. */
  readonly classes: readonly FoundClass[];
  readonly specialty: string | undefined;
  readonly prohibited: readonly string[];
  readonly domains: readonly string[];
  readonly spells: readonly string[];
  /** The file does not list the spells that a class knows without choosing. */
  readonly omitsAutomaticSpells: boolean;
  readonly saves: Readonly<Record<Save, number>>;
  readonly concentration: number | undefined;
  readonly initiative: number | undefined;
  readonly body: Body;
  readonly innate: readonly Innate[];
  readonly items: readonly FoundItem[];
  /** The name of the character that it serves. */
  readonly master: string | undefined;
}

/** The levels of these classes together, and at least 1. */
export function totalLevel(classes: readonly { readonly level: number }[]): number {
  return classes.reduce((sum, { level }) => sum + level, 0) || 1;
}

/** "Magical Beast*" is `magical beast`: Foundry stars some of its names. */
export function classKey(name: string): string {
  return name.replaceAll("*", "").trim().toLowerCase();
}

/** "Demon (Babau)" and "Elf (Gray)" are known by one half of their names. */
export function statBlockFor(bestiary: readonly Monster[], name: string): Monster | undefined {
  const [outer = "", inner = ""] = name.split(/[()]/);
  return [name, inner, outer].map((each) => each.trim() && findMonster(bestiary, each)).find(Boolean) || undefined;
}

/** The class levels that a race's own casting adds. */
export function withRacialCasting(classes: readonly FoundClass[], castsAs: Monster["castsAs"] = []): FoundClass[] {
  const racial = (name: string): number => castsAs.find((levels) => levels.class === classKey(name))?.level ?? 0;
  const missing = castsAs.filter((levels) => !classes.some(({ name }) => classKey(name) === levels.class));
  return [...classes, ...missing.map((levels) => ({ name: capitalised(levels.class), level: 0, advanced: 0 }))].map(
    (each) => ({ ...each, advanced: each.advanced + racial(each.name) }),
  );
}

/** The id of the casting class of this name, if manalog has one.  */
export function castingClass(name: string): string | undefined {
  const id = classKey(name);
  return classLists.includes(id) ? id : undefined;
}

/** The items of a comma-separated field. */
export function itemsOf(field: string | null | undefined): string[] {
  return (field ?? "")
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The most feats, spells, classes or items that one character's file may hold. A cleric's whole list is a tenth of it. */
export const thingsMax = 5000;
