import type { Archive } from "../history/log/archive.js";
import type { Seat } from "../history/seat.js";
import type { TableState } from "../table/state.js";

/** One seat reading a log as far as `head`, while play may go on beyond it. */
export interface Reader {
  readonly archive: Archive;
  readonly head: number;
  /** The table at `head`, whose visibilities also bind the past. */
  readonly present: TableState;
  readonly seat: Seat;
}
