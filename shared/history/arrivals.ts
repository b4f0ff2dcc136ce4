import { own } from "../core/records.js";
import type { Event } from "../table/events.js";
import { findCharacter, type TableState, tableWith } from "../table/state.js";
import type { Seat } from "./seat.js";

// An id is free again once its character has left, and whoever holds the next to bear it must not read the last one's secrets.

/** The table after a step, noting the step's address for each character that it added. */
export function withArrivals(
  before: TableState,
  after: TableState,
  events: readonly Event[],
  address: number,
): TableState {
  if (after.characters === before.characters || !events.some(({ type }) => type === "added")) return after;
  // A counterspell may yet bring back one whom this step removed.
  const staying = Object.entries(after.arrivals).filter(
    ([id]) => findCharacter(after, id) ?? findCharacter(before, id),
  );
  const added = events.flatMap((event) => (event.type === "added" && "who" in event ? [[event.who, address]] : []));
  return tableWith(after, { arrivals: Object.fromEntries([...staying, ...added]) });
}

/** Whether `id`, at that address, meant the character who bears it now. */
export function hadArrived(present: TableState, id: string, address: number | undefined): boolean {
  const arrival = findCharacter(present, id) && own(present.arrivals, id);
  return arrival !== undefined && address !== undefined && arrival <= address;
}

/** A seat at a past table: its link's ids count only where they mean the same characters as now. */
export function seatInPast(past: TableState, present: TableState, seat: Seat): Seat {
  const same = (id: string): boolean => hadArrived(present, id, own(past.arrivals, id));
  return seat.characters.every(same) ? seat : { ...seat, characters: seat.characters.filter(same) };
}
