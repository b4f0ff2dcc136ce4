import { type Command, Option } from "commander";
import { systemIds } from "../../../shared/systems/systems.js";
import type { SpellsOptions } from "./spells-options.js";

export function registerSpells(program: Command): void {
  program
    .command("spells")
    .description("look up spells and their prices")
    .argument("[name...]", "a spell's name, or words to search for")
    .option("--json", "print an array of spells")
    .addOption(new Option("--csv", "print a sheet that --from reads back").conflicts("json"))
    .option("--from <sheet>", "the spells of a CSV sheet, in place of the catalogue; - is stdin")
    .addOption(new Option("--system <system>", "whose prices to show").choices(systemIds))
    .option("--class <class>", "only this class's spells, at its prices")
    .option("--level <level>", "its class level (default: 20)")
    .option("--specialty <school>", "a wizard's specialty school")
    .option("--domains <domains>", "a cleric's domains, such as fire,sun")
    .action(async (words: string[], options: SpellsOptions) => {
      const { printSpells } = await import("./spells-print.js");
      await printSpells(words.join(" "), options);
    });
}
