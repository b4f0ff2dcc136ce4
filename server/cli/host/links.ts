import type { Command } from "commander";
import { count } from "../../../shared/core/words.js";
import { printable } from "../terminal.js";
import { type HostFlags, withHostOptions } from "./host-options.js";

async function links(table: string | undefined, { url, key }: HostFlags): Promise<void> {
  const { listTables, recoverGmLink } = await import("../../../client-sdk/api/host.js");
  if (table !== undefined) return console.log(await recoverGmLink(url, table, { key }));
  const tables = await listTables(url, { key });
  for (const { id, name, seq, archived } of tables) {
    console.log(`${id}  ${printable(name)}  (${count(seq, "entry", "entries")}${archived ? ", archived" : ""})`);
  }
  console.error(tables.length > 0 ? "`manalog links ID` gives a table's GM a new link." : "There are no tables yet.");
}

export function registerLinks(program: Command): void {
  withHostOptions(program.command("links"))
    .description("list a running server's tables, or replace a lost GM link")
    .argument("[table]", "the id of the table whose GM needs a new link; the old one stops working")
    .action(links);
}
