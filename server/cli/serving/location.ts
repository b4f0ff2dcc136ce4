import { resolve } from "node:path";
import type { StoreLocation } from "../../store/location.js";

async function usersDataFolder(): Promise<string> {
  try {
    // Loading it throws for a user who has no home folder.
    const { default: envPaths } = await import("env-paths");
    return envPaths("manalog", { suffix: "" }).data;
  } catch (cause) {
    throw new Error("This user has no home folder to keep the tables in. Choose a folder with --data.", { cause });
  }
}

/** Where the tables are kept, going by `--data`, `--redis` and `--trust-redis`. */
export async function locationOf(options: {
  data?: string;
  redis?: string;
  trustRedis?: boolean;
}): Promise<StoreLocation> {
  const { data, redis, trustRedis } = options;
  return redis ? { redis, trustRedis } : { data: resolve(data ?? (await usersDataFolder())) };
}
