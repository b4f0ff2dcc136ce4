import { randomBytes } from "node:crypto";
import { rm, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ownerOnly } from "./folder.js";

// lmdb writes new pages even to delete old ones. So a file holds some of the disk back, for when that is full.

const reserveBytes = 1024 * 1024;

function reservePath(folder: string): string {
  return join(folder, "reserve");
}

/** Makes the reserve, unless it is there or would take the last of the room. */
export async function keepReserve(folder: string): Promise<void> {
  try {
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize < 2 * reserveBytes) return;
    // Zeros take no room on a disk that compresses.
    await writeFile(reservePath(folder), randomBytes(reserveBytes), { flag: "wx", mode: ownerOnly });
  } catch {
    // Play does not need it.
  }
}

export function spendReserve(folder: string): Promise<void> {
  return rm(reservePath(folder), { force: true });
}
