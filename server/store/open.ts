import type { Reading, Store } from "./store.js";

export interface RedisPlace {
  readonly redis: string;
  /** The operator's word that a Redis which hides its settings keeps what it acknowledges. */
  readonly trustRedis?: boolean;
}

export type StorePlace = { readonly data: string } | RedisPlace;

/** Opens a store, loading only the library that it needs. */
export async function openStore(place: StorePlace): Promise<Store> {
  if ("redis" in place) return (await import("./redis/redis.js")).openRedisStore(place);
  return (await import("./lmdb/lmdb.js")).openLmdbStore(place.data);
}

/** Opens one table for reading, beside whichever server is writing to it. */
export async function readTable(place: StorePlace, table: string): Promise<Reading> {
  if ("data" in place) return (await import("./lmdb/reader.js")).readLmdbTable(place.data, table);
  const store = await openStore(place);
  try {
    return { record: await store.table(table), log: store.log(table), close: () => store.close() };
  } catch (error) {
    await store.close();
    throw error;
  }
}
