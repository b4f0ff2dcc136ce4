import { mapped } from "../../core/records.js";
import { bringTo, term, total, type Working } from "../../core/working.js";
import type { Contest } from "../../systems/magic-system.js";

function rollOf({ die, bonus }: Contest, face: number | undefined): Working {
  if (face === undefined) return bonus;
  if (die === "percent") return [term(face, "d%", "E5")];
  if (die !== "times") return [term(face, "d20", "T11"), ...bonus];
  return bringTo(
    [term(face, "d20", "T11")],
    face * total(bonus),
    `× ${total(bonus)}: ${mapped(bonus, ([, label]) => label).join(", ")}`,
    "S12",
    "reading",
  );
}

/** 0 for a contest with no die. */
export function sidesIn({ die }: Contest): number {
  return die === "none" ? 0 : die === "percent" ? 100 : 20;
}

export function judge(
  contest: Contest,
  face: number | undefined,
): { roll: Working; natural: 1 | 20 | undefined; passed: boolean } {
  const { die, dc } = contest;
  const roll = rollOf(contest, face);
  const natural = die === "save" && (face === 1 || face === 20) ? face : undefined;
  const passed = natural ? natural === 20 : die === "percent" ? total(roll) <= total(dc) : total(roll) >= total(dc);
  return { roll, natural, passed };
}
