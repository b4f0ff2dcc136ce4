import * as z from "zod/mini";
import type { Command } from "./command.js";

/** What a command's sender knew of the table. A command without it is played whenever it comes. */
export const timingShape = z.object({
  /** The seq that the sender's view showed, or that of its own last command. */
  seen: z.int().check(z.gte(0)),
  /** Allow nothing for a change that was still on its way to the sender: for one that waited for a connection. */
  strict: z.optional(z.boolean()),
  /** The sender asks only whether it was stored already. */
  cancelled: z.optional(z.boolean()),
});

export type Timing = z.output<typeof timingShape>;

/** None of these acts on anyone in play, and none may move the turn, the encounter or the clock. */
const timeless: ReadonlySet<Command["type"]> = new Set([
  "note",
  "flag",
  "flag.resolve",
  "character.propose",
  "character.decline",
  "spell.define",
  "spell.restore",
  "class.define",
  "class.withdraw",
  "pack.load",
  "condition.define",
  "condition.withdraw",
  "monster.define",
  "monster.restore",
  "encounter.prepare",
  "encounter.discard",
]);

export function canGoStale(type: Command["type"]): boolean {
  return !timeless.has(type);
}
