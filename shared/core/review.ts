import { overLimit } from "./limits.js";
import { type Refusal, refuse } from "./refusal.js";
import { type School, schools } from "./spell.js";
import { list } from "./words.js";

/** What an import shows before anything is sent, a sentence an item. */
export interface Review {
  readonly read: string[];
  readonly guessed: string[];
  readonly leftOut: string[];
}

/** A sheet of thousands of spells with their full descriptions is under half of this. */
export const fileSizeMax = 50_000_000;

export function checkSize(text: string): Refusal | undefined {
  if (text.trim() === "") return refuse("invalid", "The file is empty.");
  return overLimit(text.length, fileSizeMax, "characters in a file");
}

const namesShown = 12;
const quotedLength = 60;

/** Names for a sentence, the tail of a long list as a count. */
export function some(names: readonly string[]): string {
  const hidden = names.length - namesShown;
  return list(hidden > 1 ? [...names.slice(0, namesShown), `${hidden} more`] : names);
}

export function quoted(text: string): string {
  return `"${text.length > quotedLength ? `${text.slice(0, quotedLength)}…` : text}"`;
}

/** A school by its name or a short form: "evo", "Conj.", Foundry's "trs". */
export function schoolNamed(text: string): School | undefined {
  const start = text.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "").replace(/^trs$/, "tra");
  return start.length < 3 ? undefined : schools.find((school) => school.toLowerCase().startsWith(start));
}
