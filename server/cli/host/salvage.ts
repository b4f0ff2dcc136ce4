import type { Command } from "commander";
import { printCopy } from "./copied-table.js";
import { type HostFlags, withHostOptions } from "./host-options.js";

async function salvage(table: string, { url, key }: HostFlags): Promise<void> {
  const { salvageTable } = await import("../../../client-sdk/api/transfer.js");
  const copy = await salvageTable(url, table, { key });
  printCopy(copy);
  if (!copy.salvaged) console.error("Nothing was damaged, so the copy is whole.");
}

export function registerSalvage(program: Command): void {
  withHostOptions(program.command("salvage"))
    .description("copy a damaged table up to its last good entry, and print the copy's id and new links")
    .argument("<table>", "the table's id, which `manalog links` lists; the table is left as it is")
    .action(salvage);
}
