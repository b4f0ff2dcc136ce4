import { access, constants, mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { open, type RootDatabase, type Transaction } from "lmdb";
import { StoreError } from "../store.js";

/** A process that opened a lock's file a second time would drop its own hold on it. */
const lockedHere = new Set<string>();

/**
 * Makes the data folder if need be, locks it, and gives the function that unlocks it.
 *
 * The lock is a read transaction held open on an empty database. lmdb ties each reader to a lock of the operating
 * system, which ends with its process: so a restart after a crash never waits, and a paused server keeps its folder.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const path = join(await usable(folder), "owner.mdb");
  const locked = new StoreError(
    `The data folder ${folder} is locked: another manalog server is using it. Stop that one, or choose another folder with --data.`,
  );
  if (lockedHere.has(path)) throw locked;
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

async function usable(folder: string): Promise<string> {
  try {
    // The folder holds the host key and the dice secrets.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.R_OK | constants.W_OK);
    return await realpath(folder);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new StoreError(`${folder} cannot be the data folder (${reason}). Choose another with --data.`, { cause });
  }
}
