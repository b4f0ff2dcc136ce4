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

export const resist: HouseRule<"opposed" | "compare"> = {
  name: "resist",
  rule: "S12",
  about: "Whether a spell is resisted by opposed d20 rolls, or by comparing spell power with the target's bare power.",
  default: "opposed",
  options: ["opposed", "compare"],
  shape: z.enum(["opposed", "compare"]),
};
