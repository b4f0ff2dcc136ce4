import { dequal } from "dequal/lite";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import type { Move } from "../../table/commands.js";
import { isRuling, type Ruling } from "../commands.js";
import { rollsPassedOn } from "../dice/spares.js";
import type { Archive } from "../log/archive.js";
import { anchorOf, byPlace, type Entry, type Place, type Slot, type Step } from "../log/entry.js";
import type { Wanted } from "../replay/review.js";
import { slotAt, stretches, undoneBy } from "../replay/timeline.js";

/** What a ruling wants in one slot, before anything is decided again. */
export interface Edit {
  readonly address: number;
  readonly place: Place;
  readonly to: (Wanted & Partial<Pick<Step, "engine">>) | null;
  /** The ruling's own new command, whose refusal is the ruling's. */
  readonly fresh?: boolean;
  /** A command that was dropped with the one being restored. It stays out if it still does not work. */
  readonly optional?: boolean;
}

export interface RulingContext {
  readonly archive: Archive;
  readonly head: number;
  readonly seat: string;
}

const untouchable = refuse("invalid", "The close of a session reveals its dice, so no ruling can touch it.");

function noEntry(seq: number, head: number): Refusal | undefined {
  return seq > head ? refuse("invalid", `There is no entry ${seq}; the log ends at ${head}.`) : undefined;
}

async function entryToRuleOn({ archive, head }: RulingContext, seq: number): Promise<Entry | Refusal> {
  const missing = noEntry(seq, head);
  if (missing) return missing;
  const entry = await archive.entry(seq);
  const { type } = entry.command;
  if (type === "session.close") return untouchable;
  if (type === "undo" || type === "redo")
    return refuse(
      "invalid",
      `Entry ${seq} is ${type === "undo" ? "an undo" : "a redo"}. Rule on entry ${entry.target} instead, or insert it again.`,
    );
  const undo = undoneBy(await archive.revisions(seq, head)).get(seq);
  return undo === undefined
    ? entry
    : refuse("invalid", `Entry ${seq} was undone by entry ${undo}, so there is nothing to rule on.`);
}

/** A struck step is still on record, in the version before the ruling that took it out. */
async function struckFrom(
  { archive, head }: RulingContext,
  entry: Entry,
): Promise<{ readonly step: Step; readonly ruling: Entry } | undefined> {
  const revisions = await archive.revisions(entry.seq, head);
  const undone = undoneBy(revisions);
  for (const [seq, reach, target] of revisions.toReversed()) {
    if (target !== 0 || reach > entry.seq || undone.has(seq)) continue;
    const step = (await slotAt(archive, entry, seq - 1))?.step;
    if (step) return { step, ruling: await archive.entry(seq) };
  }
  return undefined;
}

/** The later commands that a ruling dropped, and that are still out. */
async function droppedBy({ archive, head }: RulingContext, ruling: Entry, after: Slot): Promise<Edit[]> {
  const conflicts = new Set(ruling.conflicts);
  const dropped = (ruling.changes ?? []).filter(
    (slot) => !slot.step && conflicts.has(slot.address) && byPlace(slot, after) > 0,
  );
  const [before, now] = [await stepsIn(archive, dropped, ruling.seq - 1), await stepsIn(archive, dropped, head)];
  return dropped.flatMap(({ address, place }) => {
    const to = before.get(address);
    return to && !now.get(address) ? [{ address, place, to, optional: true }] : [];
  });
}

/** What some slots held when `asOf` was the head, by address, in one pass over the log. */
export async function stepsIn(
  archive: Archive,
  slots: readonly Slot[],
  asOf: number,
): Promise<Map<number, Step | null>> {
  const steps = new Map<number, Step | null>(slots.map(({ address }) => [address, null]));
  const anchors = slots.map(anchorOf).sort((a, b) => a - b);
  for await (const stretch of stretches(archive, (anchors[0] ?? 1) - 1, anchors.at(-1) ?? 0, asOf))
    for (const { address, step } of stretch.slots) if (steps.has(address)) steps.set(address, step);
  return steps;
}

/** Puts back what a ruling changed as a conflict and, last, on purpose. The rest follows from deciding again. */
async function reversal({ archive, head }: RulingContext, ruling: Entry): Promise<Edit[] | Refusal> {
  const onPurpose = new Set(ruling.edited);
  const changes = new Map(ruling.changes?.map((slot) => [slot.address, slot]));
  const conflicts = ruling.conflicts?.filter((address) => !onPurpose.has(address)) ?? [];
  const left = [...conflicts, ...(ruling.edited ?? [])].flatMap((address) => changes.get(address) ?? []);
  const [before, now] = [await stepsIn(archive, left, ruling.seq - 1), await stepsIn(archive, left, head)];
  const edits: Edit[] = [];
  for (const { address, place, step } of left) {
    if (dequal(now.get(address)?.command, step?.command))
      edits.push({ address, place, to: before.get(address) ?? null });
    else if (onPurpose.has(address))
      return refuse(
        "invalid",
        `Entry ${address} has been ruled on again since entry ${ruling.seq}. Rule on it directly.`,
      );
  }
  return edits;
}

async function amendment(context: RulingContext, entry: Entry, command: Move | Ruling): Promise<Edit[] | Refusal> {
  if (isRuling(command)) {
    if (!isRuling(entry.command))
      return refuse("invalid", `Entry ${entry.seq} is not a ruling, so it cannot be amended into one.`);
    const [back, forth] = [await reversal(context, entry), await editsFor(context, command)];
    return isRefusal(back) ? back : isRefusal(forth) ? forth : [...back, ...forth];
  }
  if (command.type === "session.close") return untouchable;
  const slot = await slotAt(context.archive, entry, context.head);
  // A strike or an amendment has no slot of its own: the new command is meant for the entry it ruled on.
  if (!slot) return editsFor(context, { type: "amend", seq: entry.edited?.at(-1) ?? 0, command });
  const struck = slot.step ? undefined : await struckFrom(context, entry);
  const last = slot.step ?? struck?.step;
  const to = { command, seat: slot.step?.seat ?? entry.seat, rolls: last && rollsPassedOn(last, command) };
  const dropped = struck ? await droppedBy(context, struck.ruling, slot) : [];
  return [...dropped, { address: slot.address, place: slot.place, to, fresh: true }];
}

/** Later edits of the same address win. */
export async function editsFor(context: RulingContext, ruling: Ruling): Promise<Edit[] | Refusal> {
  const { archive, head, seat } = context;
  if (ruling.type === "insert") {
    const { before, command } = ruling;
    const refusal = command.type === "session.close" ? untouchable : noEntry(before, head);
    if (refusal) return refusal;
    const place = (await slotAt(archive, await archive.entry(before), head))?.place ?? [before];
    return [{ address: head + 1, place: [...place, head + 1], to: { command, seat }, fresh: true }];
  }
  const entry = await entryToRuleOn(context, ruling.seq);
  if (isRefusal(entry)) return entry;
  if (ruling.type === "amend") return amendment(context, entry, ruling.command);
  const slot = await slotAt(archive, entry, head);
  if (!slot) return reversal(context, entry);
  return slot.step
    ? [{ address: slot.address, place: slot.place, to: null }]
    : refuse("invalid", `Entry ${entry.seq} is already struck.`);
}
