import { allowCompiling } from "../../../shared/core/compiling.js";
import { count } from "../../../shared/core/words.js";
import type { Intact } from "../../../shared/history/replay/verify.js";
import { checkLog } from "../../jobs/checking.js";
import { isBackupLine, readBackup } from "../../transfer/backup-file.js";
import { readExport } from "../../transfer/export-file.js";
import { linesOf } from "../../transfer/lines.js";
import { ScratchLog } from "../../transfer/scratch-log.js";
import { withProgress } from "../progress.js";
import { printable } from "../terminal.js";
import { readingFile } from "./log-files.js";

function summaryOf({ seq, hash }: Intact): string {
  return `Intact: ${count(seq, "entry", "entries")}, ending on ${hash}`;
}

async function verifyExport(log: ScratchLog): Promise<void> {
  const intact = await withProgress("Checking", (onProgress) => checkLog(log, onProgress));
  const { rolls, otherEngine } = intact;
  console.log(summaryOf(intact));
  console.log(
    `Rolls: ${rolls.proven} proven, ${rolls.unproven} unproven (their seed is not revealed), ${rolls.typed} typed in`,
  );
  if (otherEngine > 0)
    console.log(`Written by another version of the rules, so folded but not decided again: ${otherEngine}`);
}

async function verdictOn(lines: AsyncIterator<string>): Promise<{ readonly ok: boolean; readonly words: string }> {
  const log = new ScratchLog();
  try {
    await readExport(lines, log);
    return { ok: true, words: summaryOf(await checkLog(log, () => {})) };
  } catch (error) {
    return { ok: false, words: (error as Error).message };
  } finally {
    log.close();
  }
}

/** Takes in an export, or checks each table of a backup. The first line says which it is. */
async function read(bytes: AsyncIterable<Uint8Array>): Promise<() => Promise<void>> {
  const rest = linesOf(bytes, { clip: true });
  const first = await rest.next();
  const lines = (async function* (): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    yield* rest;
  })();
  if (first.done || !isBackupLine(first.value)) {
    const log = new ScratchLog();
    await readExport(lines, log);
    return () => verifyExport(log);
  }
  const { tables, problem } = await readBackup(lines, (_, exported) => verdictOn(exported));
  return async () => {
    for (const { id, name, words } of tables) console.log(printable(`${id}  ${name}: ${words}`));
    const faults = tables.filter(({ ok }) => !ok).map(({ id, words }) => `Table ${id}: ${words}`);
    if (problem) faults.push(problem);
    if (faults.length > 0) throw new Error(faults.join("\n"));
    console.log(`The backup is intact, and holds ${count(tables.length, "table", "tables")}.`);
  };
}

export async function verifyFile(file: string): Promise<void> {
  allowCompiling();
  // The rest waits until the reading's progress bar is gone.
  const finish = await readingFile(file, read);
  await finish();
}
