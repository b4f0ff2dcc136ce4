import { join } from "node:path";
import { type Database, type Key, open, type RootDatabase } from "lmdb";
import type { Revision, Series } from "../../../shared/history/log/source.js";
import { retryKey } from "../keys.js";
import type { NewTable, Row } from "../store.js";

export interface Databases {
  readonly file: string;
  readonly root: RootDatabase;
  readonly settings: Database<string, string>;
  readonly tables: Database<NewTable, string>;
  /** The ids of tables being loaded or deleted. What a crash leaves of them is swept at the next start. */
  readonly unfinished: Database<string, string>;
  readonly lines: Database<string, [table: string, seq: number]>;
  readonly retries: Database<number, [table: string, retry: string]>;
  readonly revisions: Database<Revision, [table: string, seq: number]>;
  readonly snapshots: Database<string, [table: string, series: Series, seq: number]>;
}

export function databaseFile(folder: string): string {
  return join(folder, "tables.mdb");
}

export function openDatabases(folder: string, { readOnly = false } = {}): Databases {
  const root = open({
    path: databaseFile(folder),
    readOnly,
    // With overlapping on, a write resolves before it is flushed.
    overlappingSync: false,
    // We group writes ourselves; lmdb's own groups leave a promise that nobody can catch when a commit fails.
    eventTurnBatching: false,
  });
  return {
    file: databaseFile(folder),
    root,
    settings: root.openDB("settings", { encoding: "string" }),
    tables: root.openDB("tables", { encoding: "json" }),
    unfinished: root.openDB("unfinished", { encoding: "string" }),
    lines: root.openDB("lines", { encoding: "string" }),
    retries: root.openDB("retries", { encoding: "ordered-binary" }),
    revisions: root.openDB("revisions", { encoding: "json" }),
    snapshots: root.openDB("snapshots", { encoding: "string" }),
  };
}

/** The range of every key that starts with a table's id. No part of a key sorts after the byte 255. */
export function keysOf(table: string): { start: Key; end: Key } {
  return { start: [table], end: [table, Uint8Array.of(255)] };
}

/** Call inside a batch. */
export function fileRow(db: Databases, table: string, { seq, line, retry, revision }: Row): void {
  db.lines.put([table, seq], line);
  if (retry) db.retries.put([table, retryKey(retry)], seq);
  if (revision) db.revisions.put([table, seq], revision);
}
