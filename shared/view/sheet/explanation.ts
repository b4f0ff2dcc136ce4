import { type Basis, total, type Working } from "../../core/working.js";

export interface ExplanationStep {
  readonly amount: number;
  readonly label: string;
  /** Such as `M7`; the pages on each system define them. */
  readonly rule: string;
  readonly basis: Basis;
}

export interface Explanation {
  readonly label: string;
  readonly value: number;
  /** "Fireball 7 = 10 (level 3) - 3 (Evocation specialist, level 6)" */
  readonly text: string;
  /** Their amounts add up to `value`. */
  readonly steps: readonly ExplanationStep[];
}

export function explanationOf(label: string, working: Working): Explanation {
  const steps = working.map(([amount, name, rule, basis = "text"]) => ({ amount, label: name, rule, basis }));
  const sum = steps.map(({ amount, label: name, basis }, index) => {
    const figure = index === 0 ? String(amount) : `${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`;
    return `${figure} (${name}${basis === "house" ? ", house rule" : ""})`;
  });
  const value = total(working);
  return { label, value, text: sum.length === 0 ? `${label} ${value}` : `${label} ${value} = ${sum.join(" ")}`, steps };
}
