import { LocalDriver, LocalPresence } from "@colyseus/core";
import type { Log } from "../tables/services.js";
import type { Cluster } from "./rooms.js";

export function aloneCluster(): Cluster {
  return { presence: new LocalPresence(), driver: new LocalDriver() };
}

export async function redisCluster(url: string, log: Log): Promise<Cluster> {
  const [{ Redis }, { RedisPresence }, { RedisDriver }] = await Promise.all([
    import("ioredis"),
    import("@colyseus/redis-presence"),
    import("@colyseus/redis-driver"),
  ]);
  // Colyseus does not wait for most of its writes, so they must not fail: they wait for Redis to come back.
  const redis = new Redis(url, { keyPrefix: "manalog:rooms:", maxRetriesPerRequest: null });
  redis.on("error", (error) => log.warn({ cause: error.message }, "the rooms' connection to Redis failed"));
  const presence = new RedisPresence(redis);
  const { sub } = presence as unknown as { sub: typeof redis };
  return {
    presence,
    driver: new RedisDriver(redis),
    // The ping is answered after the subscriptions have been renewed.
    onListeningAgain: (run) => sub.on("ready", () => sub.ping().then(run, run)),
  };
}
