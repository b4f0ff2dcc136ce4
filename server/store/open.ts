import type { Store } from "./store.js";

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
