import type { Command } from "commander";
import { count } from "../../../shared/core/words.js";

async function verifyFile(file: string): Promise<void> {
  const { checkLog } = await import("../../jobs/checking.js");
  const { holdExport } = await import("./held-log.js");
  const { readingFile } = await import("./log-files.js");
  const { withProgress } = await import("../progress.js");
  const log = await readingFile(file, holdExport);
  const { seq, hash, rolls, otherEngine } = await withProgress("Checking", (onProgress) => checkLog(log, onProgress));
  console.log(`Intact: ${count(seq, "entry", "entries")}, ending on ${hash}`);
  console.log(
    `Rolls: ${rolls.proven} proven, ${rolls.unproven} unproven (their seed is not revealed), ${rolls.typed} typed in`,
  );
  if (otherEngine > 0)
    console.log(`Written by another version of the rules, so folded but not decided again: ${otherEngine}`);
}

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("check an export's chain, outcomes and revealed dice, and name the first bad entry")
    .argument("<file>", "what `manalog export` printed; - is stdin")
    .action(verifyFile);
}
