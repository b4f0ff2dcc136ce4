import type { StoreLocation } from "./location.js";
import type { Store, StoreReader, Warn } from "./store.js";

/** Opens a store, loading only the library that it needs. */
export async function openStore(location: StoreLocation, warn: Warn = console.warn): Promise<Store> {
  if ("redis" in location) return (await import("./redis/redis.js")).openRedisStore(location, warn);
  return (await import("./lmdb/lmdb.js")).openLmdbStore(location.data, warn);
}

/** Opens one table for reading, beside whichever server is writing to it. */
export async function readTable(location: StoreLocation, table: string): Promise<StoreReader> {
  if ("redis" in location) return (await import("./redis/redis.js")).readRedisTable(location.redis, table);
  return (await import("./lmdb/reader.js")).readLmdbTable(location.data, table);
}
