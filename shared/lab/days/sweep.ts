import type { RuleSet } from "./study.js";

/** One rule set for each value of a house rule, and otherwise alike. */
export function sweep(base: RuleSet, rule: string, values: readonly unknown[]): RuleSet[] {
  return values.map((value) => ({
    ...base,
    name: `${rule} ${value}`,
    pack: { ...base.pack, rules: { ...base.pack?.rules, [rule]: value } },
  })) as RuleSet[];
}
