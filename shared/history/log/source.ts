/**
 * A row of the index of entries that change the past: the entry's seq, the earliest seq it reaches back to,
 * and the entry that it undoes (negative) or redoes (positive); 0 for a ruling.
 */
export type Revision = readonly [seq: number, reach: number, target: number];

/** `stood` snapshots hold the table as it stood after an entry; `ruled` ones as later rulings left it. */
export type Series = "stood" | "ruled";

export interface StoredSnapshot {
  readonly seq: number;
  readonly text: string;
}

/** One table's log, wherever it is kept. History reads through this and does no I/O of its own. */
export interface LogSource {
  /** The seq of the newest record; 0 when there is only the header. */
  head(): Promise<number>;
  /** The stored lines `from` to `to`, both included. Record 0 is the header. Stops short at the head or at a gap. */
  read(from: number, to: number): Promise<readonly string[]>;
  /** The whole index, oldest first. */
  revisions(): Promise<readonly Revision[]>;
  /** The newest snapshot of a series at or before `seq`. */
  snapshot(series: Series, seq: number): Promise<StoredSnapshot | undefined>;
  /** Snapshots are a cache: this need not be durable, and replaces any at the same seq. */
  saveSnapshot(series: Series, snapshot: StoredSnapshot): Promise<void>;
}
