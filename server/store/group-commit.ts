import { setImmediate as nextTurn } from "node:timers/promises";
import { unknown } from "./judge.js";
import type { Append, Appended } from "./store.js";

const groupAppendsMax = 1000;

interface Waiting {
  readonly append: Append;
  readonly resolve: (appended: Appended) => void;
}

/** Writes the appends of different tables in one step and gives their outcomes in order. */
export type CommitGroup = (appends: readonly Append[]) => Promise<readonly Appended[]>;

/** Gathers the appends that arrive in one turn of the event loop, or during a commit, so that they share a flush. */
export class GroupCommit {
  readonly #commit: CommitGroup;
  #waiting: Waiting[] = [];
  #draining: Promise<void> | undefined;

  constructor(commit: CommitGroup) {
    this.#commit = commit;
  }

  append(append: Append): Promise<Appended> {
    return new Promise((resolve) => {
      this.#waiting.push({ append, resolve });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves once every append made so far has its outcome. */
  async drained(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      const group = this.#takeGroup();
      const appends = group.map(({ append }) => append);
      const outcomes = await this.#commit(appends).catch((error) => appends.map(() => unknown(error)));
      for (const [index, outcome] of outcomes.entries()) group[index]?.resolve(outcome);
    } while (this.#waiting.length > 0);
    this.#draining = undefined;
  }

  /** A second append to a table waits for the next group, since its outcome depends on the first one's. */
  #takeGroup(): Waiting[] {
    const group = new Map<string, Waiting>();
    const later: Waiting[] = [];
    for (const waiting of this.#waiting) {
      if (group.has(waiting.append.table) || group.size === groupAppendsMax) later.push(waiting);
      else group.set(waiting.append.table, waiting);
    }
    this.#waiting = later;
    return [...group.values()];
  }
}
