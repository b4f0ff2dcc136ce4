import { createHash } from "node:crypto";
import { type Retry, StoreError } from "./store.js";

const plainKeyCharsMax = 200;

/** One short string for a retry id, whatever its length and characters. */
export function retryKey({ seat, id }: Retry): string {
  const key = JSON.stringify([seat, id]);
  return key.length <= plainKeyCharsMax ? key : createHash("sha256").update(key).digest("hex");
}

/** Ids become part of keys, so anything else names no table. */
export function isTableId(id: string): boolean {
  return /^[\w-]{1,64}$/.test(id);
}

export function requireTableId(id: string): void {
  if (!isTableId(id)) throw new StoreError("A table's id is 1 to 64 letters, digits, hyphens and underscores.");
}

export function idTaken(id: string): StoreError {
  return new StoreError(`There is already a table with the id ${id}.`);
}
