import { setImmediate as nextTurn } from "node:timers/promises";
import { retrace } from "../../shared/history/replay/retrace.js";
import type { Salvage } from "../../shared/protocol/jobs.js";
import { checkLog } from "../jobs/checking.js";
import type { NewTable, Store } from "../store/store.js";
import { digest } from "../tables/digest.js";
import { readExport, salvageExport } from "./export-file.js";

export interface Copying {
  /** Decides every entry again, as a stranger's file needs. A log of our own is only checked against its chain. */
  readonly verify?: boolean;
  /** Keeps the entries before any damage, where the copy would fail. */
  readonly salvage?: boolean;
}

/**
 * Makes a table from an export's lines, unchanged: all of it or nothing. This is how one is imported, forked, restored
 * and salvaged. A table without a name takes the export's. Gives what was salvaged, if that is not everything.
 */
export async function copyTable(
  store: Store,
  table: NewTable,
  lines: AsyncIterator<string>,
  { verify, salvage }: Copying = {},
): Promise<Salvage | undefined> {
  let salvaged: Salvage | undefined;
  await store.loadTable(table, async (staged) => {
    const end = await (salvage ? salvageExport : readExport)(lines, staged);
    if ("problem" in end) salvaged = end;
    const letOthersRun = (): Promise<void> => nextTurn();
    await (verify ? checkLog(staged, letOthersRun) : retrace(staged, { digest, letOthersRun }));
    return { name: table.record.name || ("name" in end ? end.name : "Salvaged table") };
  });
  return salvaged;
}
