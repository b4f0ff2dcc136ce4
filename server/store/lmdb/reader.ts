import type { StoreReader } from "../store.js";
import { openDatabases } from "./databases.js";
import { readJournal } from "./journal-file.js";
import { Logs } from "./logs.js";

/** Reads a table from a worker thread of the server that has locked its folder. It saves no snapshots. */
export function readLmdbTable(folder: string, table: string): StoreReader {
  // In this order, a row that is filed meanwhile is met twice, not missed.
  const unfiled = readJournal(folder).filter((row) => row.table === table);
  const db = openDatabases(folder, { readOnly: true });
  return {
    record: db.tables.get(table)?.record,
    log: new Logs(db, { rows: () => unfiled, snapshots: [] }).source(table, async () => {}),
    close: () => db.root.close(),
  };
}
