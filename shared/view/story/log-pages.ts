import type { Entry } from "../../history/log/entry.js";
import { eventsPerPause } from "../../history/log/pausing.js";
import { healthEvents } from "../../table/health/events.js";
import { type Hindsight, hindsight, type Reader } from "../reader.js";
import { encounterAt } from "../reports/outline.js";
import { inPastStep } from "../visibility/recognition.js";
import { abridged, answerLengthMax, lengthOf } from "./abridged.js";
import { reasonFor } from "./reasons.js";
import { type Retold, retell } from "./retell.js";
import { fatesIn } from "./standings.js";
import type { StoryEntry } from "./story-entry.js";
import { asEntry } from "./tell.js";
import { tellStep } from "./tell-step.js";
import { standingEvents } from "./what-stands.js";

export interface LogFilter {
  readonly from?: number;
  readonly to?: number;
  readonly limit?: number;
  /** Take the newest entries of the range instead of the oldest. They still come oldest first. */
  readonly newest?: boolean;
  readonly character?: string;
  /**
   * Command types; `encounter` also matches `encounter.start` and its kin. `ruling` is every change to the past, and
   * `harm` every entry in which someone is hurt or healed.
   */
  readonly kind?: string | readonly string[];
  /** The seq at which an encounter began. */
  readonly encounter?: number;
  readonly text?: string;
}

export interface LogPage {
  readonly entries: readonly StoryEntry[];
  /** Where the next page starts: its `from` or, with `newest`, its `to`. Absent when the range is done. */
  readonly next?: number;
}

const pageSizeMax = 1000;
/** A search that finds little still answers promptly, and says where to go on. */
const scannedMax = 5000;

const batchSize = 200;

/** Every event that hurts or heals: all of those about health, so that a new one cannot be forgotten. */
const harms: ReadonlySet<string> = new Set(Object.keys(healthEvents));

function showsHarm(viewer: Hindsight, { slot }: Retold): boolean {
  if (!slot?.step) return false;
  const { step, place } = slot;
  const events = standingEvents(viewer.lives, step).filter(({ type }) => harms.has(type));
  return events.length > 0 && !!tellStep({ ...step, events }, viewer.seat, inPastStep(viewer, step, place));
}

/** An entry is found by what it says as it stands. */
function matches({ character, kind, text }: LogFilter, viewer: Hindsight, entry: Entry, retold: Retold): boolean {
  const told = retold.now ?? retold.told;
  const isOfKind = (one: string): boolean => {
    if (one === "ruling") return entry.reach !== undefined;
    if (one === "harm") return told.lines.length > 0 && showsHarm(viewer, retold);
    return told.command.type === one || told.command.type.startsWith(`${one}.`);
  };
  if (character !== undefined && !told.who.includes(character)) return false;
  if (kind !== undefined && ![kind].flat().some(isOfKind)) return false;
  const words = text?.toLowerCase();
  return words === undefined || [told, ...told.lines].some((part) => part.text.toLowerCase().includes(words));
}

async function listed({ archive, seat }: Reader, entry: Entry, { told, now, fate }: Retold): Promise<StoryEntry> {
  if (!fate) return abridged(asEntry(entry, seat, told));
  const { state } = fate;
  const by = await archive.entry(fate.by);
  const reason = state === "changed" ? undefined : reasonFor(by.command, seat);
  const standing = { state, by: by.seq, role: by.role, seat: by.seat, ...(reason && { reason }), ...(now && { now }) };
  return abridged(asEntry(entry, seat, { ...told, standing }));
}

export async function logPage(reader: Reader, filter: LogFilter): Promise<LogPage> {
  const { archive, head } = reader;
  const { newest } = filter;
  const within = filter.encounter === undefined ? { from: 1, to: head } : await encounterAt(reader, filter.encounter);
  let from = Math.max(filter.from ?? 1, within.from);
  let to = Math.min(filter.to ?? head, within.to);
  const limit = Math.min(filter.limit ?? pageSizeMax, pageSizeMax);
  const found: StoryEntry[] = [];
  let [scanned, length, events] = [0, 0, 0];
  const full = (): boolean => found.length === limit || length >= answerLengthMax || scanned === scannedMax;
  const next = (size: number): [number, number] =>
    newest ? [Math.max(from, to - size + 1), to] : [from, Math.min(to, from + size - 1)];
  // Most pages are filled by their first entries, and need not know what became of any others.
  for (const size of [limit, scannedMax - limit]) {
    if (from > to || full()) break;
    const [first, last] = next(size);
    const [viewer, fateOf] = [await hindsight(reader, first), await fatesIn(reader, first, last)];
    for (let left = last - first + 1; left > 0 && !full(); left -= batchSize) {
      if (scanned > 0) await archive.letOthersRun(from);
      const entries = await archive.read(...next(Math.min(left, batchSize)));
      for (const entry of newest ? entries.reverse() : entries) {
        if (full()) break;
        const retold = retell(viewer, entry, fateOf(entry));
        if (retold && matches(filter, viewer, entry, retold)) {
          found.push(await listed(reader, entry, retold));
          length += lengthOf(found.at(-1));
        }
        if (newest) to--;
        else from++;
        scanned++;
        events += entry.events.length;
        if (events < eventsPerPause) continue;
        events = 0;
        await archive.letOthersRun(entry.seq);
      }
    }
  }
  return { entries: newest ? found.reverse() : found, ...(from <= to && { next: newest ? to : from }) };
}
