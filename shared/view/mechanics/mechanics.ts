import type { Automation } from "../../core/spell.js";
import { capitalised } from "../../core/words.js";

/** A spell, a condition or an attack, as it is read at the table. */
export interface Mechanics {
  readonly name: string;
  /** What it is, in a sentence or two. */
  readonly summary?: string;
  /** The main thing that it does to a sheet, in one line. Empty if it does nothing to one. */
  readonly brief: string;
  /** All of it, in order. A line that goes on from the one before has the same label. */
  readonly lines: readonly { readonly label: string; readonly text: string }[];
  /** Only a spell has these. */
  readonly automation?: Automation;
  readonly leftToTable?: string;
}

/** Leaves out what is empty. */
export function labelled(
  parts: Readonly<Record<string, string | false | undefined | readonly string[]>>,
): Mechanics["lines"] {
  return Object.entries(parts).flatMap(([label, texts]) =>
    [texts || []].flat().map((text) => ({ label, text: capitalised(text) })),
  );
}
