import type { Entry, Spare } from "./entry.js";
import type { Header } from "./header.js";

/** What the log knows about itself, as against the game. It folds entry by entry, and no ruling reaches it. */
export interface LogState {
  readonly seq: number;
  readonly hash: string;
  /** The seat that sent the newest entry. */
  readonly seat: string;
  /** The newest entry still in effect; 0 for none. The rest of the stack is linked through the entries. */
  readonly top: number;
  /** The newest undo that can be redone; 0 for none. */
  readonly redo: number;
  readonly spares: readonly Spare[];
  readonly seed: { readonly number: number; readonly hash: string };
}

export const sparesKept = 200;

export function newLogState({ hash, commits }: Header): LogState {
  return { seq: 0, hash, seat: "", top: 0, redo: 0, spares: [], seed: { number: 0, hash: commits } };
}

function sparesAfter({ spares }: LogState, { spared, reclaimed }: Entry): readonly Spare[] {
  if (!spared && !reclaimed) return spares;
  const left = [...spares];
  for (const act of reclaimed ?? []) {
    const at = left.findLastIndex(([other]) => other === act);
    if (at >= 0) left.splice(at, 1);
  }
  return [...left, ...(spared ?? [])].slice(-sparesKept);
}

export function foldLogState(logState: LogState, entry: Entry): LogState {
  const { seq, hash, seat, commits } = entry;
  const { type } = entry.command;
  // Undo stops at the close of a session, whose seed is out.
  const top = type === "undo" ? entry.under : type === "redo" ? entry.target : type === "session.close" ? 0 : seq;
  const redo = type === "undo" ? seq : type === "redo" ? entry.over : 0;
  const seed = commits ? { number: logState.seed.number + 1, hash: commits } : logState.seed;
  return { seq, hash, seat, top: top ?? 0, redo: redo ?? 0, spares: sparesAfter(logState, entry), seed };
}
