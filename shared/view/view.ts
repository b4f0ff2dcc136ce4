import type { Book } from "../core/book.js";
import { own } from "../core/records.js";
import { total } from "../core/working.js";
import { slotsFor } from "../table/actions.js";
import {
  changedCharacters,
  type Encounter,
  type Flag,
  type Proposal,
  type Readied,
  type Session,
} from "../table/state.js";
import { type CharacterView, characterView, maskedView } from "./character-view.js";
import type { SeenCast, SeenEncounter, Sight } from "./sight.js";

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

export interface Viewed {
  readonly sight: Sight;
  readonly view: View;
}

/** As much of the real encounter as the rules need in order to say what a known character may do. */
export function encounterFrom(seen: SeenEncounter): Encounter {
  const { round, order, turn, delaying, borrowed, spent, counts, readied } = seen;
  const interrupts = seen.interrupts.map((who) => ({ who: who ?? "" }));
  return {
    round,
    order,
    turn,
    waiting: [],
    begun: [],
    reacted: [],
    delaying,
    borrowed,
    spent,
    counts,
    readied,
    interrupts,
    pins: {},
  };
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

function everyoneIn({ characters, silhouettes, book }: Sight, last: Viewed | undefined): View["characters"] {
  const changed =
    last?.sight.book === book && last.sight.silhouettes === silhouettes
      ? changedCharacters(last.sight, { characters })
      : undefined;
  if (last && changed?.length === 0) return last.view.characters;
  const views: Record<string, CharacterView> = last && changed ? { ...last.view.characters } : {};
  for (const character of changed ?? Object.values(characters)) views[character.id] = characterView(character, book);
  if (!changed) for (const silhouette of Object.values(silhouettes)) views[silhouette.id] = maskedView(silhouette);
  return views;
}

/** `last` is the sight before this one, with its view, of which what still holds is kept. */
export function viewOf(sight: Sight, last?: Viewed): View {
  return {
    seq: sight.seq,
    clock: sight.clock,
    encounter: sight.encounter && encounterView(sight.encounter, sight),
    characters: everyoneIn(sight, last),
    checks: sight.checks.map(({ bonus, dc, ...check }) => ({
      ...check,
      bonus: total(bonus),
      ...(dc && { dc: total(dc) }),
    })),
    castings: sight.castings,
    justCast: sight.justCast,
    rules: sight.book.rules,
    flags: sight.flags,
    proposals: sight.proposals,
    session: sight.session,
  };
}
