import { openBestiary } from "../../../shared/content/creatures/open-bestiary.js";
import { type CharacterOptions, readCharacters } from "../../../shared/importers/character.js";
import { printable } from "../terminal.js";
import { importFile, printReview } from "./import-file.js";

/** Nothing goes to stdout until every file has been read. */
export async function printCharacters(files: readonly string[], { system }: CharacterOptions): Promise<void> {
  const bestiary = openBestiary();
  const seated: Record<string, string> = {};
  const lines: string[] = [];
  for (const file of files) {
    const { characters, leftOut } = await importFile(file, (text) =>
      readCharacters(text, { system, bestiary, seated }),
    );
    for (const { command, ...review } of characters) {
      printReview(review);
      seated[command.id] = command.name;
      lines.push(`${printable(JSON.stringify(command))}\n`);
    }
    printReview({ read: [], guessed: [], leftOut: [...leftOut] });
  }
  process.stdout.write(lines.join(""));
}
