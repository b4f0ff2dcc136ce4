import { own } from "../../shared/core/records.js";
import type { Seat } from "../../shared/history/seat.js";
import type { TableState } from "../../shared/table/state.js";
import type { SeatRecord } from "../store/store.js";

// A link lists ids, and an id is free again once its character has left. So a hold is bound to the character that has
// the id when it is given, or that first arrives with it. It ends with that character, and comes back if that does.

type Origins = Readonly<Record<string, string>>;

function originsOf({ arrivals }: TableState, ids: readonly string[]): Origins {
  const meant = Object.entries(arrivals).filter(([id]) => ids.includes(id));
  return Object.fromEntries(meant.map(([id, { origin }]) => [id, origin]));
}

function isMeant({ arrivals }: TableState, origins: Origins | undefined, id: string): boolean {
  return own(origins, id) !== undefined && own(origins, id) === own(arrivals, id)?.origin;
}

function builtBy({ characters }: TableState, seat: string): string[] {
  return Object.values(characters).flatMap(({ id, sheet }) => (sheet.player === seat ? id : []));
}

/** The very same record, unless one of its characters has arrived since it was last bound. */
export function boundAt(table: TableState, record: SeatRecord): SeatRecord {
  const arrived = originsOf(
    table,
    record.characters.filter((id) => own(record.bound, id) === undefined),
  );
  return Object.keys(arrived).length === 0 ? record : { ...record, bound: { ...record.bound, ...arrived } };
}

/** A seat that holds these characters and no others, not even those that it built. */
export function holdingOnly(table: TableState, record: SeatRecord, characters: readonly string[]): SeatRecord {
  const taken = builtBy(table, record.id).filter((id) => !characters.includes(id));
  const { bound: _bound, taken: _taken, ...rest } = record;
  return boundAt(table, { ...rest, characters, ...(taken.length > 0 && { taken: originsOf(table, taken) }) });
}

/** A stored seat as it is at this table, without its link's hash. */
export function seatAt(table: TableState, { hash: _hash, bound, taken: lost, ...seat }: SeatRecord): Seat {
  if (seat.role !== "player") return seat;
  const given = seat.characters.filter((id) => own(bound, id) === undefined || isMeant(table, bound, id));
  const built = builtBy(table, seat.id).filter((id) => !given.includes(id));
  const taken = built.filter((id) => isMeant(table, lost, id));
  const characters = [...given, ...built.filter((id) => !taken.includes(id))];
  return { ...seat, characters, ...(taken.length > 0 && { taken }) };
}
