// The process that holds a contender's clients.
import { setTimeout as sleep } from "node:timers/promises";
import { type ContenderName, contenders } from "./contenders/all.js";
import type { Send } from "./contenders/contender.js";
import type { Step } from "./game.js";

export interface Seating {
  readonly table: number;
  readonly links: readonly string[];
  readonly played: number;
  readonly steps: readonly Step[];
}

export interface Playing {
  readonly tables: readonly number[];
  /** For each table. One is in flight at a time. */
  readonly commands: number;
  /** Without it, a table's next command follows as soon as its last is shown. */
  readonly everyMs?: number;
}

const joiningAtOnce = 16;
const contender = contenders[process.argv[2] as ContenderName]();

class Party {
  readonly #seating: Seating;
  readonly #senders: Send[] = [];
  #seq: number;
  #waiting = 0;
  #allShown = () => {};

  constructor(seating: Seating) {
    this.#seating = seating;
    this.#seq = seating.played;
  }

  async join() {
    for (const link of this.#seating.links) {
      let shown = this.#seq;
      const send = await contender.join(link, (seq, characters) => {
        // As a page would, to draw them.
        let hp = 0;
        for (const character of characters) hp += character.hp ?? 0;
        if (Number.isNaN(hp)) throw new Error("A client shows hit points that are no number.");
        if (seq !== this.#seq || seq === shown) return;
        shown = seq;
        if (--this.#waiting === 0) this.#allShown();
      });
      this.#senders.push(send);
    }
  }

  /** Resolves once the command is confirmed and every seat in this process shows it. The GM stands in for the absent. */
  async playOne() {
    const step = this.#seating.steps[this.#seq++ - this.#seating.played]!;
    this.#waiting = this.#senders.length;
    const allShown = new Promise<void>((resolve) => {
      this.#allShown = resolve;
    });
    await (this.#senders[step.seat] ?? this.#senders[0]!)(step.command);
    await allShown;
  }
}

const parties = new Map<number, Party>();

async function sit(seatings: Seating[]) {
  const usher = async () => {
    for (let seating = seatings.shift(); seating; seating = seatings.shift()) {
      const party = new Party(seating);
      parties.set(seating.table, party);
      await party.join();
    }
  };
  await Promise.all(Array.from({ length: joiningAtOnce }, usher));
  return true;
}

async function play({ tables, commands, everyMs }: Playing) {
  const latencies: number[] = [];
  const started = performance.now();
  await Promise.all(
    tables.map(async (table, index) => {
      for (let sent = 0; sent < commands; sent++) {
        if (everyMs) await sleep(Math.max(0, started + (sent + index / tables.length) * everyMs - performance.now()));
        const sentAt = performance.now();
        await parties.get(table)!.playOne();
        latencies.push(performance.now() - sentAt);
      }
    }),
  );
  return { ms: performance.now() - started, latencies };
}

process.on("message", async (order: { sit?: Seating[]; play?: Playing }) => {
  if (order.sit) process.send!(await sit(order.sit));
  if (order.play) process.send!(await play(order.play));
});
process.send!("ready");
