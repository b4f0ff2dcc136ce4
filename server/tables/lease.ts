import { renewEveryMs } from "../store/store.js";
import type { Surroundings } from "./surroundings.js";

/** This process's hold on one table. The epoch fences appends; renewing only keeps others from claiming it. */
export class Lease {
  readonly epoch: number;
  /** Called if the table passes to another owner or is deleted. */
  onLost: () => void = () => {};
  readonly #world: Surroundings;
  readonly #table: string;
  #cancel: (() => void) | undefined;

  private constructor(world: Surroundings, table: string, epoch: number) {
    this.#world = world;
    this.#table = table;
    this.epoch = epoch;
    this.#renewLater();
  }

  static async claim(world: Surroundings, table: string): Promise<Lease | undefined> {
    const epoch = await world.store.claim(table);
    return epoch === undefined ? undefined : new Lease(world, table, epoch);
  }

  #renewLater(): void {
    this.#cancel = this.#world.clock.after(renewEveryMs, async () => {
      // A store that cannot be reached has not given the table away; the next answer tells.
      const held = await this.#world.store.renew(this.#table, this.epoch).catch(() => true);
      if (!this.#cancel) return;
      this.#renewLater();
      if (!held) this.onLost();
    });
  }

  /** Never rejects: a lease that cannot be released runs out. */
  async release(): Promise<void> {
    this.#cancel?.();
    this.#cancel = undefined;
    await this.#world.store.release(this.#table, this.epoch).catch(() => {});
  }
}
