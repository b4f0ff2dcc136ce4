import type { Book } from "../../core/book.js";
import type { Character } from "../../core/character.js";
import { anchorOf, type Place, type Slot } from "../../history/log/entry.js";
import { pausing } from "../../history/log/pausing.js";
import { moments } from "../../history/replay/timeline.js";
import { systems } from "../../systems/systems.js";
import { findCharacter, type TableState } from "../../table/state.js";
import { type Hindsight, hindsight, type Reader } from "../reader.js";
import type { OpenCharacter } from "../sheet/character-view.js";
import { keysOf, type Path, valueAt } from "../sheet/explain.js";
import { viewOf } from "../sheet/view.js";
import { characterView } from "../sheet/viewing-characters.js";
import { answerLengthMax, lengthOf, shortened } from "../story/abridged.js";
import { tellStep } from "../story/tell-step.js";
import { standingTable, tellStanding } from "../story/what-stands.js";
import type { History } from "../visibility/past-sight.js";
import { inPastStep, inPastTable } from "../visibility/recognition.js";
import { seeCharacter } from "../visibility/seeing-characters.js";
import { sightThrough } from "../visibility/sight.js";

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

type Numbers = (viewer: Hindsight, table: TableState, place: Place) => OpenCharacter | undefined;

/** A character's numbers in one table after another, wherever the seat may see them. Few steps change them. */
function numbersOf(id: string): Numbers {
  let last: { readonly whole: Character; readonly book: Book; readonly view: OpenCharacter } | undefined;
  return (viewer, table, place) => {
    const [character, { book }, eye] = [findCharacter(table, id), table, inPastTable(viewer, table, place)];
    if (!character || eye(id) !== "open") return undefined;
    if (last?.whole !== character || last.book !== book)
      last = { whole: character, book, view: characterView(seeCharacter(character, eye), book) };
    return last.view;
  };
}

/** A large sheet's numbers take milliseconds to work out. */
const stepsPerPause = 4;
const traceWindow = 200;
const textLengthMax = 2000;
const tracedMax = 25 * traceWindow;

/** With `stoodAt`, the step is as the log had it then. */
function textOf(viewer: Hindsight, slot: Slot, stoodAt: number | undefined): string {
  const { address, place, step } = slot;
  const { seat, lives } = viewer;
  const stands = stoodAt === undefined || lives.stands(address, stoodAt);
  if (!stands && seat.role !== "gm") return "Something since ruled otherwise.";
  const told =
    stoodAt === undefined
      ? tellStanding(viewer, slot)
      : step && tellStep(step, seat, inPastStep(viewer, step, place, stoodAt));
  return shortened(told?.text ?? "Something unseen.", textLengthMax);
}

export async function trace(
  reader: Reader,
  path: Path,
  { to = reader.head, limit = 20, history }: { to?: number; limit?: number; history?: History },
): Promise<Trace> {
  const { archive, head, seat } = reader;
  const keys = keysOf(path);
  const [root, id = "", ...within] = keys;
  let end = Math.min(to, head);
  const stoodAt = history === "stood" ? end : undefined;
  const [numbers, pause] = [numbersOf(id), pausing(reader.archive, stepsPerPause)];
  const read = (viewer: Hindsight, played: TableState, place: Place): number | null => {
    const table = stoodAt === undefined ? standingTable(viewer.lives, played) : played;
    const value =
      root === "characters"
        ? valueAt(numbers(viewer, table, place), within)
        : valueAt(viewOf(sightThrough(inPastTable(viewer, table, place), { ...table, characters: {} }, 0, seat)), keys);
    return typeof value === "number" ? value : null;
  };
  const changes: Trace["changes"][number][] = [];
  let length = 0;
  for (
    const floor = end - tracedMax;
    end > Math.max(0, floor) && changes.length < limit && length < answerLengthMax;
  ) {
    const start = Math.max(0, (Math.ceil(end / traceWindow) - 1) * traceWindow);
    const viewer = await hindsight(reader, start);
    const found: typeof changes = [];
    let previous: Place = [start];
    for await (const batch of moments(archive, start, end, stoodAt ?? head)) {
      for (const { slot, before: was, after: is } of batch) {
        await pause(slot);
        const [before, after] = [read(viewer, was, previous), read(viewer, is, slot.place)];
        previous = slot.place;
        if (before === after) continue;
        found.unshift({ seq: slot.address, before, after, text: textOf(viewer, slot, stoodAt) });
      }
    }
    changes.push(...found);
    length += lengthOf(found);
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
  const [viewer, numbers, pause] = [
    await hindsight(reader, from),
    numbersOf(id),
    pausing(reader.archive, stepsPerPause),
  ];
  const sample = (slot: Slot, table: TableState): void => {
    const values = new Map(charted(numbers(viewer, standingTable(viewer.lives, table), slot.place)));
    rows.push({ seq: anchorOf(slot), clock: table.clock, values });
  };
  let held: [slot: Slot, table: TableState] | undefined;
  if (from <= last) {
    for await (const batch of moments(reader.archive, from - 1, last, reader.head)) {
      for (const { slot, after } of batch) {
        if (held && Math.ceil(anchorOf(held[0]) / stride) < Math.ceil(anchorOf(slot) / stride)) {
          sample(...held);
          await pause(slot);
        }
        held = [slot, after];
      }
    }
  }
  if (held) sample(...held);
  const paths = new Set(rows.flatMap(({ values }) => [...values.keys()]));
  if (paths.size === 0 && reader.seat.role !== "gm") return { seq: [], clock: [], values: {} };
  const values = Object.fromEntries([...paths].map((path) => [path, rows.map((row) => row.values.get(path) ?? null)]));
  return { seq: rows.map(({ seq }) => seq), clock: rows.map(({ clock }) => clock), values };
}
