import { dequal } from "dequal";
import { type Refusal, refuse } from "../../shared/core/refusal.js";
import type { PendingEntry } from "../../shared/history/chronicle.js";
import type { About } from "../../shared/protocol/wire.js";
import type { TableState } from "../../shared/table/state.js";
import { boundAt, seatAt } from "../access/holds.js";
import type { Rates } from "../access/rates.js";
import { deadLink } from "../access/seats.js";
import type { SeatRecord } from "../store/store.js";
import type { WriterServices } from "../tables/services.js";
import { Writer } from "../tables/writer.js";
import { Audiences, type Shown } from "./audiences.js";
import { Device, LiveSeat, type Pass, type Peer } from "./device.js";

const devicesMax = { gm: 32, player: 32, spectator: 2000 } as const;

/** A crowd that arrives at once is announced in a few patches, not in one for each of them to each of them. */
const headCountEveryMs = 250;

export interface RoomServices extends WriterServices {
  readonly rates: Rates;
  /** Told of each reply to a command: `ok` or the refusal's code, and how long it took. */
  countCommand(outcome: string, ms: number): void;
}

/** Everyone who is at one table now. It knows nothing of Colyseus or sockets. */
export class LiveTable {
  readonly services: RoomServices;
  readonly writer: Writer;
  /** Called once everyone has been sent away. */
  onEnd: () => void = () => {};
  readonly #audiences: Audiences;
  /** By the hash of the seat's link. */
  #liveSeats = new Map<string, LiveSeat>();
  #records: readonly SeatRecord[] = [];
  /** Who was at the table when the seats were last worked out from their records. */
  #arrivals: TableState["arrivals"] | undefined;
  #about: About = { name: "", archived: false, seats: [] };
  #arranging: Promise<unknown> = Promise.resolve();
  #cancelHeadCount: (() => void) | undefined;
  #devicesSeen = 0;

  private constructor(services: RoomServices, writer: Writer) {
    this.services = services;
    this.writer = writer;
    this.#audiences = new Audiences(writer.chronicle);
    writer.onStop = () => {
      for (const liveSeat of this.#liveSeats.values()) this.#empty(liveSeat, "The table is being opened again.");
      this.#cancelHeadCount?.();
      this.onEnd();
    };
  }

  /** Takes the table and reads its log. Gives nothing if it has another owner. */
  static async open(services: RoomServices, table: string): Promise<LiveTable | undefined> {
    const writer = await Writer.open(services, table);
    return writer && new LiveTable(services, writer);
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

  /** Seats a client, who must then be sent `wholeFor` its device. */
  async enter(peer: Peer, { hash, visitor }: Pass): Promise<Device | Refusal> {
    if (!this.#liveSeats.has(hash)) await this.refresh();
    // A client that has been at the table's next owner must not be shown this older copy.
    await this.writer.confirm();
    const liveSeat = this.#liveSeats.get(hash);
    if (this.writer.stopped) return refuse("unavailable", "The table is being opened again.");
    if (!liveSeat) return deadLink;
    // Its old connection may look alive from here, and deliver a command late.
    for (const old of liveSeat.devices)
      if (visitor && old.visitor === visitor) this.dismiss(old, "It has joined again.");
    const { id, role } = liveSeat.seat;
    if (liveSeat.devices.size >= devicesMax[role]) {
      return refuse("limit", `This link can be used on ${devicesMax[role]} devices at once, and is.`);
    }
    // Spectators share a link, and one of them must not use up the allowance of all.
    const rateKey = `${this.writer.id}:${id}:${role === "spectator" ? this.#devicesSeen++ : ""}`;
    const device = new Device(peer, liveSeat, visitor, rateKey);
    this.#audiences.add(device, this.#about);
    liveSeat.devices.add(device);
    device.notify(["seat", liveSeat.seat]);
    if (role === "spectator") this.#countHeadsSoon();
    else this.#countHeads();
    return device;
  }

  wholeFor(device: Device): Uint8Array {
    return this.#audiences.wholeFor(device);
  }

  shownTo(device: Device): Shown {
    return this.#audiences.shownTo(device);
  }

  leave(device: Device): void {
    if (device.gone) return;
    device.gone = true;
    device.liveSeat.devices.delete(device);
    this.#audiences.remove(device);
    this.#countHeadsSoon();
  }

  dismiss(device: Device, reason: string): void {
    this.leave(device);
    device.peer.close(reason);
  }

  publish(entry?: PendingEntry["entry"]): void {
    try {
      if (entry && this.#arrivals !== this.writer.chronicle.table.arrivals) this.#followRoster();
      this.#audiences.publish(this.#about, entry);
    } catch (error) {
      // Some may have had the patch and others not. Joining afresh puts that right.
      this.services.log.error({ table: this.writer.id, err: error }, "a change could not be published");
      void this.writer.stop();
    }
  }

  #empty(liveSeat: LiveSeat, reason: string): void {
    for (const device of liveSeat.devices) this.dismiss(device, reason);
  }

  async #reread(): Promise<void> {
    const { store } = this.services;
    try {
      const [record, seats] = await Promise.all([store.table(this.writer.id), store.seats(this.writer.id)]);
      if (!record) return await this.writer.stop();
      this.#about = { ...this.#about, name: record.name, archived: record.archived };
      this.#reseat(seats.map((seat) => boundAt(this.writer.chronicle.table, seat)));
      this.#countHeads();
      for (const seat of this.#records) if (!seats.includes(seat)) await this.#save(seat);
    } catch (error) {
      // A link may just have been revoked. If that cannot be known, everyone has to show theirs again.
      void this.writer.stop();
      throw error;
    }
  }

  /** Holds begin and end as characters come and go. */
  #followRoster(): void {
    const before = this.#records;
    if (this.#reseat(before.map((record) => boundAt(this.writer.chronicle.table, record)))) this.#listSeats();
    for (const { id, bound } of this.#records.filter((record) => !before.includes(record))) {
      // The store may hold a newer record by then. A failure has stopped the writer, and its next owner binds again.
      this.arrange(async () => {
        const stored = (await this.services.store.seats(this.writer.id)).find((seat) => seat.id === id);
        if (stored) await this.#save({ ...stored, bound: { ...bound, ...stored.bound } });
      }).catch(() => {});
    }
  }

  /** A table on a full disk must still open. It is bound again when it next does. */
  async #save(record: SeatRecord): Promise<void> {
    const { store, log } = this.services;
    await store
      .putSeat(this.writer.id, record)
      .catch((error) => log.error({ table: this.writer.id, err: error }, "a hold could not be saved"));
  }

  /** Whether any seat has changed. */
  #reseat(records: readonly SeatRecord[]): boolean {
    const { table } = this.writer.chronicle;
    this.#records = records;
    this.#arrivals = table.arrivals;
    let changed = false;
    const old = this.#liveSeats;
    this.#liveSeats = new Map();
    for (const record of records) {
      const seat = seatAt(table, record);
      const liveSeat = old.get(record.hash) ?? new LiveSeat(seat);
      old.delete(record.hash);
      this.#liveSeats.set(record.hash, liveSeat);
      if (dequal(liveSeat.seat, seat)) continue;
      liveSeat.seat = seat;
      changed = true;
      for (const device of liveSeat.devices) {
        device.notify(["seat", seat]);
        // Our SDK sees for itself that another seat reads another log.
        if (device.peer.typed) device.notify(["forget"]);
      }
    }
    for (const liveSeat of old.values()) this.#empty(liveSeat, "This link no longer works.");
    return changed;
  }

  #countHeadsSoon(): void {
    this.#cancelHeadCount ??= this.services.clock.after(headCountEveryMs, () => this.#countHeads());
  }

  #countHeads(): void {
    this.#cancelHeadCount?.();
    this.#cancelHeadCount = undefined;
    this.#listSeats();
    this.publish();
  }

  #listSeats(): void {
    const seats = [...this.#liveSeats.values()].map(({ seat, devices }) => ({ ...seat, connected: devices.size }));
    this.#about = { ...this.#about, seats };
  }
}
