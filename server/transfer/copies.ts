import { setImmediate as nextTurn } from "node:timers/promises";
import type { LogSource } from "../../shared/history/log/source.js";
import { retrace } from "../../shared/history/replay/retrace.js";
import { checkLog } from "../jobs/checking.js";
import type { NewTable, StagedLog, Store } from "../store/store.js";
import { digest } from "../tables/digest.js";
import { exportLines, readExport } from "./export-file.js";

// A copy's lines are the original's, unchanged. Its dice secret is new, and its next entry commits to a new seed.
// These write a log, so they are not jobs: they run in the server, and let other work in between pages.

/** Makes a table from an export, if all of it verifies. It takes the export's name unless `named`. */
export async function importTable(
  store: Store,
  table: NewTable,
  lines: AsyncIterator<string>,
  named: boolean,
): Promise<void> {
  await store.loadTable(table, async (staged) => {
    const { name } = await readExport(lines, staged);
    await checkLog(staged, () => nextTurn());
    return named ? undefined : { name };
  });
}

/** Fills a staged log from a log of our own, which is checked against its chain and folded but not decided again. */
export async function fillFrom(lines: AsyncIterator<string>, staged: StagedLog): Promise<void> {
  await readExport(lines, staged);
  await retrace(staged, { digest, letOthersRun: () => nextTurn() });
}

/** Makes a table that is another as it stood after entry `seq`. */
export function forkTable(store: Store, table: NewTable, original: LogSource, seq: number): Promise<void> {
  return store.loadTable(table, (staged) => fillFrom(exportLines(original, seq, table.record.name), staged));
}
