import * as z from "zod/mini";
import type { HouseRule } from "../../core/book.js";
import { quarters, whole } from "../../core/shapes.js";

export const costs: HouseRule<readonly number[]> = {
  name: "costs",
  rule: "M7",
  about: "What a spell of each level, 0 to 9, costs.",
  default: [1, 3, 6, 10, 15, 21, 28, 36, 45, 55],
  shape: z.array(whole(0, 10_000)).check(z.length(10)),
};

export const sustains: HouseRule<readonly number[]> = {
  name: "sustains",
  rule: "M8",
  about: "The base sustain of each spell level, 0 to 9, to the nearest quarter. Level 0 is never sustained.",
  default: [0, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6],
  shape: z.array(quarters).check(z.length(10)),
};

export const tapPerLevel: HouseRule<number> = {
  name: "tapPerLevel",
  rule: "M2",
  about: "Base tap for each class level. The sustain limit and both strain conditions follow it.",
  default: 1,
  shape: quarters,
};

export const sustainLimit: HouseRule<"tap" | "none"> = {
  name: "sustainLimit",
  rule: "M9",
  about: "Whether total sustain may exceed the base tap.",
  default: "tap",
  options: ["tap", "none"],
  shape: z.enum(["tap", "none"]),
};

export const waivedCost: HouseRule<"free" | "strains"> = {
  name: "waivedCost",
  rule: "M10",
  about: "Whether the cost that a cleric does not pay still counts towards strain.",
  default: "free",
  options: ["free", "strains"],
  shape: z.enum(["free", "strains"]),
};
