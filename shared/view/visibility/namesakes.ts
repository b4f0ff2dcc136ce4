import { own } from "../../core/records.js";
import { type Entry, isStep } from "../../history/log/entry.js";
import { changesRoster } from "../../history/replay/arrivals.js";
import { rulingsOn, tableAt, undoneBy } from "../../history/replay/timeline.js";
import { holds } from "../../history/seat.js";
import type { TableState } from "../../table/state.js";
import type { Reader } from "../reader.js";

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
    if (this.#arrivals && (await this.#mayChangeRoster(entry))) this.#arrivals = undefined;
    if (!Object.keys(entry.veils ?? {}).some((id) => holds(present, seat, id))) return present;
    this.#superseded ??= await this.#findSuperseded();
    if (!this.#superseded.has(entry.seq)) return present;
    const stood = await this.#arrivalsAround(entry);
    const same = Object.entries(present.arrivals).filter(([id, { origin }]) => own(stood, id)?.origin === origin);
    return { ...present, arrivals: Object.fromEntries(same) };
  }

  async #mayChangeRoster(entry: Entry): Promise<boolean> {
    const deed = entry.target === undefined ? entry : await this.reader.archive.entry(entry.target);
    return !isStep(deed) || deed.events.some(changesRoster);
  }

  /** Of those who were there as the entry was played, before it or after. */
  async #arrivalsAround({ seq, events }: Entry): Promise<TableState["arrivals"]> {
    const after = async (at: number): Promise<TableState["arrivals"]> =>
      (await tableAt(this.reader.archive, at, at)).arrivals;
    if (events.some(changesRoster)) return { ...(await after(seq - 1)), ...(await after(seq)) };
    this.#arrivals ??= await after(seq);
    return this.#arrivals;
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
