import type { Reader } from "../reader.js";
import { encounterAt } from "../reports/outline.js";
import { Namesakes } from "../visibility/namesakes.js";
import { firstStepOf, type Listed, withStandings } from "./standings.js";
import type { StoryEntry } from "./story-entry.js";
import { tell } from "./tell.js";

export interface LogFilter {
  readonly from?: number;
  readonly to?: number;
  readonly limit?: number;
  /** Take the newest entries of the range instead of the oldest. They still come oldest first. */
  readonly newest?: boolean;
  readonly character?: string;
  /** Command types; `encounter` also matches `encounter.start` and its kin, and `ruling` every change to the past. */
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

function matcher({ character, kind, text }: LogFilter): (told: StoryEntry) => boolean {
  const kinds = kind === undefined ? undefined : [kind].flat();
  const words = text?.toLowerCase();
  return (told) => {
    const { type } = told.command;
    if (character !== undefined && !told.who.includes(character)) return false;
    if (
      kinds &&
      !kinds.some((one) => (one === "ruling" ? told.reach !== undefined : type === one || type.startsWith(`${one}.`)))
    )
      return false;
    return words === undefined || [told, ...told.lines].some((part) => part.text.toLowerCase().includes(words));
  };
}

export async function logPage(reader: Reader, filter: LogFilter): Promise<LogPage> {
  const { archive, head, seat } = reader;
  const within = filter.encounter === undefined ? { from: 1, to: head } : await encounterAt(reader, filter.encounter);
  let from = Math.max(filter.from ?? 1, within.from);
  let to = Math.min(filter.to ?? head, within.to);
  const limit = Math.min(filter.limit ?? pageSizeMax, pageSizeMax);
  const matches = matcher(filter);
  const namesakes = new Namesakes(reader, from, to);
  const found: Listed[] = [];
  for (let scanned = 0; from <= to && found.length < limit && scanned < scannedMax; ) {
    if (scanned > 0) await archive.letOthersRun(from);
    const size = Math.min(to - from + 1, 200, scanned === 0 ? limit : 200);
    const entries = filter.newest
      ? (await archive.read(to - size + 1, to)).reverse()
      : await archive.read(from, from + size - 1);
    for (const entry of entries) {
      if (found.length === limit) break;
      const present = await namesakes.presentFor(entry);
      const told = tell(entry, present, seat);
      if (told && matches(told)) found.push({ told, first: firstStepOf(entry) });
      if (filter.newest) to--;
      else from++;
      scanned++;
    }
  }
  const entries = await withStandings(reader, filter.newest ? found.reverse() : found);
  return { entries, ...(from <= to && { next: filter.newest ? to : from }) };
}
