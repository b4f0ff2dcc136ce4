import type { CopiedTable } from "../../../client-sdk/api/transfer.js";
import { printable } from "../terminal.js";

/** Prints a new table's id and links, and says on stderr where a salvaged one ends. */
export function printCopy(table: CopiedTable): void {
  console.log(printable(JSON.stringify(table)));
  if (table.salvaged) console.error(printable(`Salvaged up to entry ${table.salvaged.seq}. ${table.salvaged.problem}`));
}
