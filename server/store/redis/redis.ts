import { GroupCommit } from "../group-commit.js";
import { retryKey } from "../keys.js";
import type { RedisLocation } from "../location.js";
import { changed, headerOnly, inIdOrder, oldestFirst } from "../records.js";
import { leaseMs, type Store } from "../store.js";
import { type Connection, connect } from "./connection.js";
import { requireDurable } from "./durability.js";
import { hostKeyKey, keyOf, tablesKey } from "./keys.js";
import { appendGroup, loadTable, redisLog } from "./logs.js";

/** The store that many processes share. */
export async function openRedisStore({ redis: url, trustRedis = false }: RedisLocation): Promise<Store> {
  const redis = await connect(url);
  try {
    // Tells a missing password from hidden settings.
    await redis.send("PING");
    await requireDurable(redis, trustRedis);
  } catch (error) {
    redis.close();
    throw error;
  }
  return redisStore(redis);
}

function redisStore(redis: Connection): Store {
  const groups = new GroupCommit((appends) => appendGroup(redis, appends));
  const recordText = (id: string): Promise<string | null> => redis.send("HGET", tablesKey, id);
  const values = async <Value>(hash: string): Promise<Value[]> =>
    (await redis.send<string[]>("HVALS", hash)).map((text) => JSON.parse(text));

  const store: Store = {
    kind: "redis",
    createTable: (table, header) => loadTable(redis, table, headerOnly(header)),
    loadTable: (table, fill) => loadTable(redis, table, fill),
    async table(id) {
      const text = await recordText(id);
      return text ? JSON.parse(text) : undefined;
    },
    tables: async () => oldestFirst(await values(tablesKey)),
    tableCount: () => redis.send("HLEN", tablesKey),
    async updateTable(id, change) {
      const before = await recordText(id);
      if (!before) return undefined;
      const after = changed(JSON.parse(before), change);
      const replaced = await redis.runOn("replaceRecord", id, [before, JSON.stringify(after)]);
      // Someone else changed it first; keep their change too.
      return replaced ? after : store.updateTable(id, change);
    },
    deleteTable: async (id) => Boolean(await redis.runOn("deleteTable", id)),

    putSeat: async (table, seat) => Boolean(await redis.runOn("putSeat", table, [seat.id, JSON.stringify(seat)])),
    seats: async (table) => inIdOrder(await values(keyOf(table, "seats"))),
    findSeat: async (table, hash) => (await store.seats(table)).find((seat) => seat.hash === hash),
    deleteSeat: async (table, seat) => Boolean(await redis.send("HDEL", keyOf(table, "seats"), seat)),

    async hostKey(candidate) {
      const kept = await redis.send<string | null>("GET", hostKeyKey);
      if (kept !== null) return kept;
      await redis.send("SET", hostKeyKey, candidate, "NX");
      return redis.send("GET", hostKeyKey);
    },

    async claim(table) {
      const epoch = await redis.runOn<string | null>("claim", table, [String(leaseMs)]);
      return epoch ? Number(epoch) : undefined;
    },
    renew: async (table, epoch) => Boolean(await redis.runOn("renew", table, [String(epoch), String(leaseMs)])),
    async release(table, epoch) {
      await redis.runOn("release", table, [String(epoch)]);
    },

    log: (table) => redisLog(redis, table),
    append: (append) => groups.append(append),
    async findRetry(table, retry) {
      const seq = await redis.send<string | null>("HGET", keyOf(table, "guard"), retryKey(retry));
      return seq ? Number(seq) : undefined;
    },

    // A write that changes nothing: a Redis that is full, a replica or unable to save refuses it.
    health: () =>
      redis.send("SET", "manalog:never-set", "", "XX").then(
        () => ({ ok: true }),
        (error: Error) => ({ ok: false, problem: error.message }),
      ),
    async close() {
      await groups.drained();
      redis.close();
    },
  };
  return store;
}
