import { type DataChange, Decoder } from "@colyseus/schema";
import { Cells, type Step, stateOffset, stepsOf } from "../shared/protocol/cells.js";

/** Past this many unread changes they are applied anyway, so that a client that never looks holds no backlog. */
const unreadMax = 512;

type Branch = Record<Step, unknown>;

/** Sets a value, copying each branch on the way unless this batch has already made it. */
function withValue(
  branch: unknown,
  steps: readonly Step[],
  depth: number,
  value: unknown,
  made: Set<unknown>,
): unknown {
  const step = steps[depth];
  if (step === undefined) return value;
  const old = branch as Branch;
  const child = withValue(old[step], steps, depth + 1, value, made);
  let copy = old;
  // A literal defines its key, where assigning to a new `__proto__` would set the prototype.
  if (!Array.isArray(old) && !Object.hasOwn(old, step)) copy = { ...old, [step]: child };
  else if (!made.has(old)) copy = Array.isArray(old) ? ([...old] as unknown as Branch) : { ...old };
  made.add(copy);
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
      // A cell is deleted only when one above it is replaced, which says all there is to say.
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
    const made = new Set<unknown>();
    for (const { dynamicIndex, value } of this.#unread) {
      this.#document = withValue(this.#document, stepsOf(dynamicIndex as string), 0, JSON.parse(value), made);
    }
    this.#unread.length = 0;
  }
}
