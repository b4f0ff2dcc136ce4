import * as z from "zod/mini";
import type { HouseRule } from "./book.js";

const hours = z.number().check(z.gt(0), z.lte(24 * 30));

export const shortRestHours: HouseRule<number> = {
  name: "shortRestHours",
  rule: "M11",
  about: "Hours of rest that ease heavy strain.",
  default: 1,
  shape: hours,
};

export const longRestHours: HouseRule<number> = {
  name: "longRestHours",
  rule: "M11",
  about: "Hours of rest that heal wounds and clear all strain and usage.",
  default: 8,
  shape: hours,
};
