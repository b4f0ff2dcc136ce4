import type { LogSource, Revision, Series, StoredSnapshot } from "../../../shared/history/log/source.js";
import { retryKey } from "../keys.js";
import type { Retry } from "../store.js";
import { type Databases, keysOf } from "./databases.js";
import type { Journal } from "./journal.js";

type Unfiled = Pick<Journal, "rows" | "snapshots">;

/** Reads logs: a table's filed rows, then those still in the journal. A row may be in both. */
export class Logs {
  readonly #db: Databases;
  readonly #unfiled: Unfiled;

  constructor(db: Databases, unfiled: Unfiled) {
    this.#db = db;
    this.#unfiled = unfiled;
  }

  head(table: string): number {
    const newest = this.#unfiled.rows(table).at(-1);
    if (newest) return newest.seq;
    const [key] = this.#db.lines.getKeys({ start: [table, Infinity], end: [table], reverse: true, limit: 1 });
    return key?.[1] ?? 0;
  }

  read(table: string, from: number, to: number): string[] {
    const lines: string[] = [];
    if (to < from) return lines;
    for (const { key, value } of this.#db.lines.getRange({ start: [table, from], end: [table, to + 1] })) {
      if (key[1] !== from + lines.length) return lines;
      lines.push(value);
    }
    if (from + lines.length > to) return lines;
    for (const { seq, line } of this.#unfiled.rows(table))
      if (seq === from + lines.length && seq <= to) lines.push(line);
    return lines;
  }

  findRetry(table: string, retry: Retry): number | undefined {
    const row = this.#unfiled.rows(table).find((row) => row.retry?.id === retry.id && row.retry.seat === retry.seat);
    return row?.seq ?? this.#db.retries.get([table, retryKey(retry)]);
  }

  source(table: string, saveSnapshot: LogSource["saveSnapshot"]): LogSource {
    return {
      head: async () => this.head(table),
      read: async (from, to) => this.read(table, from, to),
      revisions: async () => this.#revisions(table),
      snapshot: async (series, seq) => this.#snapshot(table, series, seq),
      saveSnapshot,
    };
  }

  #revisions(table: string): Revision[] {
    const filed = [...this.#db.revisions.getRange(keysOf(table))].map(({ value }) => value);
    const newest = filed.at(-1)?.[0] ?? 0;
    return filed.concat(
      this.#unfiled.rows(table).flatMap(({ seq, revision }) => (revision && seq > newest ? [revision] : [])),
    );
  }

  #snapshot(table: string, series: Series, seq: number): StoredSnapshot | undefined {
    const range = { start: [table, series, seq], end: [table, series], reverse: true, limit: 1 };
    const [filed] = this.#db.snapshots.getRange(range);
    let found = filed && { seq: filed.key[2], text: filed.value };
    for (const kept of this.#unfiled.snapshots) {
      if (kept.table === table && kept.series === series && kept.seq <= seq && kept.seq >= (found?.seq ?? 0))
        found = { seq: kept.seq, text: kept.text };
    }
    return found;
  }
}
