import { memoryStore } from "../../../server/store/memory.js";
import { replyTimeoutMs } from "../../../server/store/redis/connection.js";
import { leaseMs, type Store, StoreError } from "../../../server/store/store.js";
import type { World } from "./world.js";

/** The memory store, for one table, with a lease that runs out as it does on Redis. */
export function sharedStore(world: World): Store {
  const store = memoryStore();
  let lease = { epoch: 0, until: 0 };
  return {
    ...store,
    async claim(table) {
      if (world.now < lease.until) return undefined;
      await store.release(table, lease.epoch);
      lease = { epoch: (await store.claim(table))!, until: world.now + leaseMs };
      return lease.epoch;
    },
    async renew(table, epoch) {
      const held = await store.renew(table, epoch);
      if (held) lease.until = world.now + leaseMs;
      return held;
    },
    async release(table, epoch) {
      if (epoch === lease.epoch) lease.until = 0;
      await store.release(table, epoch);
    },
  };
}

export interface Caller {
  readonly cutOff: boolean;
  /** Runs nothing once the caller has crashed, and nothing while it is paused. */
  after(ms: number, run: () => void): unknown;
  crash(): void;
}

/** The store as one server reaches it. Calls take time, overtake each other, and fail in every way they can. */
export function reached(store: Store, world: World, caller: Caller): Store {
  function remote<Result>(call: () => Promise<Result>, onLanding = () => {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timeOut = (ms: number) => caller.after(ms, () => reject(new StoreError("The store does not answer.")));
      const failure = world.chance.pick([1, replyTimeoutMs]);
      if (caller.cutOff || world.strikes("store call lost", 30)) return void timeOut(failure);
      if (world.strikes("store call lands late", 30)) {
        world.after(failure + world.chance.int(1, 2 * leaseMs), call);
        return void timeOut(failure);
      }
      if (world.strikes("store call lands twice", 30)) world.after(world.chance.int(1, 2 * leaseMs), call);
      world.after(world.latency(), async () => {
        const result = await call();
        onLanding();
        if (world.strikes("store reply lost", 30)) timeOut(failure);
        else caller.after(world.latency(), () => resolve(result));
      });
    });
  }

  const allRemote = <Calls extends object>(calls: Calls): Calls =>
    new Proxy(calls, {
      get:
        (_, name) =>
        (...args: unknown[]) =>
          remote(() => (calls as any)[name](...args)),
    });

  return {
    ...allRemote(store),
    kind: "redis",
    log: (table) => allRemote(store.log(table)),
    append(append) {
      if (world.strikes("crash before the append", 30)) {
        caller.crash();
        // It may have left the process already.
        if (world.chance.oneIn(2)) return new Promise(() => {});
      }
      // Decided once for a call that lands twice: a store that says "full" must not then store that very call.
      const isFull = world.strikes("store full", 20);
      return remote(
        () => (isFull ? full(store, append) : store.append(append)),
        () => world.strikes("crash after the append", 30) && caller.crash(),
      ).catch((error) => ({ outcome: "unknown", cause: error.message }));
    },
  };
}

/** A full store still knows an append that has landed. */
async function full(store: Store, append: Parameters<Store["append"]>[0]): ReturnType<Store["append"]> {
  const [landed] = await store.log(append.table).read(append.seq, append.seq);
  return landed === append.line ? { outcome: "stored" } : { outcome: "refused", reason: "full" };
}
