import { chmodSync, closeSync, openSync, statSync } from "node:fs";
import { access, constants, mkdir, open, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { StoreError, type Warn } from "../store.js";

/** The folder's files hold the host key, the dice secrets and all that is hidden. */
export const ownerOnly = 0o600;

/** A new name in a folder survives a power cut only once the folder is flushed. Windows has no such step. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const listing = await open(folder);
  await listing.sync().finally(() => listing.close());
}

/** Makes the data folder if need be, and gives its real path. */
export async function makeFolder(folder: string): Promise<string> {
  try {
    const outermost = await mkdir(resolve(folder), { recursive: true, mode: 0o700 });
    for (let made = resolve(folder); outermost && made.length >= outermost.length; made = dirname(made))
      await flushFolder(dirname(made));
    await access(folder, constants.R_OK | constants.W_OK);
    return await realpath(folder);
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new StoreError(`${folder} cannot be the data folder (${reason}). Choose another with --data.`, { cause });
  }
}

/** Closes a file to other users. One that is not there is made empty, so that it is never open to them. */
export function makePrivate(path: string, warn: Warn): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) closeSync(openSync(path, "a", ownerOnly));
  if (!found || (found.mode & 0o077) === 0) return;
  try {
    chmodSync(path, ownerOnly);
  } catch (error) {
    warn(`Other users of this machine may be able to read ${path}: ${(error as Error).message}`);
  }
}

/** lmdb would make a database, and the lock file beside it, readable by all. */
export function makeDatabasePrivate(path: string, warn: Warn): void {
  for (const file of [path, `${path}-lock`]) makePrivate(file, warn);
}
