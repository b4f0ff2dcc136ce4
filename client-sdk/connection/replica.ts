import { Decoder } from "@colyseus/schema";
import type { Change } from "../../shared/protocol/change.js";
import { SyncedState, stateOffset } from "../../shared/protocol/synced-state.js";
import type { About } from "../../shared/protocol/wire.js";
import type { Sight } from "../../shared/view/visibility/sight.js";
import { applied } from "./applying.js";

// A change is applied as soon as it is decoded, so one decoder serves all of a program's tables.
const decoder = new Decoder(new SyncedState());

/** The client's copy of what is synced. Each value is immutable, and shares with the last what has not changed. */
export class Replica {
  sight!: Sight;
  about!: About;

  constructor(state: Uint8Array) {
    this.patch(state);
  }

  patch(bytes: Uint8Array): void {
    const { sight: lastSight, about: lastAbout } = decoder.state;
    decoder.decode(bytes, { offset: stateOffset });
    const { sight, about } = decoder.state;
    if (sight !== lastSight) this.sight = applied(this.sight, sight.change as Change) as Sight;
    if (about !== lastAbout) this.about = applied(this.about, about.change as Change) as About;
  }
}
