import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { tlsOptionsOf } from "../store/redis/address.js";
import type { Log } from "../tables/services.js";
import type { Cluster } from "./rooms.js";

const prefix = "manalog:rooms:";
/** What ioredis's `reconnectOnError` gives to have a command sent again on a new connection. */
const resend = 2;

type Listener = Parameters<RedisPresence["subscribe"]>[1];

/** ioredis prefixes keys but not channels, and Colyseus's would meet any other program's on the same Redis. */
class PrefixedPresence extends RedisPresence {
  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(prefix + topic, listener);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(prefix + topic, listener);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(prefix + topic, data);
  }

  override async channels(pattern = "*"): Promise<string[]> {
    return (await super.channels(prefix + pattern)).map((channel) => channel.slice(prefix.length));
  }

  onListeningAgain(run: () => void): void {
    // The ping is answered after the subscriptions have been renewed.
    this.sub.on("ready", () => this.sub.ping().then(run, run));
  }
}

export function clusterOn(url: string, log: Log): Cluster {
  const redis = new Redis(url, {
    keyPrefix: prefix,
    tls: tlsOptionsOf(url),
    // Colyseus does not wait for most of its writes, so they must not fail: they wait for Redis to come back.
    maxRetriesPerRequest: null,
    // ioredis would ask INFO whether Redis has loaded its data, and a managed Redis may block that.
    enableReadyCheck: false,
    reconnectOnError: ({ message }) => message.startsWith("LOADING") && resend,
  });
  redis.on("error", (error) => log.warn({ cause: error.message }, "the rooms' connection to Redis failed"));
  const presence = new PrefixedPresence(redis);
  return { presence, driver: new RedisDriver(redis), onListeningAgain: (run) => presence.onListeningAgain(run) };
}
