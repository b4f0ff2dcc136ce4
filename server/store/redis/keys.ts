/** A hash of every table's record, by id. */
export const tablesKey = "manalog:tables";
export const hostKeyKey = "manalog:host-key";

const parts = ["log", "guard", "revisions", "lease", "seats", "stood", "ruled"] as const;

/**
 * - `log`: a stream, in which entry N has the id `N-1`.
 * - `guard`: a hash of what an append is checked against: the `epoch`, and the seq of each retry id.
 * - `revisions`: a list.
 * - `lease`: there, and expiring, while a server owns the table or is loading it.
 * - `seats`: a hash by seat id.
 * - `stood`, `ruled`: snapshots, in sorted sets scored by seq.
 */
export type Part = (typeof parts)[number];

export function keyOf(table: string, part: Part): string {
  return `manalog:{${table}}:${part}`;
}

/** The keys that a script about one table is given. */
export function keysOf(table: string): string[] {
  return [tablesKey, ...parts.map((part) => keyOf(table, part))];
}

/** Lua that names those keys. */
export const keyNames = `local tables, ${parts.join(", ")} = unpack(KEYS)`;

export function streamId(seq: number): string {
  return `${seq}-1`;
}
