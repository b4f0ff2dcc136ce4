import { type Save, saveNames } from "../../core/abilities.js";
import { type Formula, formulaInWords } from "../../core/formula.js";
import type { Element } from "../../core/operations.js";

/** Names what a target rolls to resist: "Reflex DC 18". */
export type Resisting = (save: Save, fixedDc?: number) => string;

/** For whom rules are put into words. What is absent is told in general. */
export interface Voice {
  /** The spell's rounds that are over before a moment counts its first. */
  readonly roundsGone?: number;
  readonly level?: number;
  /** The case that is told. Absent for the one that holds when none is named. */
  readonly variant?: string;
  readonly resisting: Resisting;
  /** What a magic system makes of the elements that are hung. */
  readonly reshape?: (elements: readonly Element[]) => readonly Element[];
}

export function againstDc(dc?: number): Resisting {
  return (save, fixedDc = dc) => (fixedDc === undefined ? saveNames[save] : `${saveNames[save]} DC ${fixedDc}`);
}

export function amountOf(formula: Formula, { level }: Voice): string {
  return formulaInWords(formula, level);
}

/** "1 round", "2d4 rounds", "1 round/level". */
export function counted(formula: Formula, plural: string, voice: Voice): string {
  const amount = amountOf(formula, voice);
  const noun = (number: string): string => `${number} ${number === "1" ? plural.slice(0, -1) : plural}`;
  const [, number, growth] = /^([^/ ]+)(\/[^+]*)$/.exec(amount) ?? [];
  return number ? `${noun(number)}${growth}` : noun(amount);
}

type Parts = readonly (string | false | 0 | undefined)[];

/** The parts that are there. */
export function present(...parts: Parts): string[] {
  return parts.filter((part): part is string => Boolean(part));
}

/** "10 × 2d4 rounds". */
export function lengthOf(
  length: { readonly for: Formula; readonly unit?: string; readonly times?: number },
  voice: Voice,
): string {
  return `${length.times ? `${length.times} × ` : ""}${counted(length.for, length.unit ?? "rounds", voice)}`;
}

/** The words, with whatever qualifies them in brackets. */
export function qualified(words: string, ...asides: Parts): string {
  const said = present(...asides);
  return said.length > 0 ? `${words} (${said.join("; ")})` : words;
}
