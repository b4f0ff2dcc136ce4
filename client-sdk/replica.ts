import { Decoder } from "@colyseus/schema";
import { SyncedState, stateOffset } from "../shared/protocol/synced-state.js";
import type { About, Synced } from "../shared/protocol/wire.js";
import type { Sight } from "../shared/view/sight.js";
import { applied } from "./applying.js";

/** The client's copy of what is synced. Each value is immutable, and shares with the last what has not changed. */
export class Replica implements Synced {
  sight!: Sight;
  about!: About;
  readonly #state = new SyncedState();
  readonly #decoder = new Decoder(this.#state);

  constructor(state: Uint8Array) {
    this.patch(state);
  }

  patch(bytes: Uint8Array): void {
    this.#decoder.decode(bytes, { offset: stateOffset });
    const { sight, about } = this.#state;
    if (sight.change) this.sight = applied(this.sight, sight.change) as Sight;
    if (about.change) this.about = applied(this.about, about.change) as About;
    sight.change = undefined;
    about.change = undefined;
  }
}
