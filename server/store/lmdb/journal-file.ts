import { createHash } from "node:crypto";
import { constants, fdatasyncSync, readFileSync, writeSync } from "node:fs";
import { type FileHandle, open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { mapped } from "../../../shared/core/records.js";
import type { Warn } from "../store.js";
import { flushFolder, makePrivate, ownerOnly } from "./folder.js";
import { decodeRows, encodeRow, type TableRow } from "./journal-rows.js";

/** The file grows by this many zeros ahead of its rows. A flush that need not record a new length is much quicker. */
const roomBytes = 256 * 1024;

/** While flushes are this quick they are made on the main thread, since handing one over would cost as much again. */
const quickFlushMs = 1;

function journalPath(folder: string): string {
  return join(folder, "journal.jsonl");
}

/** A folder's journal without the zeros at its end. */
function writtenBytes(folder: string): Buffer {
  const bytes = readFileSync(journalPath(folder));
  return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
}

/** The whole rows in a folder's journal, oldest first. */
export function readJournal(folder: string): TableRow[] {
  return decodeRows(writtenBytes(folder).toString()).rows;
}

/** Copies a damaged journal before it is emptied. The copy is named for its contents, so a second start adds none. */
async function keepAside(folder: string, bytes: Buffer): Promise<string> {
  const path = join(folder, `journal-damaged-${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.jsonl`);
  await writeFile(path, bytes, { mode: ownerOnly, flush: true });
  await flushFolder(folder);
  return path;
}

/** Reads a journal at start. A row torn by a power cut cannot be told from one damaged later, so both are reported. */
export async function recoverJournal(folder: string, warn: Warn): Promise<TableRow[]> {
  makePrivate(journalPath(folder), warn);
  const bytes = writtenBytes(folder);
  const { rows, damaged } = decodeRows(bytes.toString());
  if (damaged) {
    warn(
      `Part of the journal cannot be read. Every whole row was taken, and the file is kept as ${await keepAside(folder, bytes)}. ` +
        "After a power cut, that part is a command that was never answered. Otherwise an entry may be lost: " +
        "check each table's newest entries, and run `manalog backup`, which names any table with a gap.",
    );
  }
  return rows;
}

/** The journal on disk: rows, one to a line, then zeros. Make one call at a time. */
export class JournalFile {
  readonly #handle: FileHandle;
  #bytes: number;
  /** Where the zeros after `#bytes` end. */
  #roomEnd = 0;
  /** Whether a failed write may have left something past `#bytes`. */
  #ragged = false;
  #quick = false;

  private constructor(handle: FileHandle, bytes: number) {
    this.#handle = handle;
    this.#bytes = bytes;
  }

  static async open(folder: string): Promise<JournalFile> {
    const handle = await open(journalPath(folder), constants.O_RDWR | constants.O_CREAT, ownerOnly);
    await flushFolder(folder);
    // A killed server may have left rows that it never flushed. They count as stored from here on.
    await handle.datasync();
    return new JournalFile(handle, writtenBytes(folder).length);
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Resolves once the rows are on disk. If it rejects with the write's own error, none of them is. */
  async add(rows: readonly TableRow[]): Promise<void> {
    if (this.#ragged) await this.cutTo(this.#bytes);
    const bytes = Buffer.from(mapped(rows, encodeRow).join(""));
    try {
      // Writing only reaches the system's cache, which is quicker than a trip to another thread.
      for (let at = 0; at < bytes.length; ) at += writeSync(this.#handle.fd, bytes, at, undefined, this.#bytes + at);
      this.#makeRoom(this.#bytes + bytes.length);
      await this.#flush();
    } catch (error) {
      await this.cutTo(this.#bytes);
      throw error;
    }
    this.#bytes += bytes.length;
  }

  async #flush(): Promise<void> {
    const started = performance.now();
    if (this.#quick) fdatasyncSync(this.#handle.fd);
    else await this.#handle.datasync();
    this.#quick = performance.now() - started < quickFlushMs;
  }

  #makeRoom(from: number): void {
    if (from < this.#roomEnd) return;
    try {
      this.#roomEnd = from + writeSync(this.#handle.fd, Buffer.alloc(roomBytes), 0, roomBytes, from);
    } catch {
      // A disk with no room to spare has still taken the rows.
    }
  }

  async cutTo(bytes: number): Promise<void> {
    this.#bytes = bytes;
    this.#roomEnd = bytes;
    this.#ragged = true;
    try {
      await this.#handle.truncate(bytes);
      await this.#handle.datasync();
    } catch (cause) {
      throw new Error(`the journal could not be cut back (${(cause as Error).message})`, { cause });
    }
    this.#ragged = false;
  }

  close(): Promise<void> {
    return this.#handle.close();
  }
}
