import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { registerCharacter } from "./character.js";
import { registerLinks } from "./links.js";
import { registerPlay } from "./play.js";
import { registerServe } from "./serve.js";
import { registerSpells } from "./spells.js";
import { printable } from "./terminal.js";

const program = new Command("manalog")
  .description("Runs tables of Magicka and Mindspace casters, and keeps a log of all they do.")
  .version(manifest.version)
  .showHelpAfterError("(add --help to see how it is used)");

// Each subcommand loads its heavy parts inside its action, so that no command waits for another's.
registerServe(program);
registerPlay(program);
registerSpells(program);
registerCharacter(program);
registerLinks(program);

// A reader such as `head` may stop reading early; that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  const lines = (error instanceof Error ? error.message : String(error)).split("\n");
  process.stderr.write(`manalog: ${lines.map(printable).join("\n")}\n`, () => process.exit(1));
}
