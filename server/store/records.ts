import type { SeatRecord, StagedLog, TableChange, TableRecord } from "./store.js";

export function oldestFirst(records: Iterable<TableRecord>): TableRecord[] {
  return [...records].sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}

export function changed(record: TableRecord, { name, archived }: TableChange): TableRecord {
  return { ...record, name: name ?? record.name, archived: archived ?? record.archived };
}

export function inIdOrder(seats: Iterable<SeatRecord>): SeatRecord[] {
  return [...seats].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function withoutSeat(seats: readonly SeatRecord[], id: string): SeatRecord[] {
  return seats.filter((seat) => seat.id !== id);
}

export function withSeat(seats: readonly SeatRecord[], seat: SeatRecord): SeatRecord[] {
  return inIdOrder([...withoutSeat(seats, seat.id), seat]);
}

/** Fills a new table with nothing but its header. */
export function headerOnly(line: string): (staged: StagedLog) => Promise<void> {
  return (staged) => staged.add([{ seq: 0, line }]);
}
