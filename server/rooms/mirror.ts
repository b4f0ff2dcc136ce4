import { Protocol } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { Cells, childKey, isBelow, rootKey, stateOffset, stepsOf } from "../../shared/protocol/cells.js";

// Every encoder allocates a buffer of this size and never uses it: all write into one scratch buffer.
Encoder.BUFFER_SIZE = 16;
let scratch = Buffer.allocUnsafeSlow(64 * 1024);

/** At most three bytes of UTF-8 for each code unit, and the operation, index and lengths around them. */
function bytesMax(key: string, text = ""): number {
  return 3 * (key.length + text.length) + 24;
}

type Branch = Readonly<Record<string | number, unknown>>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/**
 * Keeps one schema state equal to an immutable JSON document, and encodes it for Colyseus.
 * Parts of the document that keep their identity are not looked at.
 */
export class Mirror<Document extends object> {
  readonly #state = new Cells();
  readonly #encoder = new Encoder(this.#state);
  #document: Document;
  #patchBytesMax = 0;
  #whole: Buffer | undefined;

  constructor(document: Document) {
    this.#document = document;
    this.#state.cells.set(rootKey, "null");
    this.#encoder.discardChanges();
  }

  /** The patch from the last document to this one, if they differ. */
  update(document: Document): Buffer | undefined {
    this.#patchBytesMax = 0;
    this.#compare(rootKey, this.#document, document);
    this.#document = document;
    if (!this.#encoder.hasChanges) return undefined;
    this.#whole = undefined;
    const patch = this.#encode(Protocol.ROOM_STATE_PATCH, this.#patchBytesMax);
    this.#encoder.discardChanges();
    return patch;
  }

  /** The full state, for a newcomer. */
  whole(): Buffer {
    this.#whole ??= this.#encode(Protocol.ROOM_STATE, this.#freshen());
    return this.#whole;
  }

  /**
   * A cell still holds what later cells override, such as a foe who has since been hidden. A newcomer must not
   * get that, so each is rewritten, without a patch: to those already here it would change nothing.
   */
  #freshen(): number {
    const { cells } = this.#state;
    let bytes = 0;
    cells.untracked(() =>
      cells.forEach((old, key) => {
        const value = stepsOf(key).reduce<unknown>((branch, step) => (branch as Branch)[step], this.#document);
        const text = JSON.stringify(value ?? null) + (old.endsWith(" ") ? " " : "");
        cells.set(key, text);
        bytes += bytesMax(key, text);
      }),
    );
    return bytes;
  }

  /** Gives a copy, because a socket that is backed up holds on to what it is handed. */
  #encode(code: number, bytes: number): Buffer {
    if (scratch.length < bytes + 32) scratch = Buffer.allocUnsafeSlow(bytes + 32);
    scratch[0] = code;
    const at = { offset: stateOffset };
    return Buffer.from(
      code === Protocol.ROOM_STATE
        ? this.#encoder.encodeAll(at, scratch)
        : this.#encoder.encode(at, undefined, scratch),
    );
  }

  #compare(key: string, old: unknown, now: unknown): void {
    if (!isBranch(old)) this.#write(key, JSON.stringify(now ?? null));
    else if (!(isBranch(now) && this.#descend(key, old, now))) this.#replace(key, now);
  }

  /** Compares child by child, unless one was removed or moved, which cells cannot express. */
  #descend(key: string, old: Branch, now: Branch): boolean {
    if (Array.isArray(old) || Array.isArray(now)) {
      if (!(Array.isArray(old) && Array.isArray(now)) || now.length < old.length) return false;
      for (let index = 0; index < now.length; index++) {
        if (old[index] !== now[index]) this.#compare(childKey(key, index), old[index], now[index]);
      }
      return true;
    }
    const before = namesOf(old);
    const names = namesOf(now);
    if (before.some((name, index) => name !== names[index])) return false;
    names.forEach((name, index) => {
      const was = index < before.length ? old[name] : undefined;
      if (was !== now[name]) this.#compare(childKey(key, name), was, now[name]);
    });
    return true;
  }

  #replace(key: string, value: unknown): void {
    const { cells } = this.#state;
    for (const other of cells.keys()) {
      if (!isBelow(other, key)) continue;
      cells.delete(other);
      this.#patchBytesMax += bytesMax("");
    }
    this.#write(key, JSON.stringify(value ?? null));
  }

  /**
   * A list that grew through cells of its own may go back to the very text its cell holds, and schema passes on only
   * what differs. So every other text of a cell ends in a space, unless it is sure to differ.
   */
  #write(key: string, json: string): void {
    const { cells } = this.#state;
    const old = cells.get(key);
    const padded = old !== undefined && /^[[{]/.test(old) && !old.endsWith(" ");
    cells.set(key, padded ? `${json} ` : json);
    this.#patchBytesMax += bytesMax(key, json);
  }
}

/** As in JSON, a field that is undefined is absent. */
function namesOf(branch: Branch): readonly string[] {
  return Object.keys(branch).filter((name) => branch[name] !== undefined);
}
