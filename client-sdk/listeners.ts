import type { Unsubscribe } from "./table.js";

export class Listeners<Args extends readonly unknown[]> {
  readonly #all = new Set<{ readonly listener: (...args: Args) => void }>();

  get any(): boolean {
    return this.#all.size > 0;
  }

  add(listener: (...args: Args) => void): Unsubscribe {
    const entry = { listener };
    this.#all.add(entry);
    return () => void this.#all.delete(entry);
  }

  /** A listener's error is thrown on its own, where it cannot upset the session or the other listeners. */
  call(...args: Args): void {
    for (const entry of [...this.#all]) {
      try {
        if (this.#all.has(entry)) entry.listener(...args);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
