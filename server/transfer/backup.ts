import * as z from "zod/mini";
import { DamagedLog, seal, unseal } from "../../shared/history/log/chain.js";
import { roles } from "../../shared/history/seat.js";
import type { Restoration } from "../../shared/protocol/jobs.js";
import { isTableId } from "../store/keys.js";
import type { NewTable, Store } from "../store/store.js";
import { digest } from "../tables/digest.js";
import { fillFrom } from "./copies.js";
import { exportPages } from "./export-file.js";
import { BadFile } from "./lines.js";

// A backup is a first line; for each table its record and seats, then its export; and a last line with their number.
// Unlike an export it holds dice secrets and the hashes of links, so the same links work after a restore.

const firstLine = '{"format":"manalog-backup","version":1}';
const marker = '{"format":"manalog-backup';

function lastLine(tables: number): string {
  return JSON.stringify({ format: "manalog-backup-end", tables });
}

function tableLine(table: NewTable, seq: number): string {
  return seal({ format: "manalog-backup-table", seq, ...table }, "", digest).line;
}

const tableShape = z.object({
  record: z.object({
    id: z.string().check(z.refine(isTableId)),
    name: z.string(),
    createdAt: z.number(),
    archived: z.boolean(),
    secret: z.string(),
  }),
  seats: z.array(
    z.object({
      id: z.string(),
      role: z.enum(roles),
      characters: z.array(z.string()),
      name: z.optional(z.string()),
      hash: z.string(),
    }),
  ),
});

function readTableLine(line: string, number: number): NewTable | undefined {
  try {
    return tableShape.parse(unseal(line, number, "", digest));
  } catch {
    return undefined;
  }
}

/** Every table, each as it is when its turn comes. Play goes on meanwhile. */
export async function* backupPages(store: Store): AsyncGenerator<readonly string[]> {
  yield [firstLine];
  let count = 0;
  for (const { id } of await store.tables()) {
    const log = store.log(id);
    const [seq, seats, record] = [await log.head(), await store.seats(id), await store.table(id)];
    if (!record) continue;
    yield [tableLine({ record, seats }, ++count)];
    yield* exportPages(log, seq, record.name);
  }
  yield [lastLine(count)];
}

/** Restores each table whole or not at all. One that is damaged does not keep the others from being restored. */
export async function restore(store: Store, lines: AsyncIterator<string>): Promise<Restoration> {
  if ((await lines.next()).value !== firstLine) {
    throw new BadFile("This is not a backup that this manalog can read. For one table's export, use `manalog import`.");
  }
  let line: string | undefined = (await lines.next()).value;
  /** The lines up to the next one of the backup's own. */
  async function* section(): AsyncGenerator<string> {
    for (; line !== undefined && !line.startsWith(marker); line = (await lines.next()).value) yield line;
  }

  const tables: Restoration["tables"][number][] = [];
  while (line !== lastLine(tables.length)) {
    const table = line === undefined ? undefined : readTableLine(line, tables.length + 1);
    if (!table) {
      const place = tables.length === 0 ? "its first line" : `table ${tables.at(-1)?.id}`;
      return { tables, problem: `The backup is ${line === undefined ? "cut off" : "damaged"} after ${place}.` };
    }
    line = (await lines.next()).value;
    const { id, name } = table.record;
    tables.push({ id, name, ...(await restoreTable(store, table, section())) });
    for await (const _ of section());
  }
  return { tables };
}

async function restoreTable(
  store: Store,
  table: NewTable,
  lines: AsyncIterator<string>,
): Promise<Omit<Restoration["tables"][number], "id" | "name">> {
  if (await store.table(table.record.id)) return { outcome: "there already" };
  try {
    await store.loadTable(table, (staged) => fillFrom(lines, staged));
    return { outcome: "restored" };
  } catch (error) {
    if (error instanceof DamagedLog || error instanceof BadFile) return { outcome: "failed", problem: error.message };
    throw error;
  }
}
