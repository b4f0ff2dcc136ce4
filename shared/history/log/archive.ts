import { DamagedLog, type Digest, hashOf, unseal } from "./chain.js";
import type { Entry } from "./entry.js";
import { type Header, readHeader } from "./header.js";
import { readSnapshot, type Snapshot, snapshotEvery, writeSnapshot } from "./snapshots.js";
import type { LogSource, Revision, Series } from "./source.js";

export interface ArchiveOptions {
  readonly digest: Digest;
  /** Awaited between batches of long work, with the seq reached. It lets others run, and may throw to cancel. */
  readonly letOthersRun?: (seq: number) => Promise<void> | void;
}

/** In characters. A ruling far back can change most of a log's steps, and every later look at the past needs it. */
const longEntry = 2 ** 16;
const longEntriesKeptMax = 2 ** 27;

/** Reads one stored log. Nothing comes out of it that has not been checked against the hash chain. */
export class Archive {
  private stored: Promise<readonly Revision[]> | undefined;
  private index: Revision[] | undefined;
  private readonly recent: Revision[] = [];
  /** Long rulings as they were read and checked, by seq. */
  private readonly long = new Map<number, { readonly entry: Entry; readonly length: number }>();

  /** The read that the next one waits for. */
  private reading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly source: LogSource,
    private readonly options: ArchiveOptions,
  ) {}

  async header(): Promise<Header> {
    return readHeader((await this.source.read(0, 0))[0], this.options.digest);
  }

  async hashAt(seq: number): Promise<string | undefined> {
    const known = this.long.get(seq);
    if (known) return known.entry.hash;
    const [line] = await this.source.read(seq, seq);
    return line && hashOf(line);
  }

  /**
   * With `holding`, entries whose line lacks that text or pattern may be left out, unchecked.
   * Reads take turns, so that a long ruling that many readers want at once is fetched for the first alone.
   */
  read(from: number, to: number, holding?: string | RegExp): Promise<Entry[]> {
    const entries = this.reading.then(() => this.readAroundLong(from, to, holding));
    this.reading = entries.then(
      () => undefined,
      () => undefined,
    );
    return entries;
  }

  private async readAroundLong(from: number, to: number, holding?: string | RegExp): Promise<Entry[]> {
    const known = [...this.long.values()].map(({ entry }) => entry).filter(({ seq }) => seq >= from && seq <= to);
    const runs: Entry[][] = [];
    let next = from;
    for (const entry of known.sort((a, b) => a.seq - b.seq)) {
      runs.push(await this.fetch(next, entry.seq - 1, holding), [entry]);
      next = entry.seq + 1;
    }
    return runs.flat().concat(await this.fetch(next, to, holding));
  }

  private async fetch(from: number, to: number, holding?: string | RegExp): Promise<Entry[]> {
    if (to < from) return [];
    const known = this.long.get(from - 1)?.entry.hash;
    const first = known ? from : from - 1;
    const lines = await this.source.read(first, to);
    if (first + lines.length <= to) throw new DamagedLog(first + lines.length, "is missing from the store");
    const entries: Entry[] = [];
    for (let seq = from; seq <= to; seq++) {
      const [before, line] = [lines[seq - first - 1], lines[seq - first] as string];
      if (holding !== undefined && !(typeof holding === "string" ? line.includes(holding) : holding.test(line)))
        continue;
      const entry = unseal<Entry>(
        line,
        seq,
        before === undefined ? (known as string) : hashOf(before),
        this.options.digest,
      );
      this.keepIfLong(entry, line);
      entries.push(entry);
    }
    return entries;
  }

  async entry(seq: number): Promise<Entry> {
    return this.long.get(seq)?.entry ?? ((await this.read(seq, seq))[0] as Entry);
  }

  /** The newest are kept. Readers go through rulings oldest first, and would otherwise push out each just before its turn. */
  keepIfLong(entry: Entry, { length }: string): void {
    if (length < longEntry || !entry.changes) return;
    this.long.set(entry.seq, { entry, length });
    let room = longEntriesKeptMax;
    for (const [index, [seq, kept]] of [...this.long].sort(([a], [b]) => b - a).entries()) {
      room -= kept.length;
      if (room < 0 && index > 0) this.long.delete(seq);
    }
  }

  /** Batches end on multiples of the snapshot interval, so that every reader stops at the same places. */
  async *entries(from: number, to: number, holding?: string | RegExp): AsyncGenerator<Entry[]> {
    for (let first = from; first <= to; ) {
      const last = Math.min(to, Math.ceil(first / snapshotEvery) * snapshotEvery);
      if (first > from) await this.letOthersRun(first - 1);
      yield await this.read(first, last, holding);
      first = last + 1;
    }
  }

  async letOthersRun(seq: number): Promise<void> {
    await this.options.letOthersRun?.(seq);
  }

  /** The index rows with a seq above `after` and at most `through`. It is loaded when history is first asked for. */
  async revisions(after: number, through: number): Promise<Revision[]> {
    if (!this.index) {
      this.stored ??= this.source.revisions();
      const stored = await this.stored.finally(() => {
        this.stored = undefined;
      });
      const newest = stored.at(-1)?.[0] ?? 0;
      this.index ??= [...stored, ...this.recent.splice(0).filter(([seq]) => seq > newest)];
    }
    const first = this.index.findLastIndex(([seq]) => seq <= after) + 1;
    return this.index.slice(first, this.index.findLastIndex(([seq]) => seq <= through) + 1);
  }

  /** Keeps the index whole when an entry is appended. */
  addRevision(revision: Revision): void {
    const rows = this.index ?? this.recent;
    if (revision[0] > (rows.at(-1)?.[0] ?? 0)) rows.push(revision);
  }

  /** The newest sound snapshot of this very history, at or before `seq` and after `floor`. */
  async snapshot(series: Series, seq: number, floor = 0): Promise<Snapshot | undefined> {
    for (let limit = seq; limit > floor; ) {
      const stored = await this.source.snapshot(series, limit);
      if (!stored || stored.seq <= floor) return undefined;
      const snapshot = readSnapshot(stored, this.options.digest);
      if (snapshot && snapshot.hash === (await this.hashAt(snapshot.asOf))) return snapshot;
      limit = stored.seq - 1;
    }
    return undefined;
  }

  saveSnapshot(series: Series, snapshot: Snapshot): Promise<void> {
    return this.source.saveSnapshot(series, writeSnapshot(snapshot, this.options.digest));
  }
}
