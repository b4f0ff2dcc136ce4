import { type Refusal, refuse } from "../../core/refusal.js";
import { engineVersion } from "../../table/decide.js";
import type { TableState } from "../../table/state.js";
import type { Archive } from "../log/archive.js";
import type { Body, Entry, Spare } from "../log/entry.js";
import { isStep } from "../log/entry.js";
import { actOf, type LogState, spareOf } from "../log/log-state.js";
import { tableAt } from "../replay/timeline.js";
import type { Seat } from "../seat.js";
import type { Rehearsal } from "./rulings.js";

// Undo and redo go strictly in stack order, so the table after either is one that already stood: nothing is decided.

function acts(spares: readonly Spare[] = []): string[] {
  return spares.map(([act]) => act);
}

function reversing(
  target: Entry,
  command: Body["command"],
  spared: readonly Spare[],
  reclaimed: readonly string[],
): Body {
  const dice = { ...(spared.length > 0 && { spared }), ...(reclaimed.length > 0 && { reclaimed }) };
  return { engine: engineVersion, command, events: [], reach: target.reach ?? target.seq, target: target.seq, ...dice };
}

/** The dice of the steps that an entry brought into the game, the earliest last. */
function broughtIn(entry: Entry): Spare[] {
  if (isStep(entry)) return spareOf(entry);
  const [edited, reclaimed] = [new Set(entry.edited), new Set(entry.reclaimed)];
  return (entry.changes ?? [])
    .flatMap(({ address, step }) =>
      step && edited.has(address) && (address === entry.seq || reclaimed.has(actOf(step.command))) ? spareOf(step) : [],
    )
    .reverse();
}

function stoodAfter(archive: Archive, seq: number): Promise<TableState> {
  return tableAt(archive, seq, seq);
}

export async function rehearseUndo(archive: Archive, logState: LogState, seat: Seat): Promise<Rehearsal | Refusal> {
  const target = logState.top > 0 ? await archive.entry(logState.top) : undefined;
  if (seat.role !== "gm" && (target?.seat !== seat.id || logState.seat !== seat.id)) {
    return refuse(
      "forbidden",
      "You can undo only while the newest entry is your own. Flag the entry for the GM instead.",
    );
  }
  if (!target)
    return refuse("invalid", "There is nothing to undo since the session began. Earlier entries can be struck.");
  const body = reversing(target, { type: "undo" }, broughtIn(target), acts(target.spared));
  const links = { under: target.under ?? target.seq - 1, ...(logState.redo > 0 && { over: logState.redo }) };
  return { ok: true, body: { ...body, ...links }, table: await stoodAfter(archive, target.seq - 1) };
}

export async function rehearseRedo(archive: Archive, logState: LogState): Promise<Rehearsal | Refusal> {
  if (logState.redo === 0) return refuse("invalid", "There is nothing to redo.");
  const undo = await archive.entry(logState.redo);
  const target = await archive.entry(undo.target as number);
  const body = reversing(target, { type: "redo" }, target.spared ?? [], acts(undo.spared));
  return {
    ok: true,
    body: { ...body, ...(undo.over && { over: undo.over }) },
    table: await stoodAfter(archive, target.seq),
  };
}
