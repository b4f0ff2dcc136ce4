import type { Command, Table } from "../../client-sdk/index.js";
import type { Chance } from "../support/chance.js";
import { randomCommand } from "../support/games.js";

/** The character that the player of a random game holds. */
export const played = "mira";

/** Something that this seat might send now. Some are refused, and many would be if they came twice. */
export function moveFor(table: Table, chance: Chance): Command {
  if (table.seat.role === "gm") return randomCommand(table.view, chance);
  return chance.pick<Command>([
    { type: "cast", by: played, spell: "Magic Missile", targets: ["ada"] },
    { type: "cast", by: played, spell: "Shield" },
    { type: "turn.end" },
    { type: "flag", seq: 1 },
    { type: "undo" },
  ]);
}
