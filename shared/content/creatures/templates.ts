// The figures are Open Game Content: see OGL.txt.
import type { Sheet } from "../../core/sheet.js";

export interface PlanarTemplate {
  readonly alignment: "NG" | "NE";
  readonly resists: readonly string[];
  readonly smites: string;
}

export const planarTemplates: Readonly<Record<string, PlanarTemplate>> = {
  Celestial: { alignment: "NG", resists: ["acid", "cold", "electricity"], smites: "evil" },
  Fiendish: { alignment: "NE", resists: ["cold", "fire"], smites: "good" },
};

/** From so many Hit Dice up. */
export const planarRanks = [
  { from: 1, resist: 5, reduction: 0, rating: 0 },
  { from: 4, resist: 5, reduction: 5, rating: 1 },
  { from: 8, resist: 10, reduction: 5, rating: 2 },
  { from: 12, resist: 10, reduction: 10, rating: 2 },
] as const;

export interface UndeadTemplate {
  /** For each of the creature's own. */
  readonly hitDice: number;
  readonly str: number;
  readonly dex: number;
  /** These two go by size, from fine up. */
  readonly naturalArmor: readonly number[];
  readonly damage: readonly (string | number)[];
  readonly keepsNaturalArmor?: boolean;
  /** What it strikes with, unless it has the like already. */
  readonly weapon: {
    readonly name: string;
    readonly blows: number;
    readonly bypasses: NonNullable<NonNullable<Sheet["attacks"]>[number]["bypasses"]>;
    readonly needsHands?: boolean;
  };
  readonly hp: number;
  readonly initiative: number;
  readonly has: Pick<Sheet, "defences" | "feats" | "elements">;
  /** From so many Hit Dice up. */
  readonly ratings: readonly (readonly [from: number, cr: number])[];
}

// biome-ignore format: a table
export const undeadTemplates: Readonly<Record<string, UndeadTemplate>> = {
  Skeleton: {
    hitDice: 1, str: 0, dex: 2, hp: 0, initiative: 4,
    naturalArmor: [0, 0, 0, 1, 2, 2, 3, 6, 10],
    damage: [1, 1, "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "2d8"],
    weapon: { name: "Claw", blows: 2, bypasses: ["piercing", "slashing"], needsHands: true },
    has: { defences: { immune: ["cold"], damageReduction: { amount: 5, unless: "bludgeoning" } }, feats: ["Improved Initiative"] },
    ratings: [[1, 1 / 3], [2, 1], [4, 2], [6, 3], [8, 4], [10, 5], [12, 6], [15, 7], [18, 8]],
  },
  Zombie: {
    hitDice: 2, str: 2, dex: -2, hp: 3, initiative: 0,
    naturalArmor: [0, 0, 0, 1, 2, 3, 4, 7, 11], keepsNaturalArmor: true,
    damage: [1, "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "2d8", "4d6"],
    weapon: { name: "Slam", blows: 1, bypasses: ["bludgeoning"] },
    has: { defences: { damageReduction: { amount: 5, unless: "slashing" } }, feats: ["Toughness"], elements: [{ type: "forbid", what: "second action" }] },
    ratings: [[1, 1 / 4], [2, 1 / 2], [4, 1], [6, 2], [8, 3], [12, 4], [15, 5], [18, 6]],
  },
};

/** Of a skeleton or a zombie that a spell can raise. */
export const undeadHitDiceMax = 20;

export const bonelessTypes: readonly string[] = ["construct", "elemental", "ooze", "plant", "undead", "vermin"];
export const handedTypes: readonly string[] = ["fey", "giant", "humanoid", "monstrous humanoid"];

/** The subtypes that outlast death: not those of alignment or of kind. */
export const lastingSubtypes: readonly string[] = ["air", "aquatic", "cold", "earth", "extraplanar", "fire", "water"];

/** A stat block does not say which of its attacks are parts of its body, but their names do. */
export const naturalWeapon =
  /\b(arm|bite|butt|claw|fist of|foreclaw|gore|head ?butt|hoof|hoove|horn|pincer|powerful charge|quill|rake|ram|slam|snake|stamp|sting|strand|tail|talon|tendril|tentacle|tongue|touch|tusk|vine|wing)s?\b|^spikes?$/i;

/** Those of them that are special attacks, which a corpse does not keep. */
export const specialWeapon = /^(powerful charge|rake|spike)$/i;
