import type { Revision, Series, StoredSnapshot } from "../../shared/history/log/source.js";
import { retryKey } from "./keys.js";
import type { Row, StagedLog } from "./store.js";

/** One table's log, held in memory. */
export class MemoryLog implements StagedLog {
  readonly lines: string[] = [];
  readonly retries = new Map<string, number>();
  readonly #revisions: Revision[] = [];
  readonly #snapshots: Record<Series, StoredSnapshot[]> = { stood: [], ruled: [] };

  async add(rows: readonly Row[]): Promise<void> {
    for (const { seq, line, retry, revision } of rows) {
      this.lines[seq] = line;
      if (retry) this.retries.set(retryKey(retry), seq);
      if (revision) this.#revisions.push(revision);
    }
  }

  async head(): Promise<number> {
    return Math.max(0, this.lines.length - 1);
  }

  async read(from: number, to: number): Promise<readonly string[]> {
    return this.lines.slice(from, to + 1);
  }

  async revisions(): Promise<readonly Revision[]> {
    return [...this.#revisions];
  }

  async snapshot(series: Series, seq: number): Promise<StoredSnapshot | undefined> {
    return this.#snapshots[series].findLast((snapshot) => snapshot.seq <= seq);
  }

  async saveSnapshot(series: Series, snapshot: StoredSnapshot): Promise<void> {
    const kept = this.#snapshots[series];
    const at = kept.findLastIndex(({ seq }) => seq < snapshot.seq) + 1;
    kept.splice(at, kept[at]?.seq === snapshot.seq ? 1 : 0, snapshot);
  }
}
