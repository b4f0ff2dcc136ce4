import { randomBytes } from "node:crypto";
import { headerLine } from "../../shared/history/log/header.js";
import type { IssuedTable } from "../../shared/protocol/api.js";
import type { NewTable, Store } from "../store/store.js";
import { digest } from "../tables/digest.js";
import { hashOf, newToken } from "./tokens.js";

/** The seat that a table is made with, and that the host can always give a new link. */
export const firstGmSeat = "gm";

export interface Founding {
  /** For the store. */
  readonly table: NewTable;
  /** For whoever asked; never stored. */
  readonly issued: IssuedTable;
}

/** A new id, dice secret and pair of links, for a table that is made, imported or forked. */
export function found(name: string, at: number): Founding {
  const id = randomBytes(6).toString("hex");
  const tokens = { gm: newToken(), spectator: newToken() };
  const record = { id, name, createdAt: at, archived: false, secret: randomBytes(32).toString("hex") };
  const seats = [
    { id: firstGmSeat, role: "gm", characters: [], hash: hashOf(tokens.gm) },
    { id: "spectator", role: "spectator", characters: [], hash: hashOf(tokens.spectator) },
  ] as const;
  return { table: { record, seats }, issued: { id, tokens } };
}

export async function createTable(store: Store, name: string, at: number): Promise<IssuedTable> {
  const { table, issued } = found(name, at);
  await store.createTable(table, headerLine({ at, origin: "created" }, table.record.secret, digest));
  return issued;
}
