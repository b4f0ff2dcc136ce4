import { type Command, Option } from "commander";
import type { CharacterOptions } from "../../../shared/importers/character.js";
import { defaultSystem, systemIds } from "../../../shared/systems/systems.js";

export function registerCharacter(program: Command): void {
  program
    .command("character")
    .description("print a character.add command for each character of a Foundry D35E actor or pack, or a PCGen file")
    .argument("<files...>", "an actor's .json, a pack's .db or a .pcg; - is stdin")
    .addOption(
      new Option("--system <system>", "its magic system").choices([...systemIds, "none"]).default(defaultSystem.id),
    )
    .action(async (files: string[], options: CharacterOptions) => {
      const { printCharacters } = await import("./character-print.js");
      await printCharacters(files, options);
    });
}
