import type { Entry, Slot } from "../history/entry.js";
import { rulingsOn, undoneBy } from "../history/timeline.js";
import { encounterAt } from "./outline.js";
import type { Reader } from "./reader.js";
import { reasonFor, type Standing, type Told, tell, tellStep } from "./told.js";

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
  readonly entries: readonly Told[];
  /** Where the next page starts: its `from` or, with `newest`, its `to`. Absent when the range is done. */
  readonly next?: number;
}

export const pageSizeMax = 1000;
/** A search that finds little still answers promptly, and says where to go on. */
const scannedMax = 5000;

function stateOf(ruling: Entry, { address, step }: Slot): Standing["state"] {
  if (ruling.conflicts?.includes(address)) return step ? "kept" : "dropped";
  if (!ruling.edited?.includes(address)) return "changed";
  if (!step) return "struck";
  return ruling.command.type === "strike" ? "restored" : "amended";
}

/** Marks a page with what later entries, anywhere in the log, have made of it. */
async function withStandings({ archive, head, present, seat }: Reader, page: readonly Told[]): Promise<Told[]> {
  const [first, last] = [page[0]?.seq, page.at(-1)?.seq];
  if (first === undefined || last === undefined) return [];
  const revisions = await archive.revisions(first, head);
  const wanted = new Set(page.map(({ seq }) => seq));
  const standings = new Map<number, Standing>();
  const stand = (state: Standing["state"], by: Entry): Standing => {
    const reason = state === "changed" ? undefined : reasonFor(by, present, seat);
    return { state, by: by.seq, role: by.role, seat: by.seat, ...(reason && { reason }) };
  };
  for await (const ruling of rulingsOn(archive, revisions, last)) {
    const { command } = ruling;
    const ruledOn = "seq" in command && !ruling.edited?.includes(command.seq) ? command.seq : undefined;
    if (ruledOn !== undefined) standings.set(ruledOn, stand(command.type === "strike" ? "struck" : "amended", ruling));
    for (const slot of ruling.changes ?? []) {
      if (!wanted.has(slot.address) || slot.address === ruling.seq) continue;
      const state = stateOf(ruling, slot);
      const now = slot.step ? tellStep(slot.step, present, seat) : undefined;
      // Coming out differently again does not wipe the mark of an amendment.
      const { now: _earlier, ...mark } = (state === "changed" && standings.get(slot.address)) || stand(state, ruling);
      standings.set(slot.address, { ...mark, ...(now && { now }) });
    }
  }
  for (const [seq, undo] of undoneBy(revisions))
    if (wanted.has(seq)) standings.set(seq, stand("undone", await archive.entry(undo)));
  return page.map((told) => (standings.has(told.seq) ? { ...told, standing: standings.get(told.seq) } : told));
}

function matcher({ character, kind, text }: LogFilter): (told: Told) => boolean {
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
  const { archive, head, present, seat } = reader;
  const within = filter.encounter === undefined ? { from: 1, to: head } : await encounterAt(reader, filter.encounter);
  let from = Math.max(filter.from ?? 1, within.from);
  let to = Math.min(filter.to ?? head, within.to);
  const limit = Math.min(filter.limit ?? pageSizeMax, pageSizeMax);
  const matches = matcher(filter);
  const found: Told[] = [];
  for (let scanned = 0; from <= to && found.length < limit && scanned < scannedMax; ) {
    if (scanned > 0) await archive.breathe(from);
    const size = Math.min(to - from + 1, 200, scanned === 0 ? limit : 200);
    const entries = filter.newest
      ? (await archive.read(to - size + 1, to)).reverse()
      : await archive.read(from, from + size - 1);
    for (const entry of entries) {
      if (found.length === limit) break;
      const told = tell(entry, present, seat);
      if (told && matches(told)) found.push(told);
      if (filter.newest) to--;
      else from++;
      scanned++;
    }
  }
  const entries = await withStandings(reader, filter.newest ? found.reverse() : found);
  return { entries, ...(from <= to && { next: filter.newest ? to : from }) };
}
