import { type Command, InvalidArgumentError } from "commander";
import type { MonsterSearch } from "../../../shared/catalogue/monsters.js";
import { creatureTypes, subtypes } from "../../../shared/core/vocabulary.js";

type Ratings = Pick<MonsterSearch, "crAtLeast" | "crAtMost">;

function parseRatings(text: string): Ratings {
  const ends = text.split("-").map((end) => {
    const [, whole, part = 1] = /^(\d+(?:\.\d+)?)(?:\/([1-9]\d*))?$/.exec(end) ?? [];
    return Number(whole) / Number(part);
  });
  const [crAtLeast = Number.NaN, crAtMost = crAtLeast] = ends;
  if (ends.length > 2 || !(crAtLeast <= crAtMost))
    throw new InvalidArgumentError("Give a rating such as 7 or 1/2, or a range such as 5-8.");
  return { crAtLeast, crAtMost };
}

function parseType(text: string): string {
  const types: readonly string[] = [...creatureTypes, ...subtypes];
  if (!types.includes(text.toLowerCase())) throw new InvalidArgumentError(`The types are ${types.join(", ")}.`);
  return text;
}

export function registerMonsters(program: Command): void {
  program
    .command("monsters")
    .description("look up monsters in the bestiary")
    .argument("[name...]", "a monster's name, or words to search for")
    .option("--type <type>", "only this creature type or subtype", parseType)
    .option("--cr <rating>", "only this challenge rating, or a range such as 5-8", parseRatings)
    .option("--json", "print an array of stat blocks")
    .action(async (words: string[], { type, cr, json }: { type?: string; cr?: Ratings; json?: boolean }) => {
      const { describeMonsters } = await import("./monsters-print.js");
      process.stdout.write(describeMonsters({ name: words.join(" "), type, ...cr }, json));
    });
}
