import { mapped } from "../../../shared/core/records.js";
import { GroupCommit } from "../group-commit.js";
import { judge, refused, type Standing, stored, unknown } from "../judge.js";
import { Owners } from "../owners.js";
import { changed, headerOnly, oldestFirst, withoutSeat, withSeat } from "../records.js";
import { type Append, type Appended, type Store, StoreError, type Warn } from "../store.js";
import { Catalog } from "./catalog.js";
import { Committer, DiskFull } from "./committer.js";
import { databaseFile, openDatabases } from "./databases.js";
import { makeDatabasePrivate } from "./folder.js";
import { Journal } from "./journal.js";
import { JournalFile, recoverJournal } from "./journal-file.js";
import { lockFolder } from "./lock.js";
import { Logs } from "./logs.js";
import { keepReserve, spendReserve } from "./reserve.js";

/** The embedded store: an lmdb file and its journal, in a folder that this process locks. */
export async function openLmdbStore(folder: string, warn: Warn): Promise<Store> {
  const unlock = await lockFolder(folder, warn);
  try {
    return await lmdbStore(folder, unlock, warn);
  } catch (cause) {
    await unlock();
    throw new StoreError(`${databaseFile(folder)} could not be opened: ${(cause as Error).message}`, { cause });
  }
}

async function lmdbStore(folder: string, unlock: () => Promise<void>, warn: Warn): Promise<Store> {
  const rows = await recoverJournal(folder, warn);
  makeDatabasePrivate(databaseFile(folder), warn);
  const db = openDatabases(folder);
  const journalFile = await JournalFile.open(folder);
  const committer = new Committer(db);
  const journal = new Journal(db, committer, journalFile, rows);
  const logs = new Logs(db, journal);
  const catalog = new Catalog(db, committer, journal, logs);
  const owners = new Owners();
  const groups = new GroupCommit((appends) => committer.inTurn(() => commitGroup(appends)));
  const standing: Standing = {
    epoch: (table) => owners.epoch(table),
    head: (table) => logs.head(table),
    line: (table, seq) => logs.read(table, seq, seq)[0],
    findRetry: (table, retry) => logs.findRetry(table, retry),
  };

  async function commitGroup(appends: readonly Append[]): Promise<readonly Appended[]> {
    const outcomes = mapped(appends, (append) => judge(append, standing));
    const accepted = appends.filter((_, index) => !outcomes[index]);
    let written = stored;
    try {
      if (accepted.length > 0) await journal.write(accepted);
    } catch (error) {
      written = error instanceof DiskFull ? refused("full") : unknown(error);
    }
    return mapped(outcomes, (outcome) => outcome ?? written);
  }

  // What cannot be filed, on a full disk, stays in the journal and is read from there.
  const tidy = (): Promise<void> => committer.inTurn(() => journal.empty()).catch(() => {});

  /** Does a deletion's write, with the reserve's room if there is no other. */
  async function deleting(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (!(error instanceof DiskFull)) throw error;
      await spendReserve(folder);
      await write();
    }
  }

  /** Gives back the room of tables that are gone already. What it cannot, the next start does. */
  async function reclaim(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      await deleting(() => catalog.sweep(id)).catch((error: Error) =>
        warn(`What is left of table ${id} still takes up room. ${error.message}`),
      );
    }
    await tidy();
    await keepReserve(folder);
  }

  await reclaim([...db.unfinished.getKeys()]);

  return {
    kind: "lmdb",
    createTable: (table, header) => catalog.load(table, headerOnly(header)),
    loadTable: (table, fill) => catalog.load(table, fill),
    table: async (id) => catalog.find(id)?.record,
    tables: async () => oldestFirst(db.tables.getRange().map(({ value }) => value.record)),
    tableCount: async () => (db.tables.getStats() as { entryCount: number }).entryCount,
    updateTable: async (id, change) =>
      (await catalog.change(id, ({ record, seats }) => ({ record: changed(record, change), seats })))?.record,
    async deleteTable(id) {
      const found = await committer.inTurn(async () => {
        if (!catalog.find(id)) return false;
        await deleting(() => catalog.unlist(id));
        owners.release(id);
        return true;
      });
      if (found) await reclaim([id]);
      return found;
    },

    putSeat: async (id, seat) =>
      Boolean(await catalog.change(id, ({ record, seats }) => ({ record, seats: withSeat(seats, seat) }))),
    seats: async (id) => catalog.find(id)?.seats ?? [],
    findSeat: async (id, hash) => catalog.find(id)?.seats.find((seat) => seat.hash === hash),
    deleteSeat: async (id, seatId) =>
      Boolean(
        await catalog.change(id, ({ record, seats }) =>
          seats.some((seat) => seat.id === seatId) ? { record, seats: withoutSeat(seats, seatId) } : undefined,
        ),
      ),

    hostKey: (candidate) =>
      committer.inTurn(async () => {
        const kept = db.settings.get("hostKey");
        if (kept === undefined) await committer.commit(() => db.settings.put("hostKey", candidate));
        return kept ?? candidate;
      }),

    // In a turn, so that no append of the last owner is still on its way when the new one reads the log.
    claim: (table) => committer.inTurn(() => (catalog.find(table) ? owners.claim(table) : undefined)),
    renew: async (table, epoch) => owners.epoch(table) === epoch,
    release: async (table, epoch) => owners.release(table, epoch),

    log: (table) =>
      logs.source(table, (series, { seq, text }) =>
        committer.inTurn(() => {
          if (catalog.find(table)) journal.keep({ table, series, seq, text });
        }),
      ),
    append: (append) => groups.append(append),
    findRetry: async (table, retry) => logs.findRetry(table, retry),

    health: async () => committer.health,
    async close() {
      await groups.drained();
      await tidy();
      await committer.close();
      await journalFile.close();
      await unlock();
    },
  };
}
