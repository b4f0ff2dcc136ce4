import type { Unsubscribe } from "./table.js";

export class Listeners<Args extends readonly unknown[]> {
  /** Replaced and never changed, so that a listener may add or remove others while it is called. */
  #all: readonly { readonly listener: (...args: Args) => void; removed: boolean }[] = [];

  get any(): boolean {
    return this.#all.length > 0;
  }

  add(listener: (...args: Args) => void): Unsubscribe {
    const entry = { listener, removed: false };
    this.#all = [...this.#all, entry];
    return () => {
      entry.removed = true;
      this.#all = this.#all.filter((other) => other !== entry);
    };
  }

  /** A listener's error is thrown on its own, where it cannot upset the session or the other listeners. */
  call(...args: Args): void {
    for (const { listener, removed } of this.#all) {
      try {
        if (!removed) listener(...args);
      } catch (error) {
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
