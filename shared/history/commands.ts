import type { Move } from "../table/commands.js";

interface Grounds {
  readonly reason?: string;
  /** What becomes of later commands that the ruling makes illegal. Without it the ruling is refused. */
  readonly onConflict?: "drop" | "keep";
  /** Go ahead although a newer engine decides some untouched commands differently. */
  readonly onDrift?: "accept";
}

export type Strike = { readonly type: "strike"; readonly seq: number } & Grounds;
export type Insert = { readonly type: "insert"; readonly before: number; readonly command: Move } & Grounds;
/** A ruling may be amended into another ruling. */
export type Amend = { readonly type: "amend"; readonly seq: number; readonly command: Move | Ruling } & Grounds;
export type Ruling = Strike | Amend | Insert;
export type Reversal = { readonly type: "undo" } | { readonly type: "redo" };

export type Command = Move | Ruling | Reversal;

export function isRuling(command: Command): command is Ruling {
  return command.type === "strike" || command.type === "amend" || command.type === "insert";
}

export function isMove(command: Command): command is Move {
  return !isRuling(command) && command.type !== "undo" && command.type !== "redo";
}
