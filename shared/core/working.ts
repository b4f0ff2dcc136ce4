/** Where a step's authority lies: a rule text (or 3.5 itself), our reading of a gap, or this table's house rule. */
export type Basis = "text" | "reading" | "house";

/** One step of a sum. A tuple, because the log stores millions of them; a missing basis is `text`. */
export type Term = readonly [amount: number, label: string, rule: string, basis?: Basis];

/** A number is the sum of its working, so the two cannot disagree. */
export type Working = readonly Term[];

export function term(amount: number, label: string, rule: string, basis: Basis = "text"): Term {
  // `+ 0` turns -0 into 0, which is what the log would read back.
  return basis === "text" ? [amount + 0, label, rule] : [amount + 0, label, rule, basis];
}

export function total(working: Working): number {
  let sum = 0;
  for (const step of working) sum += step[0];
  return sum;
}

/** Adds a step, unless it changes nothing. */
export function plus(working: Working, amount: number, label: string, rule: string, basis?: Basis): Working {
  return amount === 0 ? working : [...working, term(amount, label, rule, basis)];
}

/** Adds the step that brings the sum to `value`: how halving, rounding and limits show themselves. */
export function bringTo(working: Working, value: number, label: string, rule: string, basis?: Basis): Working {
  return plus(working, value - total(working), label, rule, basis);
}

export function atLeast(working: Working, least: number, label: string, rule: string, basis?: Basis): Working {
  return bringTo(working, Math.max(least, total(working)), label, rule, basis);
}

/** A sheet's numbers, each with its working, among plain facts. */
export interface Figures {
  readonly [name: string]: Working | Figures | string | boolean;
}
