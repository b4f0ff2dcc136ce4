import type { Store } from "../store/store.js";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Gives a function that cancels the call. */
  after(ms: number, run: () => void): () => void;
  /** Lets other tables have the thread. */
  letOthersRun(): Promise<void>;
}

/** The part of a pino logger that tables use. Nothing logged may hold a link, a key or a player's words. */
export type Log = Record<"info" | "warn" | "error", (fields: object, message: string) => void>;

/** All that a table needs of the world, so that a simulation can stand in for it. */
export interface WriterServices {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Log;
}

export const realClock: Clock = {
  now: Date.now,
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  letOthersRun: () => new Promise((resolve) => setImmediate(resolve)),
};
