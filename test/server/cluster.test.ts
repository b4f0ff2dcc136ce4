import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { recoverGmLink } from "../../client-sdk/index.js";
import { keyOf } from "../../server/store/redis/keys.js";
import { startRedis, type TestRedis } from "../support/redis.js";
import { startServer, type TestServer } from "../support/server.js";
import { isolde, scratch, sit, until } from "./party.js";

let redis: TestRedis;
let a: TestServer;
let b: TestServer;

beforeEach(async () => {
  redis = await startRedis();
  [a, b] = await Promise.all([startServer({ redis }), startServer({ redis })]);
});
afterEach(() => Promise.all([a.stop(), b.stop()]).then(() => redis.stop()));

/** The plainest of proxies: each connection goes to the next server, whatever it is for. */
async function proxy(...ports: number[]): Promise<string> {
  let turn = 0;
  const server = createServer((client) =>
    pipeline(client, connect(ports[turn++ % ports.length]!, "127.0.0.1"), client, () => {}),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as { port: number }).port}`;
}

async function tablesOn({ url, key }: TestServer): Promise<number> {
  const metrics = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${key}` } });
  return Number(/^manalog_tables (\d+)/m.exec(await metrics.text())![1]);
}

/** A table that `a` owns, and a GM who comes through `b`. */
async function ownedByA() {
  const { id, links } = await a.createTable();
  const near = await sit(links.gm);
  await near.send(isolde);
  return { id, links, near, far: await sit(links.gm.replace(a.url, b.url)) };
}

test("joins that race through a proxy meet in one room", async () => {
  const { links } = await a.createTable();
  const link = links.gm.replace(a.url, await proxy(a.port, b.port));
  const seats = await Promise.all(Array.from({ length: 8 }, () => sit(link)));
  await seats[0]!.send(isolde);
  await Promise.all(seats.map((seat) => seat.send(scratch)));
  await until(() => expect(seats.map(({ view }) => view.characters.isolde!.hp)).toEqual(Array(8).fill(492)));
  expect((await tablesOn(a)) + (await tablesOn(b))).toBe(1);
});

test.each(["SIGKILL", "SIGTERM"] as const)("when the owner gets %s, play goes on at the other", async (signal) => {
  const { far } = await ownedByA();
  const replies = Array.from({ length: 40 }, () => far.send(scratch));
  await replies[5];
  await a.kill(signal);
  expect((await Promise.all(replies)).at(-1)).toEqual({ ok: true, seq: 41 });
  expect([far.view.characters.isolde!.hp, await tablesOn(b)]).toEqual([460, 1]);
});

test("an owner that was paused cannot write when it wakes, and its clients find the new one", async () => {
  const { near, far } = await ownedByA();
  a.pause();
  const stale = near.send({ ...scratch, amount: 100 } as never);
  expect(await far.send(scratch)).toEqual({ ok: true, seq: 2 });
  a.resume();
  expect(await stale).toEqual({ ok: true, seq: 3 });
  await until(() => expect([near, far].map(({ view }) => view.characters.isolde!.hp)).toEqual([399, 399]));
  expect([await tablesOn(a), await tablesOn(b)]).toEqual([0, 1]);
});

test("a link replaced at one server unseats at the other", async () => {
  const { id, near, far } = await ownedByA();
  await recoverGmLink(b.url, id, { key: b.key });
  await until(() => expect([near.status, far.status]).toEqual(["ended", "ended"]));
});

test("while Redis is down /healthz says so and commands wait; then they count once", async () => {
  const { near, far } = await ownedByA();
  await redis.kill();
  const replies = Promise.all([near.send(scratch), far.send(scratch)]);
  await until(async () => expect((await fetch(`${a.url}/healthz`)).status).toBe(503));
  expect(near.view.seq).toBe(1);
  await redis.restart();
  expect((await replies).map((reply) => reply.ok && reply.seq).sort()).toEqual([2, 3]);
  expect((await fetch(`${a.url}/healthz`)).status).toBe(200);
});

test("a table whose log has lost an entry says which, and other tables go on", async () => {
  const [damaged, sound] = [await ownedByA(), await ownedByA()];
  for (const _ of [2, 3]) await damaged.near.send(scratch);
  const key = keyOf(damaged.id, "log");
  const entries = (await redis.command("XRANGE", key, "-", "+")) as [string][];
  await redis.command("XDEL", key, entries[2]![0]);
  await a.kill("SIGTERM");
  await until(() =>
    expect([damaged.far.status, damaged.far.problem]).toEqual(["ended", expect.stringMatching(/Entry 2 /)]),
  );
  expect(await sound.far.send(scratch)).toEqual({ ok: true, seq: 2 });
});
