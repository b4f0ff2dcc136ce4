import { emptyTable, type TableState } from "../../table/state.js";
import type { Archive } from "../log/archive.js";
import { revisionOf } from "../log/entry.js";
import { foldLogState, type LogState, newLogState } from "../log/log-state.js";
import type { Revision } from "../log/source.js";
import { foldOn, foldSlot, tableAt } from "./timeline.js";

export interface Recovered {
  readonly logState: LogState;
  readonly table: TableState;
  /** The seq of the snapshot it started from, or 0 if a revision has since reached back past that. */
  readonly snapshotAt: number;
}

/** Loads a snapshot and folds the rest. It never decides. */
export async function recover(archive: Archive, head: number): Promise<Recovered> {
  const header = await archive.header();
  const snapshot = await archive.snapshot("stood", head);
  const start = snapshot ?? { seq: 0, table: emptyTable };
  const revisions: Revision[] = [];
  let logState = snapshot?.logState ?? newLogState(header);
  let { table } = start;
  for await (const entries of archive.entries(start.seq + 1, head)) {
    for (const entry of entries) {
      logState = foldLogState(logState, entry);
      const revision = revisionOf(entry);
      if (revision) revisions.push(revision);
      else if (revisions.length === 0) table = foldSlot(table, { address: entry.seq, step: entry });
    }
  }
  if (revisions.some(([, reach]) => reach <= start.seq))
    return { logState, table: await tableAt(archive, head, head), snapshotAt: 0 };
  return {
    logState,
    table: revisions.length === 0 ? table : await foldOn(archive, start, head, head, revisions),
    snapshotAt: start.seq,
  };
}
