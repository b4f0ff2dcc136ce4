import * as z from "zod/mini";
import type { HouseRule } from "../../core/book.js";
import { quarters, whole } from "../../core/shapes.js";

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

export const powerPerLevel: HouseRule<number> = {
  name: "powerPerLevel",
  rule: "S2",
  about: "What each caster level counts for in spell power, to the nearest quarter.",
  default: 1,
  shape: quarters,
};

export const levelsPerMindspace: HouseRule<number> = {
  name: "levelsPerMindspace",
  rule: "S3",
  about: "How many caster levels add one to mindspace.",
  default: 3,
  shape: whole(1, 100),
};

export const baseMindspace: HouseRule<number> = {
  name: "baseMindspace",
  rule: "S3",
  about: "What every caster's mindspace has besides Int and levels.",
  default: 0,
  shape: whole(-20, 100),
};

const upkeepActions = ["move", "free", "swift", "standard"] as const;

export const upkeep: HouseRule<(typeof upkeepActions)[number]> = {
  name: "upkeep",
  rule: "S7",
  about: "The action that keeps a conscious spell going for a round.",
  default: "move",
  options: upkeepActions,
  shape: z.enum(upkeepActions),
};

export const interruptionDc: HouseRule<number> = {
  name: "interruptionDc",
  rule: "S10",
  about: "The DC to keep a conscious spell when hurt, before the damage is added.",
  default: 20,
  shape: whole(0, 1000),
};

export const interruptionPerDamage: HouseRule<number> = {
  name: "interruptionPerDamage",
  rule: "S10",
  about: "What each point of damage adds to that DC, to the nearest quarter.",
  default: 1,
  shape: quarters,
};
