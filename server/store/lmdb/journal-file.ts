import { constants, fdatasyncSync, readFileSync, writeSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { join } from "node:path";
import type { Revision } from "../../../shared/history/log/source.js";
import type { Row } from "../store.js";

export interface TableRow extends Row {
  readonly table: string;
}

type Written = [
  table: string,
  seq: number,
  line: string | number,
  retry: [string, string] | null,
  revision: Revision | null,
];

/** The file grows by this many zeros ahead of its rows. A flush that need not record a new length is much quicker. */
const roomBytes = 256 * 1024;

/** While flushes are this quick they are made on the main thread, since handing one over would cost as much again. */
const quickFlushMs = 1;

function journalPath(folder: string): string {
  return join(folder, "journal.jsonl");
}

/**
 * Each row starts a new line, so that one cut short by a crash cannot spoil the next. An entry is JSON already, so it
 * follows a tab as it is, and its length stands in its place. Any other text is escaped in that place.
 */
function encode({ table, seq, line, retry, revision }: TableRow): string {
  const bare = line.endsWith("}") && !line.includes("\n") && !line.includes("\0");
  const written: Written = [
    table,
    seq,
    bare ? line.length : line,
    retry ? [retry.seat, retry.id] : null,
    revision ?? null,
  ];
  return `\n${JSON.stringify(written)}${bare ? `\t${line}` : ""}`;
}

/** A row that does not parse, or is short, was never flushed whole, so nobody was told that it was stored. */
function decode(padded: string): TableRow[] {
  const text = padded.split("\0", 1)[0] as string;
  const head = text.split("\t", 1)[0] as string;
  try {
    const [table, seq, held, retry, revision]: Written = JSON.parse(head);
    const line = typeof held === "string" ? held : text.slice(head.length + 1);
    if (typeof held === "number" && (line.length !== held || !line.endsWith("}"))) return [];
    return [
      {
        table,
        seq,
        line,
        retry: retry ? { seat: retry[0], id: retry[1] } : undefined,
        revision: revision ?? undefined,
      },
    ];
  } catch {
    return [];
  }
}

/** The rows in a folder's journal, oldest first: all of them, or one table's. */
export function readJournal(folder: string, table?: string): TableRow[] {
  const start = table === undefined ? "[" : `["${table}",`;
  return readFileSync(journalPath(folder), "utf8")
    .split("\n")
    .flatMap((text) => (text.startsWith(start) ? decode(text) : []));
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
    const handle = await open(journalPath(folder), constants.O_RDWR | constants.O_CREAT, 0o600);
    // A new file survives a power cut only once its folder is flushed. Windows has no such step.
    if (process.platform !== "win32") {
      const listing = await open(folder);
      await listing.sync().finally(() => listing.close());
    }
    return new JournalFile(handle, (await handle.stat()).size);
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Resolves once the rows are on disk. If it rejects with the write's own error, none of them is. */
  async add(rows: readonly TableRow[]): Promise<void> {
    if (this.#ragged) await this.cutTo(this.#bytes);
    const bytes = Buffer.from(rows.map(encode).join(""));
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
