import { dequal } from "dequal/lite";
import { type Command, isMove, isRuling } from "../../history/commands.js";
import { anchorOf, type Entry, isStep, type Slot, type Step } from "../../history/log/entry.js";
import { rulingsOn, undoneBy } from "../../history/replay/timeline.js";
import type { Reader } from "../reader.js";
import { reasonFor } from "./reasons.js";
import type { Standing, StoryEntry } from "./story-entry.js";
import { tellStep } from "./tell-step.js";

/** An entry on a page, with the step that it played or inserted. */
export interface Listed {
  readonly told: StoryEntry;
  readonly first: Step | undefined;
}

export function firstStepOf(entry: Entry): Step | undefined {
  return isStep(entry) ? entry : (entry.changes?.find(({ address }) => address === entry.seq)?.step ?? undefined);
}

/** A ruling, and what it amends an earlier one into, and so on. */
function layersOf(command: Command): Command[] {
  return command.type === "amend" || command.type === "insert" ? [command, ...layersOf(command.command)] : [command];
}

/** What one ruling made of each slot that it changed. */
function statesIn({ command, edited, conflicts }: Entry): (slot: Slot, first: Step | undefined) => Standing["state"] {
  const [onPurpose, inConflict] = [new Set(edited), new Set(conflicts)];
  const rewritten = layersOf(command).some(isMove) ? edited?.at(-1) : undefined;
  return ({ address, step }, first) => {
    if (inConflict.has(address)) return step ? "kept" : "dropped";
    if (!onPurpose.has(address)) return "changed";
    if (!step) return "struck";
    return address !== rewritten && dequal(step.command, first?.command) ? "restored" : "amended";
  };
}

/** Marks a page with what later entries, anywhere in the log, have made of it. */
export async function withStandings(
  { archive, head, present, seat }: Reader,
  page: readonly Listed[],
): Promise<StoryEntry[]> {
  const [from, to] = [page[0]?.told.seq, page.at(-1)?.told.seq];
  if (from === undefined || to === undefined) return [];
  const revisions = await archive.revisions(from, head);
  const firsts = new Map(page.map(({ told, first }) => [told.seq, first]));
  const standings = new Map<number, Standing>();
  const stand = (state: Standing["state"], by: Entry): Standing => {
    const reason = state === "changed" ? undefined : reasonFor(by.command, seat);
    return { state, by: by.seq, role: by.role, seat: by.seat, ...(reason && { reason }) };
  };
  // Setting a ruling aside brings back any that it had set aside, which sets theirs aside again.
  const setAside = new Map<number, { seq: number; state: Standing["state"] }[]>();
  const reverse = (first: number, by: Entry): void => {
    const inForce = new Map([[first, false]]);
    for (const [seq, stands] of inForce) {
      for (const other of setAside.get(seq) ?? []) {
        standings.set(other.seq, stand(stands ? other.state : "restored", by));
        inForce.set(other.seq, !stands);
      }
    }
  };
  for await (const ruling of rulingsOn(archive, revisions, to)) {
    for (const layer of layersOf(ruling.command)) {
      if (layer.type !== "strike" && layer.type !== "amend") continue;
      if (ruling.edited?.includes(layer.seq)) continue;
      const { seq } = layer;
      const state = layer.type === "strike" ? "struck" : "amended";
      standings.set(seq, stand(state, ruling));
      setAside.set(ruling.seq, [...(setAside.get(ruling.seq) ?? []), { seq, state }]);
      if (layer.type === "strike" || isRuling(layer.command)) reverse(seq, ruling);
    }
    const stateOf = statesIn(ruling);
    for (const slot of ruling.changes ?? []) {
      const { address, step } = slot;
      if (!firsts.has(address) || address === ruling.seq) continue;
      const first = firsts.get(address);
      const state = stateOf(slot, first);
      const now = step ? tellStep(step, anchorOf(slot), present, seat) : undefined;
      // Coming out differently again does not wipe the mark of an amendment.
      const { now: _earlier, ...mark } = (state === "changed" && standings.get(address)) || stand(state, ruling);
      // To a seat that can see no difference there is none.
      if (mark.state === "changed" && first && dequal(now, tellStep(first, anchorOf(slot), present, seat)))
        standings.delete(address);
      else standings.set(address, { ...mark, ...(now && { now }) });
    }
  }
  for (const [seq, undo] of undoneBy(revisions))
    if (firsts.has(seq)) standings.set(seq, stand("undone", await archive.entry(undo)));
  return page.map(({ told }) => (standings.has(told.seq) ? { ...told, standing: standings.get(told.seq) } : told));
}
