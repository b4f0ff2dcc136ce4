import type { Sheet } from "../../core/character.js";
import { own } from "../../core/records.js";
import type { Event } from "../../table/events.js";
import type { Arrival, TableState } from "../../table/state.js";

function changesRoster({ type }: Event): boolean {
  return type === "added" || type === "removed" || type === "cast.foiled";
}

/** An id is free again once its character has left. This tells one bearer from the next. */
export function originOf(address: number, { summoner }: Pick<Sheet, "summoner">): string {
  return `${address}:${summoner ?? ""}`;
}

/** The table after a step, with an arrival for each of its characters. */
export function withArrivals(table: TableState, events: readonly Event[], address: number, anchor: number): TableState {
  if (!events.some(changesRoster)) return table;
  const arrivals: Record<string, Arrival> = {};
  for (const { id, sheet } of Object.values(table.characters))
    arrivals[id] = own(table.arrivals, id) ?? { anchor, origin: originOf(address, sheet) };
  return { ...table, arrivals };
}
