import * as z from "zod/mini";
import { type CommandDeclaration, type CommandOf, command } from "../core/command.js";
import { announce, forAll, forGm } from "../core/fields.js";
import { entryNumber, line } from "../core/shapes.js";
import type { Move } from "../table/commands.js";

const group = "Rulings";
const seq = forAll("Entry", entryNumber);
const ruled = forGm("Command", z.unknown());
const grounds = {
  reason: forGm("Reason", z.optional(line)),
  announce,
  onConflict: forGm("Later commands that no longer work", z.optional(z.enum(["drop", "keep"]))),
  // Programs may send it. It changes nothing: a ruling asks no question about an upgrade.
  onDrift: forGm("Changed rules", z.optional(z.literal("accept"))),
};

const undo = command({
  type: "undo",
  title: "Undo",
  group,
  sender: "player",
  does: "Reverses the newest entry still in effect. A player may undo only their own, while it is the newest",
  fields: {},
});
const redo = command({
  type: "redo",
  title: "Redo",
  group,
  sender: "gm",
  does: "Brings back what was last undone",
  fields: {},
});
const strike = command({
  type: "strike",
  title: "Strike an entry",
  group,
  sender: "gm",
  does: "Rules that an entry never happened",
  fields: { seq, ...grounds },
});
const amend = command({
  type: "amend",
  title: "Amend an entry",
  group,
  sender: "gm",
  does: "Rules that it was another command",
  fields: { seq, command: ruled, ...grounds },
});
const insert = command({
  type: "insert",
  title: "Insert an entry",
  group,
  sender: "gm",
  does: "Rules that a command came before it",
  fields: { before: seq, command: ruled, ...grounds },
});

/** The commands that change the past. */
export const revisionDeclarations = [undo, redo, strike, amend, insert] as readonly CommandDeclaration[];

export type Strike = Omit<CommandOf<typeof strike>, "rolls">;
export type Insert = Omit<CommandOf<typeof insert>, "rolls" | "command"> & { readonly command: Move };
/** A ruling may be amended into another ruling. */
export type Amend = Omit<CommandOf<typeof amend>, "rolls" | "command"> & { readonly command: Move | Ruling };

export type Ruling = Strike | Amend | Insert;
export type Reversal = { readonly type: "undo" } | { readonly type: "redo" };

export type Command = Move | Ruling | Reversal;

export function isRuling(command: Command): command is Ruling {
  return command.type === "strike" || command.type === "amend" || command.type === "insert";
}

export function isMove(command: Command): command is Move {
  return !isRuling(command) && command.type !== "undo" && command.type !== "redo";
}
