import { onTestFinished } from "vitest";
import { createTable } from "../../server/access/founding.js";
import { noRates } from "../../server/access/rates.js";
import type { RoomServices } from "../../server/rooms/live-table.js";
import { memoryStore } from "../../server/store/memory.js";

/** Time that passes only when told to. */
function manualClock() {
  let now = 0;
  const timers = new Set<{ at: number; run: () => void }>();
  const settle = () => new Promise<void>((resolve) => setImmediate(resolve));
  return {
    now: () => now,
    letOthersRun: async () => {},
    after(ms: number, run: () => void) {
      const timer = { at: now + ms, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    async pass(ms: number) {
      const end = now + ms;
      for (await settle(); ; await settle()) {
        const next = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)[0];
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

/** One table in a memory store, with no sockets and no real timers. Tests replace the store's methods to fail it. */
export async function smallWorld() {
  const store = { ...memoryStore() };
  const clock = manualClock();
  const logged: string[] = [];
  const note = (_fields: object, message: string) => void logged.push(message);
  const log = { info: note, warn: note, error: note };
  const services: RoomServices = { store, clock, log, rates: noRates, countCommand: () => {} };
  onTestFinished(() => store.close());
  return { services, store, clock, logged, ...(await createTable(store, "Friday", 0)) };
}
