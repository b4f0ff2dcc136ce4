import type { Throw } from "../../core/dice.js";
import type { Refusal } from "../../core/refusal.js";
import type { Move } from "../../table/commands.js";
import { engineVersion } from "../../table/engine-version.js";
import { evolveStep } from "../../table/evolve.js";
import { actorOf, findCharacter, type TableState } from "../../table/state.js";
import { DamagedLog } from "../log/chain.js";
import { anchorOf, type Slot, type Step } from "../log/entry.js";
import { stillFits } from "./fit.js";
import { sameOutcome, sameWording } from "./outcome.js";
import { namesFor, type Played, playStep } from "./steps.js";
import { foldSlot, type Moment } from "./timeline.js";

/** What is to be decided in a slot. */
export type Wanted = Pick<Step, "command" | "seat" | "rolls" | "kept">;

/** Decides a command at a place in the past. One that is kept, with nothing left to act on, does nothing. */
export function playIn(table: TableState, slot: Slot, wanted: Wanted, throwDice: Throw): Played | Refusal {
  const played = attempt(table, slot, wanted, throwDice);
  const { command, seat, rolls, kept } = wanted;
  if (played.ok || !kept) return played;
  const names = namesFor(table, table, command, []);
  const step = { seat, engine: engineVersion, command, ...(rolls && { rolls }), events: [], ...names, kept };
  return { ok: true, step, table: evolveStep(table, []) };
}

function attempt(table: TableState, slot: Slot, wanted: Wanted, throwDice: Throw): Played | Refusal {
  const { command, seat, rolls, kept } = wanted;
  return playStep(table, { command, address: slot.address, anchor: anchorOf(slot), seat, rolls, kept, throwDice });
}

/** The table after a recorded step, if a new decision came to the same. It holds the record's labels, as any fold will. */
export function confirmed(before: TableState, slot: Slot, played: Played | Refusal): TableState | undefined {
  if (!played.ok || !slot.step) return undefined;
  if (sameWording(played.step, slot.step)) return played.table;
  return sameOutcome(played.step, slot.step) ? foldSlot(before, slot) : undefined;
}

function foldIfItFits({ slot, ...played }: Moment, before: TableState): TableState | undefined {
  try {
    const after = foldSlot(before, slot);
    return stillFits(slot.step?.events ?? [], played, { before, after }) ? after : undefined;
  } catch (error) {
    if (error instanceof DamagedLog) return undefined;
    throw error;
  }
}

/** A refusal hides those that would have come after it. The commonest are out of turn, and unable to act. */
function isAsAble(command: Move, one: TableState, other: TableState): boolean {
  const [actor, otherActor] = [one, other].map(({ encounter }) => encounter && actorOf(encounter));
  const by = "by" in command ? command.by : undefined;
  if (by === undefined) return true;
  return (actor === by) === (otherActor === by) && findCharacter(one, by)?.status === findCharacter(other, by)?.status;
}

export interface Reviewed extends Played {
  /** It came out anew, and today's rules would not have given the record even on the table it was played on. */
  readonly byTodaysRules?: boolean;
}

/**
 * What becomes of a recorded step on another table than it was played on. Where the difference does not reach it,
 * the answer is the very step on record, whichever engine decided that. Today's engine tells by deciding it on both
 * tables with the same dice. `command` takes the place of the recorded one on the other table.
 */
export function review(moment: Moment, table: TableState, throwDice: Throw, command?: Move): Reviewed | Refusal {
  const { slot, before } = moment;
  const record = slot.step as Step;
  const wanted = command ? { ...record, command } : record;
  let now = playIn(table, slot, wanted, throwDice);
  const same = confirmed(table, slot, now);
  if (same) return { ok: true, step: record, table: same };

  let then = playIn(before, slot, record, throwDice);
  if (!then.ok && !now.ok && then.code === now.code) {
    // It is today's rules that object, and not the difference, so the command is tried as one that the GM lets stand.
    then = attempt(before, slot, { ...record, kept: true }, throwDice);
    now = attempt(table, slot, { ...wanted, kept: true }, throwDice);
  }
  const alike = then.ok
    ? now.ok && sameOutcome(then.step, now.step)
    : !now.ok && then.code === now.code && isAsAble(record.command, before, table);
  const standing = alike && foldIfItFits(moment, table);
  if (standing) return { ok: true, step: record, table: standing };
  return now.ok ? { ...now, byTodaysRules: !then.ok || !sameOutcome(then.step, record) } : now;
}
