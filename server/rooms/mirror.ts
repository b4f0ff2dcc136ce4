import { Protocol } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { bytesMax, SyncedState, stateOffset } from "../../shared/protocol/synced-state.js";
import type { About } from "../../shared/protocol/wire.js";
import type { Sight } from "../../shared/view/visibility/sight.js";
import { difference } from "./difference.js";

// Every encoder allocates a buffer of this size and never uses it: all write into one scratch buffer.
Encoder.BUFFER_SIZE = 16;
let scratch = Buffer.allocUnsafeSlow(64 * 1024);

/** One audience's schema state, and its encoding for Colyseus. */
export class Mirror {
  readonly #state = new SyncedState();
  readonly #encoder = new Encoder(this.#state);
  #whole: Buffer | undefined;

  constructor(sight: Sight, about: About) {
    this.#state.sight = { value: sight, change: undefined };
    this.#state.about = { value: about, change: undefined };
    this.#encoder.discardChanges();
  }

  /** The patch from the last state to this one, if they differ. */
  update(sight: Sight, about: About): Buffer | undefined {
    const state = this.#state;
    const seen = difference(state.sight.value, sight);
    const told = difference(state.about.value, about);
    if (!seen && !told) return undefined;
    if (seen) state.sight = { value: sight, change: seen };
    if (told) state.about = { value: about, change: told };
    this.#whole = undefined;
    const patch = this.#encode(Protocol.ROOM_STATE_PATCH);
    this.#encoder.discardChanges();
    return patch;
  }

  /** The full state, for a newcomer. */
  whole(): Buffer {
    if (!this.#whole) {
      for (const part of [this.#state.sight, this.#state.about]) part.change = difference(undefined, part.value);
      this.#whole = this.#encode(Protocol.ROOM_STATE);
    }
    return this.#whole;
  }

  /** Gives a copy, because a socket that is backed up holds on to what it is handed. */
  #encode(code: number): Buffer {
    const { sight, about } = this.#state;
    const room = stateOffset + bytesMax(sight) + bytesMax(about);
    if (scratch.length < room) scratch = Buffer.allocUnsafeSlow(room);
    scratch[0] = code;
    const at = { offset: stateOffset };
    const bytes =
      code === Protocol.ROOM_STATE
        ? this.#encoder.encodeAll(at, scratch)
        : this.#encoder.encode(at, undefined, scratch);
    sight.change = undefined;
    about.change = undefined;
    return Buffer.from(bytes);
  }
}
