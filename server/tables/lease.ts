import { leaseMs, renewEveryMs } from "../store/store.js";
import type { WriterServices } from "./services.js";

/** This process's hold on one table. The epoch fences appends; renewing only keeps others from claiming it. */
export class Lease {
  readonly epoch: number;
  /** Called if the table passes to another owner, may have, or is deleted. */
  onLost: () => void = () => {};
  readonly #world: WriterServices;
  readonly #table: string;
  /** When the last claim or renewal that succeeded was sent. Nobody else can have the table for `leaseMs` from then. */
  #sureFrom: number;
  #cancel: (() => void) | undefined;

  private constructor(world: WriterServices, table: string, epoch: number, askedAt: number) {
    this.#world = world;
    this.#table = table;
    this.epoch = epoch;
    this.#sureFrom = askedAt;
    this.#renewLater();
  }

  static async claim(world: WriterServices, table: string): Promise<Lease | undefined> {
    const askedAt = world.clock.now();
    const epoch = await world.store.claim(table);
    return epoch === undefined ? undefined : new Lease(world, table, epoch, askedAt);
  }

  /** Unless `onLost` has been called by the time this resolves, the table had no later owner when it was called. */
  async confirm(): Promise<void> {
    if (this.#lapsed) await this.#renew();
  }

  get #lapsed(): boolean {
    return this.#world.clock.now() - this.#sureFrom >= leaseMs;
  }

  async #renew(): Promise<void> {
    const askedAt = this.#world.clock.now();
    const held = await this.#world.store.renew(this.#table, this.epoch).catch(() => undefined);
    if (held) this.#sureFrom = Math.max(this.#sureFrom, askedAt);
    // A store that this server cannot reach may be serving another, where its clients would be better off.
    else if (held === false || this.#lapsed) this.onLost();
  }

  #renewLater(): void {
    this.#cancel = this.#world.clock.after(renewEveryMs, async () => {
      await this.#renew();
      if (this.#cancel) this.#renewLater();
    });
  }

  /** Never rejects: a lease that cannot be released runs out. */
  async release(): Promise<void> {
    this.#cancel?.();
    this.#cancel = undefined;
    await this.#world.store.release(this.#table, this.epoch).catch(() => {});
  }
}
