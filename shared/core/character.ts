import type { Ability, Modifier } from "./abilities.js";
import { type Refusal, refuse } from "./refusal.js";
import type { ClassLevels, Sheet, Visibility } from "./sheet.js";

export type { ClassLevels, Sheet, Visibility };

export type Status = "up" | "unconscious" | "dead";

/** A spell on its way to its targets, or at work on them. */
export interface Magic<Tie = unknown> {
  /** `e` and the address of its cast. */
  readonly id: string;
  readonly spell: string;
  readonly level: number;
  readonly casterLevel: number;
  readonly targets: readonly string[];
  readonly metamagic?: readonly string[];
  readonly variant?: string;
  /** What the caster's magic system keeps about it. */
  readonly tie: Tie;
}

/** A lasting spell, kept with its caster. */
export interface Effect<Tie = unknown> extends Magic<Tie> {
  /** It has no duration, and ends with its caster's death. */
  readonly sustained?: boolean;
  readonly permanent?: boolean;
  readonly endsAt?: number;
  /** It stays when no target is left under it, as a wall does. */
  readonly standing?: boolean;
}

/** An effect or condition as it shows on one who bears it (T10). */
export interface Influence {
  readonly id: string;
  readonly name: string;
  /** The caster, whose effect of the same id decides when it ends. */
  readonly by?: string;
  readonly endsAt?: number;
  readonly modifiers?: readonly Modifier[];
  /** The dice in each modifier, kept so that the rest can follow the effect's power. */
  readonly rolled?: readonly number[];
  readonly tempHp?: number;
  /** Only the GM may know its name. */
  readonly secret?: boolean;
}

/** A penalty that the character's own magic system lays on it. Only the worst counts for each score. */
export interface Burden {
  readonly name: string;
  readonly rule: string;
  readonly modifiers: readonly Modifier[];
}

export interface Character<Mind = unknown, Tie = unknown> {
  readonly id: string;
  readonly sheet: Sheet;
  /** Hit points lost. Stored in place of hit points so that they follow Con. */
  readonly wounds: number;
  readonly status: Status;
  readonly knockedOut: boolean;
  readonly abilityDamage: Readonly<Partial<Record<Ability, number>>>;
  readonly effects: readonly Effect<Tie>[];
  readonly marks: readonly Influence[];
  readonly burdens: Readonly<Record<string, Burden>>;
  /** Its magic system's own state. Starts as `{}`. */
  readonly mind: Mind;
}

export function newCharacter(id: string, sheet: Sheet): Character {
  return {
    id,
    sheet,
    wounds: 0,
    status: "up",
    knockedOut: false,
    abilityDamage: {},
    effects: [],
    marks: [],
    burdens: {},
    mind: {},
  };
}

export function changeEffect<Mind, Tie>(
  caster: Character<Mind, Tie>,
  id: string,
  change: (effect: Effect<Tie>) => Effect<Tie>,
): Character<Mind, Tie> {
  return { ...caster, effects: caster.effects.map((effect) => (effect.id === id ? change(effect) : effect)) };
}

export function effectOf<Tie>(caster: Character<unknown, Tie>, id: string | undefined): Effect<Tie> | undefined {
  return caster.effects.find((effect) => effect.id === id);
}

export function unknownEffect({ sheet }: Pick<Character, "sheet">, id: string): Refusal {
  return refuse("unknown-effect", `${sheet.name} has no effect ${id}.`);
}

export const unseenInfluence = "An unseen influence";
