import { LocalDriver, LocalPresence } from "@colyseus/core";
import type { Log } from "../tables/services.js";
import type { Cluster } from "./rooms.js";

export function aloneCluster(): Cluster {
  return { presence: new LocalPresence(), driver: new LocalDriver() };
}

export async function redisCluster(url: string, log: Log): Promise<Cluster> {
  return (await import("./redis-cluster.js")).clusterOn(url, log);
}
