import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { StoreLocation } from "../../server/store/location.js";
import { openStore } from "../../server/store/open.js";
import type { Store } from "../../server/store/store.js";
import { startRedis, type TestRedis } from "./redis.js";

// Each of these lasts until the test that asked for it ends.

export async function testFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "manalog-test-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function testRedis(args: readonly string[] = []): Promise<TestRedis> {
  const redis = await startRedis(args);
  onTestFinished(() => redis.stop());
  return redis;
}

export async function testPlace(kind: "lmdb" | "redis"): Promise<StoreLocation> {
  return kind === "lmdb" ? { data: await testFolder() } : { redis: (await testRedis()).url };
}

export async function testStore(location: StoreLocation): Promise<Store> {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}
