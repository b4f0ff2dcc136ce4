import type { StoreLocation } from "./location.js";
import type { Store, StoreReader } from "./store.js";

/** Opens a store, loading only the library that it needs. */
export async function openStore(location: StoreLocation): Promise<Store> {
  if ("redis" in location) return (await import("./redis/redis.js")).openRedisStore(location);
  return (await import("./lmdb/lmdb.js")).openLmdbStore(location.data);
}

/** Opens one table for reading, beside whichever server is writing to it. */
export async function readTable(location: StoreLocation, table: string): Promise<StoreReader> {
  if ("data" in location) return (await import("./lmdb/reader.js")).readLmdbTable(location.data, table);
  const store = await openStore(location);
  try {
    return { record: await store.table(table), log: store.log(table), close: () => store.close() };
  } catch (error) {
    await store.close();
    throw error;
  }
}
