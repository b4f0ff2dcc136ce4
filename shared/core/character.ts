import type { Ability, Modifier, Save } from "./abilities.js";
import type { Body, Form } from "./bodies.js";
import type { Element } from "./operations.js";
import { mapped } from "./records.js";
import { type Refusal, refuse } from "./refusal.js";
import type { ClassLevels, Sheet, Visibility } from "./sheet.js";
import type { Keyword, Tag } from "./vocabulary.js";
import type { Working } from "./working.js";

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
  /** `innate` or an item's name, if it is not cast as a class (E9). */
  readonly from?: string;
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
  /** The clock as it began. */
  readonly since?: number;
  /** How often it can be triggered in all, how often it has been, and the clock when it last was. */
  readonly uses?: number;
  readonly used?: number;
  readonly triggeredAt?: number;
  /** For one that is offered: those it was aimed at in that round, and those in whose turns that was. */
  readonly struck?: readonly string[];
  readonly struckDuring?: readonly string[];
  /** When the table is asked whom it strikes (E6). */
  readonly offered?: "caster's turn" | "every turn";
  /** By target: whether it got through spell resistance, which is tested once (E7). */
  readonly pierced?: Readonly<Record<string, boolean>>;
}

/** What is being done to some targets, and by whom: a spell, an ability or the GM's word. Plain data, since it may have to wait. */
export interface Cause {
  /** Of its effect, if it has one. */
  readonly id: string;
  readonly name: string;
  readonly by?: string;
  readonly casterLevel: number;
  readonly keywords: readonly Keyword[];
  /** For a spell: the system whose test its targets make, and the spell as that system knows it. */
  readonly system?: string;
  readonly magic?: Magic;
  /** For anything else: the DC of its saves. */
  readonly dc?: Working;
  /** It has an effect, with which its grants end unless they say otherwise. */
  readonly lasts?: boolean;
  readonly harmless?: boolean;
  readonly resistible?: boolean;
  /** It works on objects too, so its Fortitude save needs no living body. */
  readonly objects?: boolean;
  readonly variant?: string;
  /** For a spell on one weapon: the attack that was named. */
  readonly weapon?: string;
  /** For a change of shape. */
  readonly form?: Form;
  /** Of a spell that was turned: the part that reaches each of those between whom it was split. */
  readonly shares?: Readonly<Record<string, number>>;
  /** What the variant says of its targets. */
  readonly says?: readonly Tag[];
  /** The spells that it is cast against, and those that it counters. */
  readonly against?: readonly string[];
  readonly counters?: readonly string[];
  readonly willing?: readonly string[];
  readonly allies?: readonly string[];
  /** How many targets were named, if more than one. */
  readonly among?: number;
  /** Its effect ends if spell resistance holds against it. */
  readonly brittle?: boolean;
  /** Which round or use of it this is, from 1. */
  readonly round?: number;
}

/** An element as it hangs on someone: with what its dice showed, how much of its pool is gone, and how its last save went. */
export type HungElement = Element & {
  readonly rolled?: number;
  readonly spent?: number;
  /** The form that a `shape` has given. */
  readonly body?: Body;
  readonly savedLast?: boolean;
  /** Of a held touch: the least face that threatens a critical hit. */
  readonly threat?: number;
};

/** An effect or condition as it shows on one who bears it (T10). */
export interface Influence {
  readonly id: string;
  readonly name: string;
  /** The caster, whose effect of the same id decides when it ends. */
  readonly by?: string;
  readonly endsAt?: number;
  /** The short way to write `modify` elements. */
  readonly modifiers?: readonly Modifier[];
  readonly elements?: readonly HungElement[];
  /** The caster level at which its elements work. Absent if it is no magic. */
  readonly level?: number;
  readonly keywords?: readonly Keyword[];
  /** For its moments, wards and new saves: what hung it, and the clock then. */
  readonly cause?: Cause;
  readonly since?: number;
  /** The save that its bearer failed, kept where a spell may grant another. */
  readonly save?: Save;
  readonly tempHp?: number;
  /** Only the GM may know its name. */
  readonly secret?: boolean;
  /** Only the GM may read its notes, which come from a veiled creature's stat block. */
  readonly veiled?: boolean;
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
  readonly abilityDrain: Readonly<Partial<Record<Ability, number>>>;
  readonly nonlethal: number;
  /** Below 0 hit points, it loses no more. */
  readonly stable: boolean;
  readonly diedAt?: number;
  /** It is dead, and a death effect killed it. */
  readonly deathMagic?: boolean;
  /** The uses that are gone of its abilities, powers and items, and the clock at which a power is ready again. By `useKey`. */
  readonly used: Readonly<Record<string, number>>;
  readonly readyAt: Readonly<Record<string, number>>;
  /** By ward and attacker: whether the one keeps the other off, which is settled once. */
  readonly warded?: Readonly<Record<string, boolean>>;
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
    abilityDrain: {},
    nonlethal: 0,
    used: {},
    readyAt: {},
    stable: false,
    effects: [],
    marks: [],
    burdens: {},
    mind: {},
  };
}

/** A changed copy. Naming each field keeps all characters of one hidden class, which a spread does not. */
export function characterWith<Mind, Tie>(
  character: Character<Mind, Tie>,
  change: Partial<Character<Mind, Tie>>,
): Character<Mind, Tie> {
  const copy: { -readonly [Field in keyof Character]: Character<Mind, Tie>[Field] } = {
    id: character.id,
    sheet: character.sheet,
    wounds: character.wounds,
    status: character.status,
    knockedOut: character.knockedOut,
    abilityDamage: character.abilityDamage,
    abilityDrain: character.abilityDrain,
    nonlethal: character.nonlethal,
    used: character.used,
    readyAt: character.readyAt,
    stable: character.stable,
    effects: character.effects,
    marks: character.marks,
    burdens: character.burdens,
    mind: character.mind,
  } satisfies Required<Omit<Character, "diedAt" | "deathMagic" | "warded">>;
  const { diedAt, deathMagic, warded } = character;
  if (diedAt !== undefined) copy.diedAt = diedAt;
  if (deathMagic !== undefined) copy.deathMagic = deathMagic;
  if (warded !== undefined) copy.warded = warded;
  return Object.assign(copy, change);
}

export function useKey(kind: "innate" | "item" | "power", name: string): string {
  return `${kind}:${name.toLowerCase()}`;
}

export function changeEffect<Mind, Tie>(
  caster: Character<Mind, Tie>,
  id: string,
  change: (effect: Effect<Tie>) => Effect<Tie>,
): Character<Mind, Tie> {
  return characterWith(caster, {
    effects: mapped(caster.effects, (effect) => (effect.id === id ? change(effect) : effect)),
  });
}

export function effectOf<Tie>(caster: Character<unknown, Tie>, id: string | undefined): Effect<Tie> | undefined {
  return caster.effects.find((effect) => effect.id === id);
}

export function unknownEffect({ sheet }: Pick<Character, "sheet">, id: string): Refusal {
  return refuse("unknown-effect", `${sheet.name} has no effect ${id}.`);
}

export const unseenInfluence = "An unseen influence";
