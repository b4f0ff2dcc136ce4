import { setImmediate as nextTurn } from "node:timers/promises";
import { Archive } from "../../shared/history/log/archive.js";
import { DamagedLog } from "../../shared/history/log/chain.js";
import type { DamagedTable, Restoration } from "../../shared/protocol/jobs.js";
import { checkChain } from "../jobs/checking.js";
import type { NewTable, Store } from "../store/store.js";
import { digest } from "../tables/digest.js";
import { firstLine, lastLine, readBackup, tableLine } from "./backup-file.js";
import type { Copier, Copying } from "./copies.js";
import { exportPages } from "./export-file.js";

/** Every table, each as it is when its turn comes. Play goes on meanwhile. The last line names those that are damaged. */
export async function* backupPages(store: Store): AsyncGenerator<readonly string[]> {
  yield [firstLine];
  let count = 0;
  const damaged: DamagedTable[] = [];
  for (const { id } of await store.tables()) {
    const log = store.log(id);
    const [seq, seats, record] = [await log.head(), await store.seats(id), await store.table(id)];
    if (!record) continue;
    yield [tableLine({ record, seats }, ++count)];
    yield* exportPages(log, seq, record.name);
    try {
      await checkChain(new Archive(log, { digest, letOthersRun: () => nextTurn() }), seq);
    } catch (error) {
      if (!(error instanceof DamagedLog)) throw error;
      const problem = (await store.table(id)) ? error.message : "It was deleted while it was being read.";
      damaged.push({ id, name: record.name, problem });
    }
  }
  yield [lastLine(count, damaged)];
}

type Outcome = Omit<Restoration["tables"][number], "id" | "name">;

/** Restores each table whole, or salvages it if asked to. One that fails does not keep the others from being restored. */
export function restore(
  store: Store,
  copyTable: Copier,
  lines: AsyncIterator<string>,
  how: Copying,
): Promise<Restoration> {
  return readBackup(lines, async (table: NewTable, exported): Promise<Outcome> => {
    if (await store.table(table.record.id)) return { outcome: "there already" };
    try {
      const salvage = await copyTable(table, exported, how);
      return salvage ? { outcome: "salvaged", ...salvage } : { outcome: "restored" };
    } catch (error) {
      return { outcome: "failed", problem: (error as Error).message };
    }
  });
}
