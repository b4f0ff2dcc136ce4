import type { Visibility } from "../../core/character.js";
import { seatInPast } from "../../history/replay/arrivals.js";
import { type Seat, visibilityFor } from "../../history/seat.js";
import { findCharacter, type TableState } from "../../table/state.js";
import { type Sight, sightOf } from "./sight.js";

const strictness: readonly Visibility[] = ["open", "masked", "hidden"];

export function stricter(a: Visibility, b: Visibility): Visibility {
  return strictness.indexOf(a) > strictness.indexOf(b) ? a : b;
}

/** A past table as a seat may see it today: by the stricter of past and present visibility. */
export function sightOfPast(past: TableState, present: TableState, seq: number, seat: Seat): Sight {
  if (seat.role === "gm") return sightOf(past, seq, seat);
  const characters = { ...past.characters };
  for (const character of Object.values(past.characters)) {
    const now = findCharacter(present, character.id);
    const visibility = now
      ? stricter(character.sheet.visibility, visibilityFor(present, seat, now))
      : character.sheet.visibility;
    if (visibility !== character.sheet.visibility)
      characters[character.id] = { ...character, sheet: { ...character.sheet, visibility } };
  }
  return sightOf({ ...past, characters }, seq, seatInPast(past, present, seat));
}
