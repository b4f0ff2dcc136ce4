import * as z from "zod/mini";
import type { HouseRule } from "../../core/book.js";

export const subconsciousPower: HouseRule<"written" | "mental"> = {
  name: "subconsciousPower",
  rule: "S2",
  about: "Whether Int caps conscious power, as written, or mental power, so that subconscious is never the stronger.",
  default: "written",
  options: ["written", "mental"],
  shape: z.enum(["written", "mental"]),
};

export const resist: HouseRule<"scaled" | "opposed" | "compare"> = {
  name: "resist",
  rule: "S12",
  about:
    "Whether each side's d20 is multiplied by its figure, or added to it, or spell power is compared with the target's bare power.",
  default: "scaled",
  options: ["scaled", "opposed", "compare"],
  shape: z.enum(["scaled", "opposed", "compare"]),
};

export const magicItems: HouseRule<boolean> = {
  name: "magicItems",
  rule: "E9",
  about: "Whether a Mindspace caster may use wands, scrolls and potions.",
  default: false,
  options: [false, true],
  shape: z.boolean(),
};
