import { anchorOf } from "../../history/log/entry.js";
import { seatInPast } from "../../history/replay/arrivals.js";
import { moments } from "../../history/replay/timeline.js";
import { knowsOf, visibilityFor } from "../../history/seat.js";
import { systems } from "../../systems/systems.js";
import { findCharacter, type TableState } from "../../table/state.js";
import type { Reader } from "../reader.js";
import { characterView, type OpenCharacter } from "../sheet/character-view.js";
import { keysOf, type Path, valueAt } from "../sheet/explain.js";
import { viewOf } from "../sheet/view.js";
import { tellStep } from "../story/tell-step.js";
import { sightOfPast } from "../visibility/past-sight.js";

/** The entries that made a number what it is, newest first. */
export interface Trace {
  readonly changes: readonly {
    readonly seq: number;
    readonly before: number | null;
    readonly after: number | null;
    readonly text: string;
  }[];
  /** The `to` with which to look further back. */
  readonly next?: number;
}

/** A character's numbers over the game as it is now ruled; `null` where it was absent or unseen. */
export interface Series {
  /** Anchors, for `viewAt` as ruled. */
  readonly seq: readonly number[];
  readonly clock: readonly number[];
  /** By path within the character's view, such as `hp`. */
  readonly values: Readonly<Record<string, readonly (number | null)[]>>;
}

/** Only for a character whose numbers this seat may see both then and now. */
function numbersOf({ present, seat }: Reader, table: TableState, id: string): OpenCharacter | undefined {
  const [then, now] = [findCharacter(table, id), findCharacter(present, id)];
  if (!then || visibilityFor(table, seatInPast(table, present, seat), then) !== "open") return undefined;
  return now && visibilityFor(present, seat, now) !== "open" ? undefined : characterView(then, table.book);
}

const traceWindow = 200;
const tracedMax = 25 * traceWindow;

export async function trace(
  reader: Reader,
  path: Path,
  { to = reader.head, limit = 20 }: { to?: number; limit?: number },
): Promise<Trace> {
  const { archive, head, present, seat } = reader;
  const keys = keysOf(path);
  const [root, id = "", ...within] = keys;
  const read = (table: TableState): number | null => {
    const value =
      root === "characters"
        ? valueAt(numbersOf(reader, table, id), within)
        : valueAt(viewOf(sightOfPast(table, present, 0, seat)), keys);
    return typeof value === "number" ? value : null;
  };
  const changes: Trace["changes"][number][] = [];
  let end = Math.min(to, head);
  for (const floor = end - tracedMax; end > Math.max(0, floor) && changes.length < limit; ) {
    const start = Math.max(0, (Math.ceil(end / traceWindow) - 1) * traceWindow);
    const found: typeof changes = [];
    for await (const batch of moments(archive, start, end, head)) {
      for (const { slot, before: was, after: is } of batch) {
        const [before, after] = [read(was), read(is)];
        if (before === after || !slot.step) continue;
        found.unshift({
          seq: slot.address,
          before,
          after,
          text: tellStep(slot.step, anchorOf(slot), present, seat)?.text ?? "Something unseen.",
        });
      }
    }
    changes.push(...found);
    end = start;
    await archive.letOthersRun(end);
  }
  return { changes, ...(end > 0 && { next: end }) };
}

function charted(view: OpenCharacter | undefined): (readonly [path: string, value: number])[] {
  if (!view) return [];
  const ofSystems = systems.flatMap((system) => {
    const part = valueAt(view, [system.id]) as object | undefined;
    const numbers =
      part && (system.charted?.(part) ?? Object.entries(part).filter(([, value]) => typeof value === "number"));
    return (numbers ?? []).map(([path, value]) => [`${system.id}.${path}`, value] as const);
  });
  return [["hp", view.hp], ...ofSystems];
}

/** Thinned to about `points`, so that the answer is the same size however long the log. */
export async function series(
  reader: Reader,
  id: string,
  { from = 1, to = reader.head, points = 500 }: { from?: number; to?: number; points?: number },
): Promise<Series> {
  const last = Math.min(to, reader.head);
  const stride = Math.max(1, Math.ceil((last - from + 1) / points));
  const rows: { seq: number; clock: number; values: Map<string, number> }[] = [];
  const sample = (seq: number, table: TableState): void => {
    rows.push({ seq, clock: table.clock, values: new Map(charted(numbersOf(reader, table, id))) });
  };
  let held: [seq: number, table: TableState] | undefined;
  if (from <= last && (reader.seat.role === "gm" || knowsOf(reader.present, reader.seat, id))) {
    for await (const batch of moments(reader.archive, from - 1, last, reader.head)) {
      for (const { slot, after } of batch) {
        const seq = anchorOf(slot);
        if (held && Math.ceil(held[0] / stride) < Math.ceil(seq / stride)) sample(...held);
        held = [seq, after];
      }
    }
  }
  if (held) sample(...held);
  const paths = new Set(rows.flatMap(({ values }) => [...values.keys()]));
  const values = Object.fromEntries([...paths].map((path) => [path, rows.map((row) => row.values.get(path) ?? null)]));
  return { seq: rows.map(({ seq }) => seq), clock: rows.map(({ clock }) => clock), values };
}
