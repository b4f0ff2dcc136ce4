import { resolve } from "node:path";
import envPaths from "env-paths";
import type { StoreLocation } from "../../store/open.js";

/** Where the tables are kept, going by `--data`, `--redis` and `--trust-redis`. */
export function locationOf(options: { data?: string; redis?: string; trustRedis?: boolean }): StoreLocation {
  const { data = envPaths("manalog", { suffix: "" }).data, redis, trustRedis } = options;
  return redis ? { redis, trustRedis } : { data: resolve(data) };
}
