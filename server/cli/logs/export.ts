import type { Command } from "commander";

async function exportLog(link: string, { csv, output }: { csv?: boolean; output?: string }): Promise<void> {
  const { exportTable } = await import("../../../client-sdk/api/transfer.js");
  const { downloaded, writeOut } = await import("./log-files.js");
  const { withProgress } = await import("../progress.js");
  const { body, problem } = await withProgress("Exporting", (onProgress) => exportTable(link, { onProgress }));
  const bytes = downloaded(body);
  await writeOut(csv ? (await import("./log-csv.js")).csvOf(bytes) : bytes, output, () => problem);
}

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("print a table's whole log as JSON lines")
    .argument("<link>", "the GM's link")
    .option("--csv", "print it as a spreadsheet instead, for reading; that cannot be imported")
    .option("-o, --output <file>", "write a file instead of printing")
    .action(exportLog);
}
