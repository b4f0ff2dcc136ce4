import { Protocol } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { Cells, childKey, removalMark, rootKey, type Step, stateOffset } from "../../shared/protocol/cells.js";

// Every encoder allocates a buffer of this size and never uses it: all write into one scratch buffer.
Encoder.BUFFER_SIZE = 16;
let scratch = Buffer.allocUnsafeSlow(64 * 1024);

/** At most three bytes of UTF-8 for each code unit, and the operation, index and lengths around them. */
function bytesMax(key: string, text: string): number {
  return 3 * (key.length + text.length) + 24;
}

const shortTextMax = 100;

type Branch = Readonly<Record<Step, unknown>>;

/** A path at or below which something has changed. */
interface Spot {
  readonly step: Step;
  readonly key: string;
  /** What follows the text in its cell, if it has a cell. */
  padding: "" | " " | undefined;
  below: readonly Spot[];
}

const none: readonly never[] = [];

function spotBelow(parent: Spot, step: Step): Spot {
  for (const spot of parent.below) if (spot.step === step) return spot;
  const spot = { step, key: childKey(parent.key, step), padding: undefined, below: none };
  parent.below = parent.below.concat(spot);
  return spot;
}

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** As in JSON, a field that is undefined is absent. */
function fieldsOf(branch: Branch): { readonly names: readonly string[]; readonly values: readonly unknown[] } {
  const names = Object.keys(branch);
  const values = Object.values(branch);
  if (!values.includes(undefined)) return { names, values };
  return {
    names: names.filter((_, at) => values[at] !== undefined),
    values: values.filter((one) => one !== undefined),
  };
}

/** The positions of `old` that are left over when the items of `now` are found in it, in order, as far as they go. */
function skipped(old: readonly unknown[], now: readonly unknown[]): number[] {
  const positions: number[] = [];
  for (let at = 0; at < old.length; at++) if (old[at] !== now[at - positions.length]) positions.push(at);
  return positions;
}

/**
 * Keeps one schema state in step with an immutable JSON document, and encodes it for Colyseus.
 * Parts of the document that keep their identity are not looked at.
 */
export class Mirror<Document extends object> {
  readonly #state = new Cells();
  readonly #cells = this.#state.cells;
  readonly #encoder = new Encoder(this.#state);
  readonly #root: Spot = { step: 0, key: rootKey, padding: undefined, below: none };
  readonly #long: Spot[] = [];
  #document: Document;
  #bytesMax = 0;
  #whole: Buffer | undefined;

  constructor(document: Document) {
    this.#document = document;
    this.#write(this.#root, "null");
    this.#encoder.discardChanges();
  }

  /** The patch from the last document to this one, if they differ. */
  update(document: Document): Buffer | undefined {
    this.#bytesMax = 0;
    this.#compare(this.#root, this.#document, document);
    this.#document = document;
    if (!this.#encoder.hasChanges) return undefined;
    this.#whole = undefined;
    const patch = this.#encode(Protocol.ROOM_STATE_PATCH);
    this.#encoder.discardChanges();
    return patch;
  }

  /**
   * The full state, for a newcomer. Cells still hold what later changes overrode, such as a foe who has since been
   * hidden, so each is first given its present value. That needs no patch: those already here know it.
   */
  whole(): Buffer {
    if (!this.#whole) {
      this.#bytesMax = 0;
      this.#cells.untracked(() => this.#freshen(this.#root, this.#document));
      this.#whole = this.#encode(Protocol.ROOM_STATE);
    }
    return this.#whole;
  }

  #freshen(spot: Spot, value: unknown): void {
    if (spot.padding !== undefined) this.#set(spot, JSON.stringify(value ?? null));
    for (const child of spot.below) this.#freshen(child, (value as Branch)[child.step]);
  }

  /** Gives a copy, because a socket that is backed up holds on to what it is handed. */
  #encode(code: number): Buffer {
    if (scratch.length < this.#bytesMax + 32) scratch = Buffer.allocUnsafeSlow(this.#bytesMax + 32);
    scratch[0] = code;
    const at = { offset: stateOffset };
    if (code === Protocol.ROOM_STATE) this.#encoder.encodeAll(at, scratch);
    else this.#encoder.encode(at, undefined, scratch);
    const copy = Buffer.allocUnsafe(at.offset);
    scratch.copy(copy, 0, 0, at.offset);
    if (this.#long.length > 0) this.#cells.untracked(() => this.#blankLongCells());
    return copy;
  }

  /** Once sent, their text is only a second copy of part of the document. */
  #blankLongCells(): void {
    for (const spot of this.#long.splice(0)) this.#set(spot, "null");
  }

  #compare(spot: Spot, old: unknown, now: unknown): void {
    if (isBranch(old) && isBranch(now)) {
      const done = Array.isArray(old)
        ? Array.isArray(now) && this.#compareItems(spot, old, now)
        : !Array.isArray(now) && this.#compareFields(spot, old, now);
      if (done) return;
    }
    this.#forget(spot);
    this.#write(spot, Number.isFinite(now) ? String(now) : JSON.stringify(now ?? null));
  }

  /** False, having done nothing, if the list was empty, or has lost items and changed in some other way too. */
  #compareItems(spot: Spot, old: readonly unknown[], now: readonly unknown[]): boolean {
    if (old.length === 0) return now.length === 0;
    if (now.length >= old.length) {
      for (let at = 0; at < now.length; at++) {
        if (at >= old.length || old[at] !== now[at]) this.#compare(spotBelow(spot, at), old[at], now[at]);
      }
      return true;
    }
    const removed = skipped(old, now);
    if (now.length === 0 || removed.length !== old.length - now.length) return false;
    this.#forget(spot);
    this.#write(spot, removalMark + JSON.stringify(removed));
    return true;
  }

  /** False, having done nothing, unless some fields have stayed, in their order, with any new ones after them. */
  #compareFields(spot: Spot, old: Branch, now: Branch): boolean {
    const before = fieldsOf(old);
    const { names, values } = fieldsOf(now);
    const gone = skipped(before.names, names);
    if (gone.length === before.names.length) return gone.length + names.length === 0;
    let kept = before.values;
    if (gone.length > 0) {
      const removed = new Set(gone.map((at) => before.names[at] as string));
      if (names.some((name) => removed.has(name))) return false;
      kept = kept.filter((_, at) => !removed.has(before.names[at] as string));
      this.#forget(spot, removed);
      this.#write(spot, removalMark + JSON.stringify([...removed]));
    }
    for (let at = 0; at < names.length; at++) {
      const was = at < kept.length ? kept[at] : undefined;
      if (was !== values[at]) this.#compare(spotBelow(spot, names[at] as string), was, values[at]);
    }
    return true;
  }

  /** Deletes the cells below a spot: all, or those under the steps named. */
  #forget(spot: Spot, steps?: ReadonlySet<Step>): void {
    if (spot.below.length === 0) return;
    for (const child of spot.below) {
      if (steps && !steps.has(child.step)) continue;
      this.#forget(child);
      if (child.padding !== undefined) this.#cells.delete(child.key);
      this.#bytesMax += bytesMax("", "");
    }
    spot.below = steps ? spot.below.filter(({ step }) => !steps.has(step)) : none;
  }

  /** The same change may come twice running, and schema passes on only what differs. So every other ends in a space. */
  #write(spot: Spot, text: string): void {
    spot.padding = spot.padding === "" ? " " : "";
    this.#set(spot, text);
  }

  #set(spot: Spot, text: string): void {
    const { key, padding } = spot;
    if (text.length > shortTextMax) this.#long.push(spot);
    this.#cells.set(key, text + padding);
    this.#bytesMax += bytesMax(key, text);
  }
}
