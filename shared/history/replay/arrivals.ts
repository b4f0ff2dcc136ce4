import { own } from "../../core/records.js";
import type { Event } from "../../table/events.js";
import { type Arrival, findCharacter, type TableState } from "../../table/state.js";
import type { Seat } from "../seat.js";

// An id is free again once its character has left, and whoever holds the next to bear it must not read the last one's
// secrets. Undo and rulings can put one character in another's place, so the name has to match as well as the time.

const namesKeptMax = 8;

export function changesRoster({ type }: Event): boolean {
  return type === "added" || type === "removed" || type === "edited" || type === "cast.foiled";
}

/** The table after a step, with an arrival for each of its characters. */
export function withArrivals(table: TableState, events: readonly Event[], address: number, anchor: number): TableState {
  if (!events.some(changesRoster)) return table;
  const arrivals: Record<string, Arrival> = {};
  for (const { id, sheet } of Object.values(table.characters)) {
    const known = own(table.arrivals, id) ?? { anchor, origin: `${address}:${sheet.summoner ?? ""}`, names: [] };
    arrivals[id] = known.names.includes(sheet.name)
      ? known
      : { ...known, names: [...known.names, sheet.name].slice(-namesKeptMax) };
  }
  return { ...table, arrivals };
}

/** Whether the character who had this id and name at `anchor` is the one who has the id now. */
export function isStillHere(present: TableState, id: string, name: string, anchor: number): boolean {
  const arrival = own(present.arrivals, id);
  return arrival !== undefined && arrival.anchor <= anchor && arrival.names.includes(name);
}

/** A seat at a past table: its link's ids count only where they mean the same characters as now. */
export function seatInPast(past: TableState, present: TableState, seat: Seat): Seat {
  const same = (id: string): boolean => {
    const [then, arrival] = [findCharacter(past, id), own(past.arrivals, id)];
    if (!then || !arrival) return false;
    return (
      arrival.origin === own(present.arrivals, id)?.origin && isStillHere(present, id, then.sheet.name, arrival.anchor)
    );
  };
  return seat.characters.every(same) ? seat : { ...seat, characters: seat.characters.filter(same) };
}
