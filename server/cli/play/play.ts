import type { Command } from "commander";

export function registerPlay(program: Command): void {
  program
    .command("play")
    .description("run a file of commands as the GM of a fresh table, and print each reply and view")
    .argument("<file>", "JSON lines, one command on each; - is stdin")
    .option("--seed <text>", "roll the same dice each time")
    .action(async (file: string, { seed }: { seed?: string }) => {
      const { playFile } = await import("./play-file.js");
      await playFile(file, seed);
    });
}
