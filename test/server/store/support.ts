import type { Append, NewTable, SeatRecord, Store } from "../../../server/store/store.js";

export const gm: SeatRecord = { id: "gm", role: "gm", characters: [], hash: "hash-gm" };

export function newTable(id: string, createdAt = 1): NewTable {
  return { record: { id, name: `Table ${id}`, createdAt, archived: false, secret: `secret-${id}` }, seats: [gm] };
}

export const rows = (count: number) =>
  Array.from({ length: count }, (_, seq) => ({ seq, line: `line ${seq}`, retry: { seat: "gm", id: `r${seq}` } }));

/** Claims a table and gives a maker of its appends. */
export async function claimed(store: Store, table: string) {
  const epoch = (await store.claim(table))!;
  return (seq: number, more: Partial<Append> = {}): Append => ({ table, epoch, seq, line: `line ${seq}`, ...more });
}

export async function owned(store: Store, table = "t") {
  await store.createTable(newTable(table), "line 0");
  return claimed(store, table);
}

export const stored = { outcome: "stored" };
export const refused = (reason: string) => ({ outcome: "refused", reason });
