import { type DataChange, Decoder } from "@colyseus/schema";
import { Cells, removalMark, type Step, stateOffset, stepsOf } from "../shared/protocol/cells.js";

/** Past this many unread changes they are applied anyway, so that a client that never looks holds no backlog. */
const unreadMax = 128;
const knownPathsMax = 10_000;

type Branch = Record<Step, unknown>;

/** The same few paths change all evening. */
const knownPaths = new Map<string, readonly Step[]>();

function pathOf(key: string): readonly Step[] {
  let path = knownPaths.get(key);
  if (!path) {
    if (knownPaths.size >= knownPathsMax) knownPaths.clear();
    path = stepsOf(key);
    knownPaths.set(key, path);
  }
  return path;
}

function changed(old: unknown, text: string): unknown {
  // Most changes are to numbers, and starting the JSON parser costs more than reading one.
  if (text.charAt(0) >= "0" && text.charAt(0) <= "9") return Number(text);
  if (text[0] !== removalMark) return JSON.parse(text);
  const removed = new Set<Step>(JSON.parse(text.slice(1)));
  if (Array.isArray(old)) return old.filter((_, at) => !removed.has(at));
  return Object.fromEntries(Object.entries(old as Branch).filter(([name]) => !removed.has(name)));
}

/** Applies one cell, copying each branch on the way to it unless this batch has already `made` that branch. */
function applied(value: unknown, path: readonly Step[], depth: number, text: string, made: unknown[]): unknown {
  if (depth === path.length) return changed(value, text);
  const step = path[depth] as Step;
  const old = value as Branch;
  const child = applied(old[step], path, depth + 1, text, made);
  if (child === old[step]) return old;
  let copy = old;
  // A literal defines its key, where assigning to a new `__proto__` would set the prototype.
  if (step === "__proto__") copy = { ...old, [step]: child };
  else if (!made.includes(old)) copy = Array.isArray(old) ? (old.slice() as unknown as Branch) : { ...old };
  if (copy !== old) made.push(copy);
  copy[step] = child;
  return copy;
}

/** The client's copy of a mirrored document. It is immutable, and built only when it is read. */
export class Replica<Document> {
  readonly #decoder = new Decoder(new Cells());
  readonly #unread: DataChange<string>[] = [];
  #document: unknown;

  constructor(state: Uint8Array) {
    this.#decoder.triggerChanges = (changes) => {
      // A cell is deleted only along with a change above it, which says all there is to say.
      for (const change of changes) if (typeof change.value === "string") this.#unread.push(change);
    };
    this.patch(state);
  }

  patch(bytes: Uint8Array): void {
    this.#decoder.decode(bytes, { offset: stateOffset });
    if (this.#unread.length > unreadMax) this.#read();
  }

  get document(): Document {
    if (this.#unread.length > 0) this.#read();
    return this.#document as Document;
  }

  #read(): void {
    // Few enough that a list is quicker than a set.
    const made: unknown[] = [];
    for (const { dynamicIndex, value } of this.#unread) {
      this.#document = applied(this.#document, pathOf(dynamicIndex as string), 0, value, made);
    }
    this.#unread.length = 0;
  }
}
