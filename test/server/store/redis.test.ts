import getPort from "get-port";
import { expect, test, vi } from "vitest";
import { openStore } from "../../../server/store/open.js";
import { leaseMs, type Store } from "../../../server/store/store.js";
import { testRedis, testStore } from "../../support/stores.js";
import { startWriter } from "./processes.js";
import { claimed, newTable, owned, refused, rows, stored } from "./support.js";

const patiently = { timeout: 20_000, interval: 50 };
const healthy = (store: Store) => vi.waitUntil(async () => (await store.health()).ok, patiently);

async function redisStore(args: string[] = []) {
  const redis = await testRedis(args);
  return { redis, store: await testStore({ redis: redis.url }) };
}

test.each([
  ["appendonly", "no", "appendonly yes"],
  ["appendfsync", "everysec", "appendfsync always"],
  ["no-appendfsync-on-rewrite", "yes", "no-appendfsync-on-rewrite no"],
  ["maxmemory-policy", "allkeys-lru", "maxmemory-policy noeviction"],
])("refuses %s %s, whatever the operator says", async (name, value, advice) => {
  const { url } = await testRedis([`--${name}`, value]);
  await expect(openStore({ redis: url, trustRedis: true })).rejects.toThrow(`set "${advice}"`);
});

test("hidden settings need the operator's word, which does not cover what INFO shows", async () => {
  const hidden = ["--rename-command", "CONFIG", ""];
  const { url } = await testRedis(hidden);
  await expect(openStore({ redis: url })).rejects.toThrow(/appendfsync always.*--trust-redis/);
  expect(await (await testStore({ redis: url, trustRedis: true })).health()).toEqual({ ok: true });
  const lossy = await testRedis([...hidden, "--appendonly", "no"]);
  await expect(openStore({ redis: lossy.url, trustRedis: true })).rejects.toThrow('set "appendonly yes"');
});

test("names what is wrong with an address, and never the password", async () => {
  const port = await getPort();
  const error = await openStore({ redis: `redis://:hunter2@127.0.0.1:${port}` }).catch((error) => error);
  expect(error.message).toContain(`Redis is unreachable at 127.0.0.1:${port}`);
  expect(error.message).not.toContain("hunter2");
  await expect(openStore({ redis: `127.0.0.1:${port}` })).rejects.toThrow("should look like redis://");
  const { url } = await testRedis(["--requirepass", "hunter2"]);
  await expect(openStore({ redis: url })).rejects.toThrow("Authentication required");
});

test("an owner that stops renewing is replaced, and can then neither write nor renew", async () => {
  const { redis, store } = await redisStore();
  const other = await testStore({ redis: redis.url });
  const old = await owned(store);
  expect(await redis.command("PTTL", "manalog:{t}:lease")).toBeLessThanOrEqual(leaseMs);
  const epoch = await vi.waitUntil(() => other.claim("t"), patiently);
  expect(await store.append(old(1))).toEqual(refused("fenced"));
  expect(await store.renew("t", old(1).epoch)).toBe(false);
  expect(await other.append(old(1, { epoch }))).toEqual(stored);
});

test("a lapsed lease that nobody took can be renewed", async () => {
  const { redis, store } = await redisStore();
  const at = await owned(store);
  await redis.command("DEL", "manalog:{t}:lease");
  expect(await store.renew("t", at(1).epoch)).toBe(true);
  expect(await store.claim("t")).toBeUndefined();
});

test("an append to a paused Redis is unknown, lands late, and counts once", async () => {
  const { redis, store } = await redisStore();
  const at = await owned(store);
  await store.append(at(1));
  const append = at(2, { retry: { seat: "gm", id: "x" } });
  redis.pause();
  const [appended, health] = await Promise.all([store.append(append), store.health()]);
  expect([appended.outcome, health.ok]).toEqual(["unknown", false]);
  redis.resume();
  expect(await store.log("t").head()).toBe(2);
  expect(await store.append(append)).toEqual(stored);
  expect(await store.log("t").read(0, 9)).toEqual(["line 0", "line 1", "line 2"]);
});

test("play goes on after Redis is killed and comes back", async () => {
  const { redis, store } = await redisStore();
  const at = await owned(store);
  await store.append(at(1));
  await redis.kill();
  expect(await store.append(at(2))).toMatchObject({ outcome: "unknown" });
  await expect(store.tables()).rejects.toThrow("Redis is unreachable");
  await redis.restart();
  await healthy(store);
  expect(await store.append(at(2))).toEqual(stored);
  expect(await store.log("t").read(0, 9)).toEqual(["line 0", "line 1", "line 2"]);
});

test("a log that has lost its end takes no entry after a gap, and reading stops at one", async () => {
  const { redis, store } = await redisStore();
  await store.loadTable(newTable("t"), (staged) => staged.add(rows(1500)));
  const at = await claimed(store, "t");
  await redis.command("XDEL", "manalog:{t}:log", "1499-1", "999-1", "3-1");
  expect(await store.append(at(1500))).toEqual(refused("ahead"));
  expect(await store.log("t").read(0, 1400)).toHaveLength(3);
  expect(await store.log("t").read(4, 1400)).toHaveLength(995);
});

test("a repeated append counts once in a log that has a gap", async () => {
  const { redis, store } = await redisStore();
  await store.loadTable(newTable("t"), (staged) => staged.add(rows(10)));
  const at = await claimed(store, "t");
  await redis.command("XDEL", "manalog:{t}:log", "3-1");
  const append = at(10, { retry: { seat: "gm", id: "x" } });
  expect([await store.append(append), await store.append(append)]).toEqual([stored, stored]);
  // The log now has as many entries as this seq would make it, with no retry id to give the repeat away.
  expect(await store.append(at(10))).toEqual(stored);
  expect(await store.append(at(10, { line: "another" }))).toEqual(refused("behind"));
});

test("one table's damaged key fails no other table's append", async () => {
  const { redis, store } = await redisStore();
  const [bad, good] = [await owned(store, "bad"), await owned(store, "good")];
  await redis.command("SET", "manalog:{bad}:log", "not a stream");
  expect(await Promise.all([store.append(bad(1)), store.append(good(1))])).toEqual([
    { outcome: "unknown", cause: expect.stringContaining("WRONGTYPE") },
    stored,
  ]);
});

test("a full Redis refuses appends, keeps its owners and says so", async () => {
  const { redis, store } = await redisStore();
  const at = await owned(store);
  await store.append(at(1));
  await store.renew("t", at(1).epoch);
  await redis.command("CONFIG", "SET", "maxmemory", "1");
  expect([await store.append(at(2)), await store.append(at(1))]).toEqual([refused("full"), stored]);
  expect(await store.renew("t", at(1).epoch)).toBe(true);
  expect(await store.health()).toEqual({ ok: false, problem: expect.stringContaining("is full") });
  await redis.command("CONFIG", "SET", "maxmemory", "0");
  expect(await store.append(at(2))).toEqual(stored);
});

test("every key of a load expires, until the load is complete; a deleted table leaves no key", async () => {
  const { redis, store } = await redisStore();
  async function lives(pattern: string) {
    const keys = (await redis.command("KEYS", pattern)) as string[];
    return new Set(
      await Promise.all(keys.map(async (key) => ((await redis.command("PTTL", key)) !== -1 ? "expires" : "stays"))),
    );
  }
  const writer = startWriter({ redis: redis.url }, { mode: "load" });
  await writer.until(() => writer.said.length > 0);
  await writer.kill();
  expect([await store.tables(), await lives("*")]).toEqual([[], new Set(["expires"])]);

  await store.loadTable(newTable("whole"), (staged) => staged.add(rows(5)));
  expect(await lives("*whole*")).toEqual(new Set(["stays"]));
  await store.claim("whole");
  await store.deleteTable("whole");
  expect(await lives("*whole*")).toEqual(new Set());
});
