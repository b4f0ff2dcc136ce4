import { execFile } from "node:child_process";
import { Readable } from "node:stream";
import { checkLog } from "../../../server/jobs/checking.js";
import { MemoryLog } from "../../../server/store/memory-log.js";
import { digest } from "../../../server/tables/digest.js";
import { exportLines, readExport } from "../../../server/transfer/export-file.js";
import { linesOf } from "../../../server/transfer/lines.js";
import { seal } from "../../../shared/history/log/chain.js";
import { builtCli } from "../../support/build.js";
import { Chance } from "../../support/chance.js";
import { randomCommand } from "../../support/games.js";
import { foe, mira } from "../../support/party.js";
import { newTable, type TestTable } from "../../support/table.js";

export const wizard = { ...mira, name: "Mïra", hp: 400 };
export const ogre = foe("ogre", { name: "Ogre", hp: 900 });
export const missile = { type: "cast", by: "mira", spell: "Magic Missile", targets: ["ogre"] };

export async function randomGame(seed: number, length: number) {
  const [chance, table] = [new Chance(seed), await newTable()];
  while (table.chronicle.seq < length) await table.send(randomCommand(table.view, chance));
  return table;
}

export async function exportOf({ log }: Pick<TestTable, "log">) {
  const lines: string[] = [];
  for await (const line of exportLines(log, await log.head(), "Friday")) lines.push(line);
  return lines;
}

export async function verifyBytes(...chunks: (string | Uint8Array)[]) {
  const log = new MemoryLog();
  await readExport(linesOf(Readable.from(chunks.map((chunk) => Buffer.from(chunk)))), log);
  return { log, ...(await checkLog(log, () => {})) };
}

export const verifyLines = (lines: readonly string[]) => verifyBytes(lines.join("\n"));

/** The export of a log in which one entry was changed and every hash was then worked out again. */
export async function forged(table: TestTable, seq: number, change: (entry: any) => void) {
  const log = new MemoryLog();
  let previous = "";
  for (const line of table.log.lines) {
    const { hash: _, ...record } = JSON.parse(line);
    if (record.seq === seq) change(record);
    const sealed = seal(record, previous, digest);
    log.lines.push(sealed.line);
    previous = sealed.hash;
  }
  return exportOf({ log });
}

export async function manalog(args: string[], input: string | Uint8Array = "") {
  const cli = await builtCli();
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [cli, ...args], { maxBuffer: 1e8 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin!.on("error", () => {}).end(input);
  });
}
