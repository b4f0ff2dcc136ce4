import { readdir, stat, truncate } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { call } from "../../client-sdk/api/http.js";
import { readLink } from "../../shared/protocol/links.js";
import { isolde, scratch, sit, until } from "../server/party.js";
import { expectIntact, health, tablesAt, testLoad, testServer } from "./scene.js";

async function busy() {
  const server = await testServer({ store: "redis" });
  return { server, redis: server.redis!, load: await testLoad(await tablesAt(server)) };
}

test("Redis is killed under load: once it is straight back, once it outstays the leases", async () => {
  const { server, redis, load } = await busy();
  await redis.restart();
  await load.progress();
  await redis.kill();
  await until(() => expect(load.seated.map(({ status }) => status)).not.toContain("connected"));
  expect(await health(server)).toMatchObject({ status: 503, problem: expect.stringContaining("unreachable") });
  await redis.restart();
  await load.holds();
  expect([...load.refusals]).toEqual([]);
  expect(await health(server)).toEqual({ status: 200, ok: true });
  expect(server.stderr().match(/^[^{].*/gm)).toBeNull();
});

test("Redis is paused under load, so that appends time out and land late", async () => {
  const { server, redis, load } = await busy();
  const gm = await sit((await server.createTable()).links.gm);
  redis.pause();
  const reply = gm.send(isolde);
  expect(await health(server)).toMatchObject({ status: 503, problem: expect.stringContaining("no answer") });
  await until(() => expect([gm.status, gm.view.seq]).toEqual(["reconnecting", 0]));
  redis.resume();
  expect(await reply).toEqual({ ok: true, seq: 1 });
  await load.holds();
});

test("Redis fills up under load: commands are refused, and play goes on when it has room", async () => {
  const { server, redis, load } = await busy();
  const closed = readLink((await server.createTable()).links.gm)!;
  const open = () => call(closed, "POST", `/api/tables/${closed.table}/join`, {});
  await redis.command("CONFIG", "SET", "maxmemory", "1");
  await expect(open()).rejects.toMatchObject({ code: "unavailable", passing: true });
  await until(() => expect([...load.refusals]).toEqual([expect.stringContaining("no room")]));
  expect(await health(server)).toMatchObject({ status: 503, problem: expect.stringContaining("is full") });
  await redis.command("CONFIG", "SET", "maxmemory", "0");
  await until(open);
  await load.holds();
});

test("Redis comes back with a shorter log: the server drops its copy, and all go on from what is left", async () => {
  const server = await testServer({ store: "redis" });
  const redis = server.redis!;
  const { links } = await server.createTable();
  const [gm, spectator] = await Promise.all([sit(links.gm), sit(links.spectator)]);
  for (const command of [isolde, scratch]) await gm.send(command);

  const files = await readdir(redis.folder, { recursive: true });
  const appendOnly = join(redis.folder, files.find((name) => name.endsWith("incr.aof"))!);
  const { size } = await stat(appendOnly);
  for (const command of [scratch, scratch, scratch]) await gm.send(command);
  await redis.kill();
  // In the middle of a write, as a disk that had lied about flushing would leave it.
  await truncate(appendOnly, size + 10);
  await redis.restart();

  expect(await gm.send({ type: "damage", target: "isolde", amount: 100 })).toEqual({ ok: true, seq: 3 });
  await until(() => expect([gm, spectator].map(({ view }) => view.characters.isolde!.hp)).toEqual([399, 399]));
  await expectIntact(links.gm, 3);
  // Which reason it gives depends on whether Redis was back before the lease ran out.
  expect(server.stderr()).toMatch(/"seq":5,.*(has lost entries|lease was lost)/);
});
