import { setImmediate as nextTurn } from "node:timers/promises";
import { mapped } from "../../shared/core/records.js";
import { unknown } from "./judge.js";
import type { Append, Appended } from "./store.js";

const groupAppendsMax = 1000;

/** A table is busy for one or two of these after an append. */
const busyMs = 10;
/** With so many busy, more appends are about to come, and a flush costs more than the command that it stores. */
const crowdFrom = 8;
const gatherMsMax = 4;

/** Counts the tables that have appended just now. */
class BusyTables {
  #tables = new Set<string>();
  #before = 0;
  #since = 0;

  get count(): number {
    return Math.max(this.#before, this.#tables.size);
  }

  add(table: string): void {
    const now = performance.now();
    if (now - this.#since >= busyMs) {
      this.#before = now - this.#since < 2 * busyMs ? this.#tables.size : 0;
      this.#tables = new Set();
      this.#since = now;
    }
    this.#tables.add(table);
  }
}

interface Waiting {
  readonly append: Append;
  readonly resolve: (appended: Appended) => void;
}

/** Writes the appends of different tables in one step and gives their outcomes in order. */
export type CommitGroup = (appends: readonly Append[]) => Promise<readonly Appended[]>;

/**
 * Gathers the appends that arrive in one turn of the event loop, or during a commit, so that they share a flush. When many
 * tables are busy it also waits a moment for more.
 */
export class GroupCommit {
  readonly #commit: CommitGroup;
  readonly #busy = new BusyTables();
  #waiting: Waiting[] = [];
  #stopGathering: (() => void) | undefined;
  #draining: Promise<void> | undefined;

  constructor(commit: CommitGroup) {
    this.#commit = commit;
  }

  append(append: Append): Promise<Appended> {
    return new Promise((resolve) => {
      this.#waiting.push({ append, resolve });
      this.#busy.add(append.table);
      if (this.#gathered) this.#stopGathering?.();
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves once every append made so far has its outcome. */
  async drained(): Promise<void> {
    await this.#draining;
  }

  /** Half of the busy tables share a flush while the other half's clients read their replies. A quiet server never waits. */
  get #gathered(): boolean {
    const { count } = this.#busy;
    return count < crowdFrom || 2 * this.#waiting.length >= count;
  }

  #gather(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#stopGathering?.(), gatherMsMax);
      this.#stopGathering = () => {
        this.#stopGathering = undefined;
        clearTimeout(timer);
        resolve();
      };
    });
  }

  async #drain(): Promise<void> {
    do {
      if (!this.#gathered) await this.#gather();
      await nextTurn();
      const group = this.#takeGroup();
      const appends = mapped(group, ({ append }) => append);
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
