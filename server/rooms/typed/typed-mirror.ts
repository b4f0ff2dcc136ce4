import { Protocol } from "@colyseus/core";
import { type ArraySchema, Encoder, type MapSchema, Reflection } from "@colyseus/schema";
import { stateOffset } from "../../../shared/protocol/synced-state.js";
import { type View, viewType, viewWith } from "../../../shared/view/sheet/view.js";
import type { Sight } from "../../../shared/view/visibility/sight.js";
import { type Instance, isCollection, type ObjectType } from "./classes.js";
import { fillFor } from "./filling.js";
import { TypedCharacters } from "./typed-characters.js";

const nobody = {};
const root = viewType as ObjectType;
const fill = fillFor(root);

/** All encoders write here. Only the pages that are written take memory; past its end, an encoder makes its own. */
const scratchBytes = 16 * 1024 * 1024;
let scratch: Buffer | undefined;

/** The root's collections come first, so that every audience numbers them alike and a client can move between them. */
const emptyView = Object.fromEntries(
  Object.entries(root.fields)
    .filter(([, type]) => isCollection(type))
    .map(([name, { kind }]) => [name, kind === "list" ? [] : {}]),
);

function emptyState(): Instance {
  return fill(undefined, undefined, emptyView) as Instance;
}

let described: Uint8Array | undefined;

/** The description of the classes, which a client is sent as it joins. */
export function handshake(): Uint8Array {
  if (!described) {
    // It is written by an encoder that cannot be handed a buffer.
    const { BUFFER_SIZE } = Encoder;
    Encoder.BUFFER_SIZE = 64 * 1024;
    described = Reflection.encode(new Encoder(emptyState()));
    Encoder.BUFFER_SIZE = BUFFER_SIZE;
  }
  return described;
}

/** Gives a copy, because a socket that is backed up holds on to what it is handed. */
function encode(encoder: Encoder, code: number): Buffer {
  scratch ??= Buffer.allocUnsafeSlow(scratchBytes);
  scratch[0] = code;
  const at = { offset: stateOffset };
  return Buffer.from(
    code === Protocol.ROOM_STATE ? encoder.encodeAll(at, scratch) : encoder.encode(at, undefined, scratch),
  );
}

/** One audience's view as typed schema state, for stock Colyseus clients. */
export class TypedMirror {
  readonly #state = emptyState();
  readonly #encoder = new Encoder(this.#state);
  readonly #characters = new TypedCharacters(this.#state.characters as MapSchema<unknown>);
  #sight: Sight;
  /** Without its characters. */
  #view: View;
  #whole: Buffer | undefined;

  constructor(sight: Sight) {
    this.#sight = sight;
    this.#view = viewWith(nobody, sight);
    fill(this.#state, emptyView, this.#view);
    this.#characters.update(undefined, sight);
    this.#encoder.discardChanges();
  }

  /** The patch from the last state to this one, if they differ. */
  update(sight: Sight): Buffer | undefined {
    const view = viewWith(nobody, sight);
    fill(this.#state, this.#view, view);
    this.#characters.update(this.#sight, sight);
    this.#sight = sight;
    this.#view = view;
    const patch = encode(this.#encoder, Protocol.ROOM_STATE_PATCH);
    this.#encoder.discardChanges();
    if (patch.length === stateOffset) return undefined;
    this.#whole = undefined;
    return patch;
  }

  /** The full state, for a newcomer. */
  whole(): Buffer {
    this.#whole ??= encode(this.#encoder, Protocol.ROOM_STATE);
    return this.#whole;
  }

  /**
   * The patch that empties a client's state, after which it can take another audience's. The root's collections are
   * cleared and not taken away, as that would end the client's callbacks on them. Its numbers stay, as C# and GDScript
   * would read 0.
   */
  parting(): Buffer {
    // Clearing a collection takes the same bytes whatever it holds, so this copy needs no characters.
    const copy = emptyState();
    const encoder = new Encoder(copy);
    fill(copy, emptyView, this.#view);
    encoder.discardChanges();
    for (const [name, type] of Object.entries(root.fields)) {
      if (isCollection(type)) (copy[name] as Pick<ArraySchema, "clear">).clear();
      else if (type.kind === "object") copy[name] = undefined;
    }
    return encode(encoder, Protocol.ROOM_STATE_PATCH);
  }
}
