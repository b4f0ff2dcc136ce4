import { anchorOf } from "../../history/log/entry.js";
import { stretches } from "../../history/replay/timeline.js";
import type { OwnEvent } from "../../table/events.js";
import type { Reader } from "../reader.js";

export interface EncounterSpan {
  readonly from: number;
  /** `null` while it is still running. */
  readonly to: number | null;
  /** The seq at which each round began. */
  readonly rounds: readonly { readonly round: number; readonly seq: number }[];
}

/** The chapters of the game as it is now ruled, for a timeline. */
export interface Outline {
  readonly seq: number;
  readonly encounters: readonly EncounterSpan[];
  readonly sessions: readonly { readonly number: number; readonly closedAt: number }[];
}

const chapterEvents: ReadonlySet<string> = new Set([
  "encounter.started",
  "round.began",
  "encounter.ended",
  "session.closed",
]);

async function* chapterMarks({ archive, head }: Reader, from: number): AsyncGenerator<[seq: number, event: OwnEvent]> {
  for await (const { slots } of stretches(archive, Math.min(from - 1, head), head, head)) {
    for (const slot of slots) {
      for (const event of slot.step?.events ?? []) {
        const { type } = event;
        if (chapterEvents.has(type)) yield [anchorOf(slot), event as OwnEvent];
      }
    }
  }
}

/** With `from`, only what begins there or later: enough to bring an earlier outline up to date. */
export async function outline(reader: Reader, from = 1): Promise<Outline> {
  const encounters: { from: number; to: number | null; rounds: { round: number; seq: number }[] }[] = [];
  const sessions: { number: number; closedAt: number }[] = [];
  for await (const [seq, event] of chapterMarks(reader, from)) {
    const current = encounters.at(-1);
    if (event.type === "encounter.started")
      encounters.push({ from: seq, to: null, rounds: [{ round: event.surprised ? 0 : 1, seq }] });
    else if (event.type === "round.began") current?.rounds.push({ round: event.round, seq });
    else if (event.type === "session.closed") sessions.push({ number: event.number, closedAt: seq });
    else if (current) current.to = seq;
  }
  return { seq: reader.head, encounters, sessions };
}

export async function encounterAt(reader: Reader, from: number): Promise<{ from: number; to: number }> {
  for await (const [seq, { type }] of chapterMarks(reader, from))
    if (type === "encounter.ended") return { from, to: seq };
  return { from, to: reader.head };
}
