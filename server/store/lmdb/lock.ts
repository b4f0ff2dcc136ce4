import { join } from "node:path";
import { open, type RootDatabase, type Transaction } from "lmdb";
import { StoreError, type Warn } from "../store.js";
import { makeDatabasePrivate, makeFolder } from "./folder.js";

/** A process that opened a lock's file a second time would drop its own hold on it. */
const lockedHere = new Set<string>();

/**
 * Makes the data folder if need be, locks it, and gives the function that unlocks it.
 *
 * The lock is a read transaction held open on an empty database. lmdb ties each reader to a lock of the operating
 * system, which ends with its process: so a restart after a crash never waits, and a paused server keeps its folder.
 */
export async function lockFolder(folder: string, warn: Warn): Promise<() => Promise<void>> {
  const path = join(await makeFolder(folder), "owner.mdb");
  const locked = new StoreError(
    `The data folder ${folder} is locked: another manalog server is using it. Stop that one, or choose another folder with --data.`,
  );
  if (lockedHere.has(path)) throw locked;
  makeDatabasePrivate(path, warn);
  const database = open({ path, overlappingSync: false });
  const hold = database.transactionSync(() => soleReader(database));
  if (!hold) {
    await database.close();
    throw locked;
  }
  lockedHere.add(path);
  return async () => {
    hold.done();
    await database.close();
    lockedHere.delete(path);
  };
}

function soleReader(database: RootDatabase): Transaction | undefined {
  database.readerCheck();
  // A row is a process, a thread and a transaction, which is a dash when the reader is idle.
  return /^\s*\d+ +\w+ +\d+$/m.test(database.readerList()) ? undefined : database.useReadTransaction();
}
