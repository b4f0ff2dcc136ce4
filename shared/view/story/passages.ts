import { anchorOf, type Slot } from "../../history/log/entry.js";
import { pausing } from "../../history/log/pausing.js";
import { stretches } from "../../history/replay/timeline.js";
import { hindsight, type Reader } from "../reader.js";
import { answerLengthMax, lengthOf, shortened } from "./abridged.js";
import { tellStanding } from "./what-stands.js";

/** A step that stands. */
export interface Passage {
  /** The entry that played or inserted it. */
  readonly seq: number;
  /** Where it stands: at its own entry or, if it was inserted, just before this one. */
  readonly anchor: number;
  readonly text: string;
}

export interface Passages {
  readonly passages: readonly Passage[];
  /** The `from` or, with `newest`, the `to` with which to go on. Absent when the range is done. */
  readonly next?: number;
}

const windowSize = 50;
const scannedMax = 2000;

/** The game as it is now ruled, in its own order and without the rulings. The steps of one anchor are never parted. */
export async function passages(
  reader: Reader,
  range: { readonly from?: number; readonly to?: number; readonly limit?: number; readonly newest?: boolean },
): Promise<Passages> {
  const { archive, head } = reader;
  const { limit = scannedMax, newest } = range;
  let [from, to, length] = [range.from ?? 1, Math.min(range.to ?? head, head), 0];
  const found: Passage[] = [];
  const pause = pausing(archive);
  const page = (next?: number): Passages => ({ passages: newest ? found.reverse() : found, ...(next && { next }) });
  for (let scanned = 0; from <= to; scanned += windowSize) {
    if (scanned >= scannedMax) return page(newest ? to : from);
    const [first, last] = newest
      ? [Math.max(from, to - windowSize + 1), to]
      : [from, Math.min(to, from + windowSize - 1)];
    const viewer = await hindsight(reader, first);
    const slots: Slot[] = [];
    for await (const stretch of stretches(archive, first - 1, last, head)) slots.push(...stretch.slots);
    for (const slot of newest ? slots.reverse() : slots) {
      const anchor = anchorOf(slot);
      if ((found.length >= limit || length >= answerLengthMax) && anchor !== found.at(-1)?.anchor) return page(anchor);
      await pause(slot);
      const told = tellStanding(viewer, slot);
      if (!told) continue;
      found.push({ seq: slot.address, anchor, text: shortened(told.text) });
      length += lengthOf(found.at(-1));
    }
    if (newest) to = first - 1;
    else from = last + 1;
    await archive.letOthersRun(last);
  }
  return page();
}
