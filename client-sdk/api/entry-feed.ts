import type { StoryEntry } from "../../shared/view/story/story-entry.js";
import { Listeners } from "./listeners.js";
import type { Unsubscribe } from "./table.js";

export interface FeedSource {
  /** The seq that the view shows. */
  seq(): number;
  /** Turns pushes on or off, and gives the seq after which they start. */
  watch(on: boolean): Promise<number>;
  read(from: number, to: number): Promise<readonly StoryEntry[]>;
  /** Calls back after a pause, unless the session has ended. */
  later(run: () => void): void;
}

/** New entries for `onEntry`: pushed while connected, and read from the log for any time that was not. */
export class EntryFeed {
  readonly #source: FeedSource;
  readonly #listeners = new Listeners<[StoryEntry]>();
  #delivered = 0;
  /** Pushes that wait for the entries before them. Each attempt to catch up has its own list. */
  #held: StoryEntry[] | undefined;

  constructor(source: FeedSource) {
    this.#source = source;
  }

  listen(listener: (entry: StoryEntry) => void): Unsubscribe {
    const first = !this.#listeners.any;
    const remove = this.#listeners.add(listener);
    if (first) {
      this.#delivered = this.#source.seq();
      this.resume();
    }
    return () => {
      remove();
      // Should this fail, the only harm is pushes that nobody hears.
      if (!this.#listeners.any) this.#source.watch(false).catch(() => {});
    };
  }

  pushed(entry: StoryEntry): void {
    if (this.#held) this.#held.push(entry);
    else this.#deliver(entry);
  }

  /** Call on each new connection. */
  resume(): void {
    if (!this.#listeners.any) return;
    const held: StoryEntry[] = [];
    this.#held = held;
    this.#catchUp(held).catch(() => this.#source.later(() => this.#held === held && this.resume()));
  }

  async #catchUp(held: readonly StoryEntry[]): Promise<void> {
    const seq = await this.#source.watch(true);
    const missed = seq > this.#delivered ? await this.#source.read(this.#delivered + 1, seq) : [];
    if (this.#held !== held) return;
    this.#held = undefined;
    for (const entry of missed) this.#deliver(entry);
    this.#delivered = seq;
    for (const entry of held) this.#deliver(entry);
  }

  #deliver(entry: StoryEntry): void {
    if (entry.seq <= this.#delivered) return;
    this.#delivered = entry.seq;
    this.#listeners.call(entry);
  }
}
