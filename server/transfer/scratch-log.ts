import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Revision, Series, StoredSnapshot } from "../../shared/history/log/source.js";
import type { Row, StagedLog } from "../store/store.js";

/** Texts kept end to end in a temporary file. The file has no name, so it goes when the process does. */
class Spool {
  readonly #file: number;
  readonly #starts = [0];

  constructor() {
    const path = join(tmpdir(), `manalog-${randomUUID()}`);
    this.#file = openSync(path, "wx+", 0o600);
    unlinkSync(path);
  }

  close(): void {
    closeSync(this.#file);
  }

  get count(): number {
    return this.#starts.length - 1;
  }

  add(texts: readonly string[]): void {
    writeFileSync(this.#file, texts.join(""));
    for (const text of texts) this.#starts.push((this.#starts.at(-1) as number) + Buffer.byteLength(text));
  }

  read(from: number, to: number): string[] {
    const [start, ...ends] = this.#starts.slice(from, to + 2);
    if (start === undefined || ends.length === 0) return [];
    const bytes = Buffer.allocUnsafe((ends.at(-1) as number) - start);
    readSync(this.#file, bytes, 0, bytes.length, start);
    return ends.map((end, n) => bytes.toString("utf8", (ends[n - 1] ?? start) - start, end - start));
  }
}

/** Holds a log that came from a file or a download, so that history can read it in any order in flat memory. */
export class ScratchLog implements StagedLog {
  readonly #lines = new Spool();
  readonly #texts = new Spool();
  readonly #revisions: Revision[] = [];
  /** By seq: where in `#texts` each snapshot is. */
  readonly #snapshots: Record<Series, Map<number, number>> = { stood: new Map(), ruled: new Map() };

  async add(rows: readonly Row[]): Promise<void> {
    this.#lines.add(rows.map(({ line }) => line));
    for (const { revision } of rows) if (revision) this.#revisions.push(revision);
  }

  close(): void {
    this.#lines.close();
    this.#texts.close();
  }

  async head(): Promise<number> {
    return this.#lines.count - 1;
  }

  async read(from: number, to: number): Promise<readonly string[]> {
    return this.#lines.read(from, to);
  }

  async revisions(): Promise<readonly Revision[]> {
    return this.#revisions;
  }

  async snapshot(series: Series, seq: number): Promise<StoredSnapshot | undefined> {
    let newest = -1;
    for (const kept of this.#snapshots[series].keys()) if (kept <= seq && kept > newest) newest = kept;
    const at = this.#snapshots[series].get(newest);
    return at === undefined ? undefined : { seq: newest, text: this.#texts.read(at, at)[0] as string };
  }

  async saveSnapshot(series: Series, { seq, text }: StoredSnapshot): Promise<void> {
    this.#snapshots[series].set(seq, this.#texts.count);
    this.#texts.add([text]);
  }
}
