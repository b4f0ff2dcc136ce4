import type { Modifier, Save, Scores } from "../core/abilities.js";
import type { Book } from "../core/book.js";
import type { Character, ClassLevels, Status, Visibility } from "../core/character.js";
import { mapValues, own } from "../core/records.js";
import { total } from "../core/working.js";
import { slotsFor } from "../table/actions.js";
import type { Encounter, Flag, Proposal, Readied, Session } from "../table/state.js";
import { characterFigures, effectFigures, valuesOf } from "./figures.js";
import type { SeenCast, SeenEncounter, Sight, Silhouette } from "./sight.js";

export interface TrackView {
  readonly pool: number;
  readonly maxPool: number;
  readonly tapped: number;
  /** What a turn would bring now. */
  readonly tap: number;
  readonly baseTap: number;
  readonly sustain: number;
  readonly strain: number;
  readonly usage: number;
  readonly tolerance: number;
  readonly untilStrain: number;
  readonly condition: "normal" | "strained" | "heavily-strained";
  readonly canRun: boolean;
  readonly halfSpeed: boolean;
}

export interface MindspaceView {
  readonly total: number;
  readonly used: number;
  readonly mental: number;
  readonly physical: number;
  readonly conscious: number;
  readonly subconscious: number;
  /** In an encounter: the conscious spell ends with the turn unless it is sustained. */
  readonly upkeepDue: boolean;
}

/** A masked caster's effects have only `id`, `spell` and `targets`. */
export interface EffectView {
  readonly id: string;
  readonly spell: string;
  readonly targets: readonly string[];
  readonly level?: number;
  readonly casterLevel?: number;
  readonly endsAt?: number;
  readonly permanent?: boolean;
  readonly metamagic?: readonly string[];
  readonly variant?: string;
  readonly as?: string;
  readonly sustain?: number;
  readonly dc?: number;
  readonly hold?: "conscious" | "subconscious";
  readonly power?: number;
  readonly space?: number;
  /** In percent. */
  readonly fade?: number;
}

/** A spell or condition as it shows on one who bears it. */
export interface MarkView {
  readonly id: string;
  readonly name: string;
  readonly by?: string;
  readonly endsAt?: number;
  readonly modifiers?: readonly Modifier[];
  readonly tempHp?: number;
  readonly secret?: boolean;
}

interface Outline {
  readonly name: string;
  readonly status: Status;
  readonly visibility: Visibility;
  /** Those it cast, oldest first. */
  readonly effects: readonly EffectView[];
  /** Those it bears, whoever cast them. */
  readonly affectedBy: readonly MarkView[];
}

interface Numbers {
  readonly system: string;
  readonly classes: readonly ClassLevels[];
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly tempHp: number;
  readonly abilities: Scores;
  readonly abilityDamage: Character["abilityDamage"];
  readonly saves: Readonly<Record<Save, number>>;
  readonly concentration: number;
  readonly initiative: number;
  readonly undead?: boolean;
  readonly summoner?: string;
  readonly player?: string;
  readonly magicka?: Readonly<Record<string, TrackView>>;
  readonly mindspace?: MindspaceView;
}

export type OpenCharacter = Outline & Numbers & { readonly masked: false };
export type MaskedCharacter = Outline & Partial<Record<keyof Numbers, undefined>> & { readonly masked: true };
export type CharacterView = OpenCharacter | MaskedCharacter;

export interface EncounterView
  extends Pick<SeenEncounter, "round" | "turn" | "order" | "next" | "delaying" | "counts"> {
  /** Round 0 is a surprise round. */
  readonly surprise: boolean;
  /** The one taking a readied action, else the one whose turn it is; `null` if that is someone hidden. */
  readonly acting: string | null;
  readonly interrupted: boolean;
  /** What `acting` could still do; `null` where this seat may not know. */
  readonly actions: Readonly<Record<"standard" | "move" | "swift" | "full", boolean>> | null;
  readonly readied: Readonly<Record<string, Readied>>;
}

export interface CheckView {
  readonly id: string;
  readonly who: string;
  readonly name: string;
  /** The key for its d20 in `check.roll`'s `rolls`. */
  readonly roll: string;
  readonly bonus: number;
  readonly spell?: string;
  readonly dc?: number;
}

export interface View {
  readonly seq: number;
  readonly clock: number;
  readonly encounter: EncounterView | null;
  readonly characters: Readonly<Record<string, CharacterView>>;
  /** Checks that wait for real dice. */
  readonly checks: readonly CheckView[];
  /** Spells paid for that wait on a check or a readied action. */
  readonly castings: readonly SeenCast[];
  /** The newest entry's spell, which can still be countered. */
  readonly justCast: SeenCast | null;
  /** The house rules that differ from their defaults. */
  readonly rules: Book["rules"];
  readonly flags: readonly Flag[];
  readonly proposals: readonly Proposal[];
  readonly session: Session;
}

const known = new WeakMap<Character | Silhouette, { book: Book; view: CharacterView }>();

function remembered<Of extends Character | Silhouette>(
  of: Of,
  book: Book,
  make: (of: Of, book: Book) => CharacterView,
): CharacterView {
  let found = known.get(of);
  if (found?.book !== book) {
    found = { book, view: make(of, book) };
    known.set(of, found);
  }
  return found.view;
}

function openView(character: Character, book: Book): OpenCharacter {
  const { name, visibility, system, classes, undead, summoner, player } = character.sheet;
  const numbers = valuesOf(characterFigures(character, book)) as unknown as Pick<
    Numbers,
    Exclude<keyof Numbers, "system" | "classes" | "abilityDamage">
  >;
  return {
    name,
    masked: false,
    status: character.status,
    visibility,
    system,
    classes,
    ...numbers,
    ...(character.sheet.abilities.con === null && { abilities: { ...numbers.abilities, con: null } }),
    abilityDamage: character.abilityDamage,
    ...(undead && { undead }),
    ...(summoner && { summoner }),
    ...(player && { player }),
    effects: character.effects.map((effect) => {
      const { tie: _tie, sustained: _sustained, standing: _standing, ...facts } = effect;
      return { ...facts, ...valuesOf(effectFigures(character, effect, book)) };
    }),
    affectedBy: character.marks.map(({ rolled: _rolled, ...mark }) => mark),
  };
}

function maskedView({ name, status, effects, marks }: Silhouette): MaskedCharacter {
  return { name, masked: true, status, visibility: "masked", effects, affectedBy: marks };
}

export function characterView(character: Character, book: Book): OpenCharacter {
  return remembered(character, book, openView) as OpenCharacter;
}

/** As much of the real encounter as the rules need in order to say what a known character may do. */
export function encounterFrom({ next: _next, interrupts, ...seen }: SeenEncounter): Encounter {
  return { ...seen, interrupts: interrupts.map((who) => ({ who: who ?? "" })), waiting: [], begun: [], pins: {} };
}

function encounterView(seen: SeenEncounter, sight: Sight): EncounterView {
  const { round, turn, order, next, delaying, counts, readied, interrupts } = seen;
  const acting = interrupts.length > 0 ? (interrupts.at(-1) ?? null) : turn;
  const actor = acting === null ? undefined : own(sight.characters, acting);
  const encounter = encounterFrom(seen);
  const can = (action: "standard" | "move" | "swift" | "full"): boolean =>
    actor?.status === "up" && slotsFor(encounter, actor, action) !== undefined;
  const actions = actor
    ? { standard: can("standard"), move: can("move"), swift: can("swift"), full: can("full") }
    : null;
  return {
    round,
    turn,
    order,
    next,
    surprise: round === 0,
    acting,
    interrupted: interrupts.length > 0,
    actions,
    delaying,
    counts,
    readied,
  };
}

export function viewOf(sight: Sight): View {
  const { book } = sight;
  const characters: Record<string, CharacterView> = mapValues(sight.characters, (character) =>
    characterView(character, book),
  );
  for (const silhouette of Object.values(sight.silhouettes))
    characters[silhouette.id] = remembered(silhouette, book, maskedView);
  return {
    seq: sight.seq,
    clock: sight.clock,
    encounter: sight.encounter && encounterView(sight.encounter, sight),
    characters,
    checks: sight.checks.map(({ bonus, dc, ...check }) => ({
      ...check,
      bonus: total(bonus),
      ...(dc && { dc: total(dc) }),
    })),
    castings: sight.castings,
    justCast: sight.justCast,
    rules: book.rules,
    flags: sight.flags,
    proposals: sight.proposals,
    session: sight.session,
  };
}
