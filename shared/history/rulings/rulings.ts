import { dequal } from "dequal/lite";
import type { Throw } from "../../core/dice.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import { count, list } from "../../core/words.js";
import { engineVersion } from "../../table/decide.js";
import { evolveStep } from "../../table/evolve.js";
import type { TableState } from "../../table/state.js";
import type { Ruling } from "../commands.js";
import { anchorOf, type Body, type Slot, type Spare, type Step } from "../log/entry.js";
import { actOf, type LogState, spareFor, spareOf } from "../log/log-state.js";
import { namesFor, type Played, playStep, sameOutcome } from "../replay/steps.js";
import { foldSlot, stretches, tableAt } from "../replay/timeline.js";
import { type Conflict, conflictOf } from "./conflict.js";
import { type Edit, editsFor, type RulingContext } from "./edits.js";

export interface ConflictRefusal extends Refusal {
  readonly conflicts: readonly number[];
  readonly reasons: readonly Conflict[];
  /** Untouched commands that only the newer engine decides differently. */
  readonly drifted?: readonly number[];
}

/** An entry decided but not yet stored, and the table it would leave. */
export interface Rehearsal {
  readonly ok: true;
  readonly body: Body;
  readonly table: TableState;
  readonly reasons?: readonly Conflict[];
}

/** Decides one stretch of the game again, step by step, beside a fold of how it went before. */
class Replay {
  readonly changes: Slot[] = [];
  readonly reasons: Conflict[] = [];
  readonly drifted: number[] = [];
  readonly spared: Spare[] = [];
  readonly reclaimed: string[] = [];

  private was: TableState;
  private diverged = false;

  constructor(
    public table: TableState,
    private readonly edits: Map<number, Edit>,
    private readonly onConflict: Ruling["onConflict"],
    private readonly throwFor: (address: number) => Throw,
    private readonly logState: LogState,
  ) {
    this.was = table;
  }

  /** Once every edit is made and the two tables are alike again, nothing later can differ. */
  get converged(): boolean {
    return this.edits.size === 0 && dequal(this.table, this.was);
  }

  take(slot: Slot): Refusal | undefined {
    const { address, place, step } = slot;
    const edit = this.edits.get(address);
    const was = this.was;
    this.was = foldSlot(was, slot);
    this.edits.delete(address);
    this.diverged ||= edit !== undefined;
    if (!this.diverged) {
      this.table = this.was;
      return undefined;
    }
    const wanted = edit ? edit.to && this.inheriting(slot, edit.to) : step;
    const played = wanted && this.play(this.table, slot, wanted);
    if (played && !played.ok && edit?.fresh) return played;
    if (!edit && step && played && !(played.ok && sameOutcome(played.step, step)) && this.hasDrifted(was, slot, step))
      this.drifted.push(address);
    const result = wanted && played && (played.ok ? played : this.settleConflict(was, slot, wanted, played));
    if (result) this.table = result.table;

    if (step && !result) this.spared.unshift(...spareOf(step));
    if (result && !step && wanted?.rolls) this.reclaimed.push(actOf(result.step.command));
    const same = result && step ? sameOutcome(result.step, step) : !result && !step;
    if (edit || !same) this.changes.push({ address, place, step: result?.step ?? null });
    return undefined;
  }

  /** An inserted command is an act sent again like any other: it takes up the dice that wait for it. */
  private inheriting(slot: Slot, wanted: NonNullable<Edit["to"]>): NonNullable<Edit["to"]> {
    if (slot.address <= this.logState.seq) return wanted;
    const tried = this.play(this.table, slot, wanted);
    return tried.ok ? { ...wanted, rolls: spareFor(this.logState, actOf(tried.step.command)) } : wanted;
  }

  private play(
    table: TableState,
    slot: Slot,
    { command, seat, rolls, kept }: NonNullable<Edit["to"]>,
  ): Played | Refusal {
    const { address } = slot;
    const played = playStep(table, {
      command,
      address,
      anchor: anchorOf(slot),
      seat,
      rolls,
      kept,
      throwDice: this.throwFor(address),
    });
    if (played.ok || !kept) return played;
    // Kept, yet with nothing left to act on: it stays in the record and does nothing.
    const step = {
      seat,
      engine: engineVersion,
      command,
      ...(rolls && { rolls }),
      events: [],
      ...namesFor(table, table, command, []),
      kept,
    };
    return { ok: true, step, table: evolveStep(table, []) };
  }

  private settleConflict(
    was: TableState,
    slot: Slot,
    wanted: NonNullable<Edit["to"]>,
    refusal: Refusal,
  ): Played | null {
    this.reasons.push(conflictOf(slot.address, refusal, wanted.command, was, this.table));
    return this.onConflict === "keep" ? (this.play(this.table, slot, { ...wanted, kept: true }) as Played) : null;
  }

  private hasDrifted(was: TableState, slot: Slot, step: Step): boolean {
    if (step.engine === engineVersion) return false;
    const again = this.play(was, slot, step);
    return !again.ok || !sameOutcome(again.step, step);
  }
}

function objection({ reasons, drifted }: Replay, { onConflict, onDrift }: Ruling): ConflictRefusal | undefined {
  const conflicts = reasons.map(({ seq }) => seq);
  const some = (seqs: readonly number[]): string =>
    list([...seqs.slice(0, 10).map(String), ...(seqs.length > 10 ? ["more"] : [])]);
  const problems = [
    conflicts.length > 0 &&
      !onConflict &&
      `${count(conflicts.length, "later command")} would no longer work (${some(conflicts)}). Entry ${conflicts[0]}: ${reasons[0]?.message} Rule again with onConflict "drop" or "keep".`,
    drifted.length > 0 &&
      !onDrift &&
      `The rules engine has changed, and would now decide ${count(drifted.length, "untouched command")} differently (${some(drifted)}). Rule again with onDrift "accept" to go ahead.`,
  ].filter(Boolean);
  return problems.length === 0
    ? undefined
    : { ...refuse("conflict", problems.join(" ")), conflicts, reasons, ...(drifted.length > 0 && { drifted }) };
}

/** Deciding is much slower than folding, so other tables get their turn more often than once a batch. */
const stepsPerPause = 10;

/** Works out a strike, an amendment or an insertion. Its cost follows the distance from the change to the head. */
export async function rehearseRuling(
  context: RulingContext,
  { table: present, logState }: { readonly table: TableState; readonly logState: LogState },
  ruling: Ruling,
  throwFor: (address: number) => Throw,
): Promise<Rehearsal | Refusal> {
  const { archive, head } = context;
  const edits = await editsFor(context, ruling);
  if (isRefusal(edits)) return edits;
  const reach = edits.reduce((earliest, edit) => Math.min(earliest, anchorOf(edit)), head);
  const added = edits
    .filter(({ address }) => address > head)
    .map(({ address, place }) => ({ address, place, step: null }));
  const replay = new Replay(
    await tableAt(archive, reach - 1, head),
    new Map(edits.map((edit) => [edit.address, edit])),
    ruling.onConflict,
    throwFor,
    logState,
  );
  let table = present;
  for await (const { slots, through } of stretches(archive, reach - 1, head, head, added)) {
    for (const [index, slot] of slots.entries()) {
      if (index % stepsPerPause === stepsPerPause - 1) await archive.letOthersRun(anchorOf(slot));
      const refusal = replay.take(slot);
      if (refusal) return refusal;
    }
    if (through === head) table = replay.table;
    else if (replay.converged) break;
  }
  const { changes, reasons, spared, reclaimed } = replay;
  const body: Body = {
    engine: engineVersion,
    command: ruling,
    events: [],
    reach,
    edited: edits.map(({ address }) => address),
    ...(reasons.length > 0 && { conflicts: reasons.map(({ seq }) => seq) }),
    changes,

    ...(spared.length > 0 && { spared }),
    ...(reclaimed.length > 0 && { reclaimed }),
  };
  return objection(replay, ruling) ?? { ok: true, body, table, reasons };
}
