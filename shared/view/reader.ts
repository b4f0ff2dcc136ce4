import type { Archive } from "../history/log/archive.js";
import type { Lives } from "../history/roster/lives.js";
import { rosterIndexOf } from "../history/roster/roster-index.js";
import type { Seat } from "../history/seat.js";
import type { TableState } from "../table/state.js";

/** One seat at the table of the present. */
export interface Viewer {
  /** Its visibilities also bind the past. */
  readonly present: TableState;
  readonly seat: Seat;
}

/** One seat reading a log as far as `head`, while play may go on beyond it. */
export interface Reader extends Viewer {
  readonly archive: Archive;
  readonly head: number;
}

/** A seat with what it takes to look back: what stands, and who has been veiled since. */
export interface Hindsight extends Viewer {
  readonly lives: Lives;
}

export async function livesFrom({ archive, head }: Pick<Reader, "archive" | "head">, from: number): Promise<Lives> {
  const index = rosterIndexOf(archive);
  await index.cover(from, head);
  return index.livesAt(head);
}

/** Good for every step anchored at or after `from`. */
export async function hindsight(reader: Reader, from: number): Promise<Hindsight> {
  return { present: reader.present, seat: reader.seat, lives: await livesFrom(reader, from) };
}
