import type { Command } from "commander";
import { printable } from "../terminal.js";
import { type HostFlags, withHostOptions } from "./host-options.js";

async function restore(file: string, { url, ...options }: HostFlags & { salvage?: boolean }): Promise<void> {
  const { restoreBackup } = await import("../../../client-sdk/api/transfer.js");
  const { readingFile, uploadOf } = await import("../logs/log-files.js");
  const { tables, problem } = await readingFile(file, (bytes) => restoreBackup(url, uploadOf(bytes), options));
  for (const { id, name, outcome, seq, problem = "" } of tables) {
    console.log(
      printable(`${id}  ${name}: ${outcome}${seq === undefined ? "" : ` up to entry ${seq}`}. ${problem}`.trim()),
    );
  }
  if (problem) throw new Error(problem);
  if (tables.some(({ outcome }) => outcome === "failed"))
    throw new Error("Not every table could be restored. --salvage keeps a damaged one up to its last good entry.");
  if (tables.length === 0) console.log("The backup holds no tables.");
}

export function registerRestore(program: Command): void {
  withHostOptions(program.command("restore"))
    .description("bring back the tables of a backup that a running server lacks; their old links work again")
    .argument("<file>", "what `manalog backup` saved; - is stdin")
    .option("--salvage", "bring a damaged table back up to its last good entry")
    .action(restore);
}
