import { own } from "../core/records.js";
import { changesRoster } from "../history/arrivals.js";
import type { Entry } from "../history/entry.js";
import { holds } from "../history/seat.js";
import { rulingsOn, tableAt, undoneBy } from "../history/timeline.js";
import { type TableState, tableWith } from "../table/state.js";
import type { Reader } from "./reader.js";

/**
 * An entry that was undone or ruled otherwise is still told as it was written, and may be about a character whose id
 * and name have since passed to another. This finds out, for entries read one after another in either direction.
 */
export class Namesakes {
  #superseded: ReadonlySet<number> | undefined;
  /** As they stood, since the last entry read that could change them. */
  #arrivals: TableState["arrivals"] | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly from: number,
    private readonly to: number,
  ) {}

  /** The present to tell an entry by: without the arrival of anyone who only shares an id with one of its characters. */
  async presentFor(entry: Entry): Promise<TableState> {
    const { present, seat } = this.reader;
    if (seat.role !== "player") return present;
    const turning = entry.reach !== undefined || entry.events.some(changesRoster);
    if (turning) this.#arrivals = undefined;
    const held = Object.keys(entry.veils ?? {}).filter((id) => holds(present, seat, id));
    if (held.length === 0) return present;
    this.#superseded ??= await this.#findSuperseded();
    if (!this.#superseded.has(entry.seq)) return present;
    const stood = this.#arrivals ?? (await tableAt(this.reader.archive, entry.seq, entry.seq)).arrivals;
    if (!turning) this.#arrivals = stood;
    const same = Object.entries(present.arrivals).filter(([id, { anchor }]) => own(stood, id)?.anchor === anchor);
    return tableWith(present, { arrivals: Object.fromEntries(same) });
  }

  async #findSuperseded(): Promise<Set<number>> {
    const { archive, head } = this.reader;
    const revisions = await archive.revisions(this.from, head);
    const superseded = new Set(undoneBy(revisions).keys());
    for await (const { changes = [] } of rulingsOn(archive, revisions, this.to))
      for (const { address } of changes) superseded.add(address);
    return superseded;
  }
}
