import * as z from "zod/mini";
import { type Book, type HouseRule, ruleValue } from "../../core/book.js";
import { longRestHours, shortRestHours } from "../../core/rest-times.js";
import { systems } from "../../systems/systems.js";

export const dice: HouseRule<"server" | "table"> = {
  name: "dice",
  rule: "T11",
  about: "Whether the server rolls saves and Concentration checks at once, or they wait for dice thrown on the table.",
  default: "server",
  options: ["server", "table"],
  shape: z.enum(["server", "table"]),
};

const playerRolls: HouseRule<boolean> = {
  name: "playerRolls",
  rule: "T11",
  about: "Whether players may type in their own characters' rolls. They always may when the table rolls its own dice.",
  default: false,
  options: [false, true],
  shape: z.boolean(),
};

export const playerHitPoints: HouseRule<boolean> = {
  name: "playerHitPoints",
  rule: "T7",
  about: "Whether players may take hit points from their own characters, and give them back.",
  default: true,
  options: [true, false],
  shape: z.boolean(),
};

export const dying: HouseRule<"bleed" | "still"> = {
  name: "dying",
  rule: "E5",
  about: "Whether the dying lose a hit point each round until they are stable.",
  default: "bleed",
  options: ["bleed", "still"],
  shape: z.enum(["bleed", "still"]),
};

export const houseRules: readonly HouseRule[] = [
  dice,
  playerRolls,
  playerHitPoints,
  dying,
  shortRestHours,
  longRestHours,
  ...systems.flatMap((system) => system.houseRules),
];

export function playersMayRoll(book: Book): boolean {
  return ruleValue(book, playerRolls) || ruleValue(book, dice) === "table";
}
