import type { Character, Visibility } from "../core/character.js";
import { findCharacter, keepersOf, type TableState } from "../table/state.js";

export const roles = ["gm", "player", "spectator"] as const;
export type Role = (typeof roles)[number];

export interface Seat {
  /** Stable, and safe to keep in the log: never the link. */
  readonly id: string;
  readonly role: Role;
  readonly characters: readonly string[];
  readonly name?: string;
  /** Characters that it built, and that the GM has taken from it. */
  readonly taken?: readonly string[];
}

/** For the command line, which reads a whole log, as only a GM can have one. */
export const gmSeat: Seat = { id: "gm", role: "gm", characters: [] };

/** A player holds the characters on its link, those it built, and whatever they summon or are master of. */
export function holds(table: Pick<TableState, "characters">, seat: Seat, id: string): boolean {
  if (seat.role !== "player") return seat.role === "gm";
  const isOwn = (each: string): boolean =>
    seat.characters.includes(each) ||
    (findCharacter(table, each)?.sheet.player === seat.id && !seat.taken?.includes(each));
  return isOwn(id) || keepersOf(table, id).some(isOwn);
}

/** How much of a character this seat may see now. Everything that is kept from a seat is decided by this. */
export function visibilityFor(table: Pick<TableState, "characters">, seat: Seat, character: Character): Visibility {
  const { visibility } = character.sheet;
  return visibility === "open" || holds(table, seat, character.id) ? "open" : visibility;
}

/** False alike for a hidden character and for one that does not exist. */
export function knowsOf(table: Pick<TableState, "characters">, seat: Seat, id: string): boolean {
  const character = findCharacter(table, id);
  return character !== undefined && visibilityFor(table, seat, character) !== "hidden";
}
