import type { Entry } from "../../history/log/entry.js";
import { recallIn } from "../../history/roster/versions.js";
import { type Seat, visibilityFor } from "../../history/seat.js";
import { findCharacter, type TableState } from "../../table/state.js";
import { stricter } from "./recognition.js";

/** Whether an entry changes what stands, whoever is looking. */
export function takesBack(entry: Entry): boolean {
  return entry.reach !== undefined || recallIn(entry.events) !== undefined;
}

/** Whether a seat may read less of the past at one table than at the one before. Nothing hidden from it has a say. */
export function narrows(before: TableState, after: TableState, seat: Seat): boolean {
  return Object.values(before.characters).some((character) => {
    const [was, now] = [visibilityFor(before, seat, character), findCharacter(after, character.id)];
    // A hold ends with its character.
    const is = now ? visibilityFor(after, seat, now) : character.sheet.visibility;
    return stricter(is, was) !== was;
  });
}
