import type { StoreReader } from "../store.js";
import { openDatabases } from "./databases.js";
import { readJournal } from "./journal.js";
import { Logs } from "./logs.js";

/** Reads a data folder from a worker thread of the server that has locked it. It saves no snapshots. */
export function openLmdbReader(folder: string): StoreReader {
  const db = openDatabases(folder, { readOnly: true });
  const logs = new Logs(db, (table) => readJournal(db).filter((row) => row.table === table));
  return {
    async table(id) {
      // A job starts here, and must see all that was stored before it was asked for.
      db.root.resetReadTxn();
      return db.tables.get(id)?.record;
    },
    log: (table) => logs.source(table, async () => {}),
  };
}
