import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { forAll, forGm, someCharacters } from "../../core/fields.js";
import { limits } from "../../core/limits.js";
import { whole } from "../../core/shapes.js";

const group = "Time and notes";

function upToNumber(most: number): z.ZodMiniOptional<z.ZodMiniNumber<number>> {
  return z.optional(z.number().check(z.gte(0), z.lte(most)));
}

export const length = {
  rounds: forAll("Rounds", z.optional(whole(0, 1_000_000_000))),
  minutes: forAll("Minutes", upToNumber(100_000_000)),
  hours: forAll("Hours", upToNumber(limits.amount)),
  days: forAll("Days", upToNumber(limits.amount)),
};

export const timeCommands = [
  command({
    type: "wait",
    title: "Let time pass",
    group,
    sender: "gm",
    does: "Lets their sum pass",
    fields: length,
  }),
  command({
    type: "rest",
    title: "Rest",
    group,
    sender: "gm",
    does: "Lets time pass, in which `who` (everyone, if absent) rests",
    fields: {
      hours: forAll("Hours", z.number().check(z.gt(0), z.lte(limits.amount))),
      who: forGm("Who rests", someCharacters, { names: "others", hint: "Everyone, if nobody is ticked." }),
    },
  }),
] as const;
