import { capitalised } from "../../../shared/core/words.js";

const rollNames: Readonly<Record<string, string>> = {
  counter: "Dispel check",
  power: "Spell power",
  tiebreak: "Roll-off",
};

/** "save:mira#2" is "Save, Mira (2)". */
export function rollLabel(purpose: string, nameOf: (id: string) => string): string {
  const [, kind = "", whose, again] = /^([^:#+]*)(?::([^#+]+))?(?:#(\d+))?/.exec(purpose) ?? [];
  // A dispel check is named after the effect that it is made against.
  const who = whose && kind !== "dispel" ? `, ${nameOf(whose)}` : "";
  return `${rollNames[kind] ?? capitalised(kind)}${who}${again ? ` (${again})` : ""}`;
}
