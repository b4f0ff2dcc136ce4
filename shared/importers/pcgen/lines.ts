import { type Refusal, refuse } from "../../core/refusal.js";
import { quoted } from "../../core/review.js";

/** One record of a .pcg file: `TAG:value|TAG:value|TAG:[TAG:value|…]`. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** The tag and value that it begins with. */
  readonly tag: string;
  readonly value: string;
  /** The first value of each tag outside brackets. */
  readonly fields: ReadonlyMap<string, string>;
}

// biome-ignore format: a table
const escapes: Readonly<Record<string, string>> = {
  colon: ":", pipe: "|", nl: " ", cr: " ", lf: " ", lbracket: "[", rbracket: "]", amp: "&",
};
const escaped = new RegExp(`&(${Object.keys(escapes).join("|")});`, "g");

function unescaped(value: string): string {
  return value.replace(escaped, (_, name: string) => escapes[name] as string).trim();
}

function outerParts(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/[[\]|]/g)) {
    if (mark === "[") depth++;
    else if (mark === "]") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      parts.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, text.slice(start)];
}

/** A file's records, by the tag they begin with. */
export function linesByTag(file: string): Map<string, Line[]> {
  const lines = new Map<string, Line[]>();
  for (const [index, text] of file.split(/\r\n?|\n/).entries()) {
    const fields = new Map<string, string>();
    for (const part of outerParts(text)) {
      const colon = part.indexOf(":");
      const tag = part.slice(0, colon).trim();
      if (colon > 0 && !fields.has(tag)) fields.set(tag, unescaped(part.slice(colon + 1)));
    }
    const [first] = fields;
    if (!first) continue;
    const [tag, value] = first;
    const others = lines.get(tag) ?? [];
    others.push({ number: index + 1, text, tag, value, fields });
    lines.set(tag, others);
  }
  return lines;
}

/** Every value of a tag in a line, inside brackets too. */
export function valuesOf(line: Line, tag: string): string[] {
  return Array.from(line.text.matchAll(new RegExp(`[|[]${tag}:([^|\\]]*)`, "g")), (match) => unescaped(match[1] ?? ""));
}

/** The records of a file that begin with a tag. */
export type Lines = (tag: string) => readonly Line[];

const numberFields = { STAT: "SCORE", CLASS: "LEVEL", CLASSABILITIESLEVEL: "HITPOINTS" } as const;

export function badNumber(lines: Lines): Refusal | undefined {
  for (const [tag, field] of Object.entries(numberFields)) {
    const bad = lines(tag).find((line) => !/^\d{1,4}$/.test(line.fields.get(field) ?? ""));
    if (bad) return refuse("invalid", `Line ${bad.number}: ${quoted(bad.value)} needs a whole number as its ${field}.`);
  }
  return undefined;
}

/** A score, a class's level or a level's hit points, once `badNumber` has passed it. */
export function numberIn(line: Line): number {
  return Number(line.fields.get(numberFields[line.tag as keyof typeof numberFields]));
}
