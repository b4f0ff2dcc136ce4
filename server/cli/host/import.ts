import type { Command } from "commander";
import { printCopy } from "./copied-table.js";
import { type HostFlags, withHostOptions } from "./host-options.js";

async function importLog(
  file: string,
  { url, ...options }: HostFlags & { name?: string; salvage?: boolean },
): Promise<void> {
  const { importTable } = await import("../../../client-sdk/api/transfer.js");
  const { readingFile, uploadOf } = await import("../logs/log-files.js");
  printCopy(await readingFile(file, (bytes) => importTable(url, uploadOf(bytes), options)));
}

export function registerImport(program: Command): void {
  withHostOptions(program.command("import"))
    .description("make a table from an export, and print its id and new links")
    .argument("<file>", "what `manalog export` printed; - is stdin")
    .option("--name <name>", "the table's name (default: the one it had)")
    .option("--salvage", "if the file is damaged, keep the entries before the damage")
    .action(importLog);
}
