import { dequal } from "dequal";
import { type Refusal, refuse } from "../../shared/core/refusal.js";
import type { Proposal } from "../../shared/history/chronicle.js";
import type { About } from "../../shared/protocol/wire.js";
import type { Rates } from "../access/rates.js";
import { deadLink, seatOf } from "../access/seats.js";
import type { SeatRecord } from "../store/store.js";
import type { Surroundings } from "../tables/surroundings.js";
import { Writer } from "../tables/writer.js";
import { Audiences } from "./audiences.js";
import { type Pass, type Peer, Place, Visit } from "./visit.js";

const devicesMax = { gm: 32, player: 32, spectator: 2000 } as const;

/** A crowd that arrives at once is announced in a few patches, not in one for each of them to each of them. */
const headCountEveryMs = 250;

export interface Venue extends Surroundings {
  readonly rates: Rates;
  /** Told of each reply to a command: `ok` or the refusal's code, and how long it took. */
  countCommand(outcome: string, ms: number): void;
}

/** Everyone who is at one table now. It knows nothing of Colyseus or sockets. */
export class Gathering {
  readonly venue: Venue;
  readonly writer: Writer;
  /** Called once everyone has been sent away. */
  onEnd: () => void = () => {};
  readonly #audiences: Audiences;
  /** By the hash of the seat's link. */
  #places = new Map<string, Place>();
  #about: About = { name: "", archived: false, seats: [] };
  #arranging: Promise<unknown> = Promise.resolve();
  #cancelHeadCount: (() => void) | undefined;
  #visitsMade = 0;

  private constructor(venue: Venue, writer: Writer) {
    this.venue = venue;
    this.writer = writer;
    this.#audiences = new Audiences(writer.chronicle);
    writer.onStop = () => {
      for (const place of this.#places.values()) this.#empty(place, "The table is being opened again.");
      this.#cancelHeadCount?.();
      this.onEnd();
    };
  }

  /** Takes the table and reads its log. Gives nothing if it has another owner. */
  static async open(venue: Venue, table: string): Promise<Gathering | undefined> {
    const writer = await Writer.open(venue, table);
    return writer && new Gathering(venue, writer);
  }

  get archived(): boolean {
    return this.#about.archived;
  }

  /** Makes a change to the seats or the table's record, one at a time, and then goes by what the store holds. */
  arrange<Result>(change: () => Promise<Result>): Promise<Result> {
    const arranged = this.#arranging.then(async () => {
      try {
        return await change();
      } finally {
        await this.#reread();
      }
    });
    this.#arranging = arranged.catch(() => {});
    return arranged;
  }

  /** For when another process may have changed them. */
  refresh(): Promise<void> {
    return this.arrange(async () => {});
  }

  /** Seats a client, who must then be sent `wholeFor` its visit. */
  async enter(peer: Peer, { hash, visitor }: Pass): Promise<Visit | Refusal> {
    if (!this.#places.has(hash)) await this.refresh();
    // A client that has been at the table's next owner must not be shown this older copy.
    await this.writer.confirm();
    const place = this.#places.get(hash);
    if (this.writer.stopped) return refuse("unavailable", "The table is being opened again.");
    if (!place) return deadLink;
    // Its old connection may look alive from here, and deliver a command late.
    for (const old of place.visits) if (visitor && old.visitor === visitor) this.dismiss(old, "It has joined again.");
    const { id, role } = place.seat;
    if (place.visits.size >= devicesMax[role]) {
      return refuse("limit", `This link can be used on ${devicesMax[role]} devices at once, and is.`);
    }
    // Spectators share a link, and one of them must not use up the allowance of all.
    const rateKey = `${this.writer.id}:${id}:${role === "spectator" ? this.#visitsMade++ : ""}`;
    const visit = new Visit(peer, place, visitor, rateKey);
    this.#audiences.add(visit, this.#about);
    place.visits.add(visit);
    visit.notify(["seat", place.seat]);
    if (role === "spectator") this.#countHeadsSoon();
    else this.#countHeads();
    return visit;
  }

  wholeFor(visit: Visit): Uint8Array {
    return this.#audiences.wholeFor(visit);
  }

  leave(visit: Visit): void {
    if (visit.gone) return;
    visit.gone = true;
    visit.place.visits.delete(visit);
    this.#audiences.remove(visit);
    this.#countHeadsSoon();
  }

  dismiss(visit: Visit, reason: string): void {
    this.leave(visit);
    visit.peer.close(reason);
  }

  publish(entry?: Proposal["entry"]): void {
    try {
      this.#audiences.publish(this.#about, entry);
    } catch (error) {
      // Some may have had the patch and others not. Joining afresh puts that right.
      this.venue.log.error({ table: this.writer.id, err: error }, "a change could not be published");
      void this.writer.stop();
    }
  }

  #empty(place: Place, reason: string): void {
    for (const visit of place.visits) this.dismiss(visit, reason);
  }

  async #reread(): Promise<void> {
    const { store } = this.venue;
    try {
      const [record, seats] = await Promise.all([store.table(this.writer.id), store.seats(this.writer.id)]);
      if (!record) return await this.writer.stop();
      this.#about = { ...this.#about, name: record.name, archived: record.archived };
      this.#reseat(seats);
    } catch (error) {
      // A link may just have been revoked. If that cannot be known, everyone has to show theirs again.
      void this.writer.stop();
      throw error;
    }
  }

  #reseat(records: readonly SeatRecord[]): void {
    const old = this.#places;
    this.#places = new Map();
    for (const record of records) {
      const seat = seatOf(record);
      const place = old.get(record.hash) ?? new Place(seat);
      old.delete(record.hash);
      this.#places.set(record.hash, place);
      if (dequal(place.seat, seat)) continue;
      place.seat = seat;
      for (const visit of place.visits) visit.notify(["seat", seat]);
    }
    for (const place of old.values()) this.#empty(place, "This link no longer works.");
    this.#countHeads();
  }

  #countHeadsSoon(): void {
    this.#cancelHeadCount ??= this.venue.clock.after(headCountEveryMs, () => this.#countHeads());
  }

  #countHeads(): void {
    this.#cancelHeadCount?.();
    this.#cancelHeadCount = undefined;
    const seats = [...this.#places.values()].map(({ seat, visits }) => ({ ...seat, connected: visits.size }));
    this.#about = { ...this.#about, seats };
    this.publish();
  }
}
