import { type Command, InvalidArgumentError } from "commander";
import type { Reader } from "../../../shared/view/reader.js";
import { printable } from "../terminal.js";

function seqOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It is an entry's number, or 0 for the empty table.");
}

async function* storyText(reader: Reader): AsyncGenerator<string> {
  const { story, storyLine } = await import("../../../shared/view/story/story.js");
  for await (const page of story(reader)) yield page.map((told) => `${printable(storyLine(told))}\n`).join("");
}

async function replay(file: string, { at, json }: { at?: number; json?: boolean }): Promise<void> {
  const { holdExport, readerOf } = await import("./held-log.js");
  const { readingFile, writeOut } = await import("./log-files.js");
  const reader = await readerOf(await readingFile(file, holdExport), at);
  if (!json) return writeOut(storyText(reader));
  const { sightOf } = await import("../../../shared/view/visibility/sight.js");
  const { viewOf } = await import("../../../shared/view/sheet/view.js");
  console.log(printable(JSON.stringify(viewOf(sightOf(reader.present, reader.head, reader.seat)))));
}

export function registerReplay(program: Command): void {
  program
    .command("replay")
    .description("tell an export as a story, or print its view")
    .argument("<file>", "what `manalog export` printed; - is stdin")
    .option("--at <seq>", "stop after this entry, as the table stood then", seqOf)
    .option("--json", "print the view instead of the story")
    .action(replay);
}
