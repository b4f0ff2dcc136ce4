import type { HungElement, Influence } from "../core/character.js";
import { defined } from "../core/records.js";
import { remembering } from "../core/remembering.js";
import { workedOut } from "./collect.js";

/** It is there to be read. */
export function isWords({ type }: HungElement): boolean {
  return type === "note" || type === "affliction";
}

function feltElement(element: HungElement, { level = 0, secret, veiled }: Influence): HungElement[] {
  const { rolled: _rolled, spent: _spent, ...plain } = element;
  if (plain.type === "condition")
    return level < (plain.fromLevel ?? 0) ? [] : [{ type: "condition", name: plain.name }];
  if ((secret || veiled) && isWords(plain)) return [];
  if (secret && (plain.type === "barrier" || plain.type === "moment")) return [];
  if (plain.type === "moment") {
    const frees = plain.stages.some((stage) => stage.do.some(({ type }) => type === "end"));
    const pool = plain.at === "touches" && { pool: workedOut(element, level).left };
    return [{ type: "moment", at: plain.at, ...pool, stages: frees ? [{ do: [{ type: "end", on: "saved" }] }] : [] }];
  }
  const { amount, left } = workedOut(element, level);
  const penalty = "penalty" in plain && plain.penalty;
  return [
    {
      ...plain,
      ...("amount" in plain && plain.amount !== undefined && { amount: penalty ? 0 - amount : amount }),
      ...(left !== Infinity && { pool: left }),
      ...("named" in plain && { named: 0 }),
      ...("check" in plain && { check: undefined }),
    },
  ];
}

/** An influence as its bearer feels it: its numbers, without the caster level or the DCs behind them. */
export const felt = remembering((mark: Influence): Influence => {
  if (!mark.elements && mark.level === undefined) return mark;
  const elements = mark.elements?.flatMap((element) => feltElement(element, mark));
  return defined({ ...mark, elements, level: undefined, keywords: mark.secret ? undefined : mark.keywords });
});
