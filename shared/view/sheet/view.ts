import type { Book } from "../../core/book.js";
import type { Character } from "../../core/character.js";
import { own } from "../../core/records.js";
import { total } from "../../core/working.js";
import type { Action } from "../../systems/magic-system.js";
import { slotsFor } from "../../table/encounter/actions.js";
import {
  changedCharacters,
  type Encounter,
  type Flag,
  type Proposal,
  type Readied,
  type Session,
} from "../../table/state.js";
import type { SeenCast, SeenCheck, SeenEncounter, Sight } from "../visibility/sight.js";
import { type CharacterView, characterView, maskedView, nextView, type OpenCharacter } from "./character-view.js";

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

function actionsOf(actor: Character, encounter: SeenEncounter, hp: number): EncounterView["actions"] {
  const can = (action: Action): boolean =>
    actor.status === "up" && slotsFor(encounter, actor, action, hp) !== undefined;
  return { standard: can("standard"), move: can("move"), swift: can("swift"), full: can("full") };
}

function encounterView(seen: SeenEncounter, sight: Sight, everyone: View["characters"]): EncounterView {
  const { round, turn, order, next, delaying, counts, readied, interrupts } = seen;
  const acting = interrupts.length > 0 ? (interrupts.at(-1) ?? null) : turn;
  const actor = acting === null ? undefined : own(sight.characters, acting);
  const actions = actor ? actionsOf(actor, seen, everyone[actor.id]?.hp as number) : null;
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

function everyoneAfresh({ characters, silhouettes, book }: Sight, last: Viewed | undefined): View["characters"] {
  const views: Record<string, CharacterView> = {};
  for (const character of Object.values(characters)) {
    const kept = last?.sight.book === book && own(last.sight.characters, character.id) === character;
    views[character.id] = kept ? (last.view.characters[character.id] as CharacterView) : characterView(character, book);
  }
  for (const silhouette of Object.values(silhouettes)) {
    const kept = own(last?.sight.silhouettes, silhouette.id) === silhouette && last?.view.characters[silhouette.id];
    views[silhouette.id] = kept || maskedView(silhouette);
  }
  return views;
}

function everyoneIn(sight: Sight, last: Viewed | undefined): View["characters"] {
  const open = last?.sight.book === sight.book ? changedCharacters(last.sight.characters, sight.characters) : undefined;
  const masked = last && open && changedCharacters(last.sight.silhouettes, sight.silhouettes);
  if (!last || !open || !masked) return everyoneAfresh(sight, last);
  if (open.length + masked.length === 0) return last.view.characters;
  const views = { ...last.view.characters };
  for (const character of open) {
    const { id } = character;
    const earlier = { character: last.sight.characters[id] as Character, view: views[id] as OpenCharacter };
    views[id] = nextView(character, sight.book, earlier);
  }
  for (const silhouette of masked) views[silhouette.id] = maskedView(silhouette);
  return views;
}

function checkView({ bonus, dc, ...check }: SeenCheck): CheckView {
  return { ...check, bonus: total(bonus), ...(dc && { dc: total(dc) }) };
}

/** `last` is the sight before this one, with its view, of which what still holds is kept. */
export function viewOf(sight: Sight, last?: Viewed): View {
  const characters = everyoneIn(sight, last);
  return {
    seq: sight.seq,
    clock: sight.clock,
    encounter: sight.encounter && encounterView(sight.encounter, sight, characters),
    characters,
    checks: last?.sight.checks === sight.checks ? last.view.checks : sight.checks.map(checkView),
    castings: sight.castings,
    justCast: sight.justCast,
    rules: sight.book.rules,
    flags: sight.flags,
    proposals: sight.proposals,
    session: sight.session,
  };
}
