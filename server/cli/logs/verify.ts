import type { Command } from "commander";

export function registerVerify(program: Command): void {
  program
    .command("verify")
    .description("check the chain, outcomes and revealed dice of an export or a backup, and name the first bad entry")
    .argument("<file>", "what `manalog export` or `manalog backup` saved; - is stdin")
    .action(async (file: string) => (await import("./verify-file.js")).verifyFile(file));
}
