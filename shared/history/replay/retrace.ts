import type { TableState } from "../../table/state.js";
import { Chronicle } from "../chronicle.js";
import type { ArchiveOptions } from "../log/archive.js";
import { type Entry, revisionOf } from "../log/entry.js";
import type { LogSource } from "../log/source.js";
import { foldSlot, tableAt } from "./timeline.js";

/** An import runs beside play, and deciding a whole batch again would keep other tables waiting. */
const pauseEvery = 20;

/** The table after an entry, given the history before it. */
export type Advance = (before: Chronicle, entry: Entry) => TableState | Promise<TableState>;

/** The same log, as it was when `head` was its newest entry. */
export function endingAt(source: LogSource, head: number): LogSource {
  return {
    head: async () => head,
    read: (from, to) => source.read(from, to),
    revisions: () => source.revisions(),
    snapshot: (series, seq) => source.snapshot(series, seq),
    saveSnapshot: (series, snapshot) => source.saveSnapshot(series, snapshot),
  };
}

export const foldEntry: Advance = ({ archive, table }, entry) =>
  revisionOf(entry) ? tableAt(archive, entry.seq, entry.seq) : foldSlot(table, { address: entry.seq, step: entry });

/** Goes through a log from its start as its own server once did, leaving the snapshots that it left. */
export async function retrace(source: LogSource, options: ArchiveOptions, advance = foldEntry): Promise<Chronicle> {
  // Nothing is proposed, so no dice are thrown.
  const chronicle = await Chronicle.open(endingAt(source, 0), { ...options, secret: "" });
  for await (const entries of chronicle.archive.entries(1, await source.head())) {
    for (const entry of entries) {
      const table = await advance(chronicle, entry);
      chronicle.commit({ ok: true, seq: entry.seq, line: "", entry, table, revision: revisionOf(entry) });
      await chronicle.snapshotIfDue();
      if (entry.seq % pauseEvery === 0) await chronicle.archive.letOthersRun(entry.seq);
    }
  }
  return chronicle;
}
