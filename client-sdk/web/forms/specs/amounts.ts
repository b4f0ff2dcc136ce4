import { partsOf } from "../../../../shared/core/formula.js";
import { defined } from "../../../../shared/core/records.js";
import type { Amount, Scaling } from "../../../../shared/core/spell.js";
import type { Notation } from "../field.js";

function termsOf({ flat, each, every = 1, cap }: Scaling = {}, die = ""): string[] {
  const growth = `/${every === 1 ? "level" : `${every} levels`}${cap === undefined ? "" : ` max ${cap}`}`;
  return [...(flat ? [`${flat}${die}`] : []), ...(each ? [`${each}${die}${growth}`] : [])];
}

type Parts = NonNullable<ReturnType<typeof partsOf>>;

function scalingOf(parts: Parts): Scaling | undefined {
  const [fixed, growing] = [parts.filter(({ every }) => !every), parts.filter(({ every }) => every)];
  if (fixed.length > 1 || growing.length > 1) return undefined;
  const { count, every, max } = growing[0] ?? {};
  return defined({
    flat: fixed[0]?.count,
    each: count,
    every: every === 1 ? undefined : every,
    cap: max === Infinity ? undefined : max,
  });
}

function read(line: string): Amount | undefined {
  const parts = partsOf(line);
  if (!parts || parts.some(({ count, after, min }) => count < 0 || after > 0 || min > 0)) return undefined;
  const [thrown, added] = [parts.filter(({ sides }) => sides), parts.filter(({ sides }) => !sides)];
  const [count, bonus, sides] = [scalingOf(thrown), scalingOf(added), thrown[0]?.sides];
  if (!count || !bonus || thrown.some((part) => part.sides !== sides)) return undefined;
  return { ...(sides !== undefined && { dice: { count, sides } }), ...(added.length > 0 && { bonus }) };
}

/** The amounts of `impact` and `buff`, written as the formulas of full rules are. */
export const amountNotation: Notation = {
  write: ({ dice, bonus }: Amount) =>
    [...termsOf(dice?.count, `d${dice?.sides}`), ...termsOf(bonus)].join(" + ") || "0",
  read,
  problem: "Give one size of die and a bonus, such as 1d6/level max 10 or 1d8 + 1/level max 5.",
};
