import { type Command, Option } from "commander";
import type { CharacterOptions } from "../../../shared/importers/character.js";
import { defaultSystem, systemIds } from "../../../shared/systems/systems.js";
import { printable } from "../terminal.js";

export function registerCharacter(program: Command): void {
  program
    .command("character")
    .description("print the character.add command for a Foundry D35E actor or a PCGen file")
    .argument("<file>", "the actor's .json or the .pcg; - is stdin")
    .addOption(
      new Option("--system <system>", "its magic system").choices([...systemIds, "none"]).default(defaultSystem.id),
    )
    .action(async (file: string, options: CharacterOptions) => {
      const { readCharacter } = await import("../../../shared/importers/character.js");
      const { importFile } = await import("./import-file.js");
      const { command } = await importFile(file, (text) => readCharacter(text, options));
      process.stdout.write(`${printable(JSON.stringify(command))}\n`);
    });
}
