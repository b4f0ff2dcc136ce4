import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { call } from "../../client-sdk/api/http.js";
import { deleteTable, importTable, type Table } from "../../client-sdk/index.js";
import { limitedRates, type Rates } from "../../server/access/rates.js";
import { hashOf } from "../../server/access/tokens.js";
import { createApp } from "../../server/http/app.js";
import { guardsFor } from "../../server/http/guards.js";
import { LiveTable } from "../../server/rooms/live-table.js";
import { tablesKey } from "../../server/store/redis/keys.js";
import { version } from "../../shared/protocol/version.js";
import { isolde, scratch, sit, until } from "../server/party.js";
import { smallWorld } from "../server/world.js";
import { testFolder } from "../support/stores.js";
import { exportedLines } from "./load.js";
import { testServer } from "./scene.js";

// The limits of a game are in test/table, and the other limits of a server in test/server.

const naming = (words: string) => ({ message: expect.stringContaining(words) });

test("a seat's characters, its name, a command's id and a message can reach their limits and not pass them", async () => {
  const gm = await sit((await (await testServer()).createTable()).links.gm);
  const ids = (count: number) => Array.from({ length: count }, (_, index) => `rat-${index}`);
  await gm.invite(ids(100), { name: "x".repeat(100) });
  await expect(gm.invite(ids(101))).rejects.toMatchObject(naming("100 characters"));
  await expect(gm.invite([], { name: "x".repeat(101) })).rejects.toMatchObject(naming("100 characters"));
  expect(await gm.send(isolde, { id: "x".repeat(101) })).toMatchObject(naming("100 characters"));
  expect(await gm.send({ type: "note", text: "é".repeat(600_000) })).toMatchObject(naming("1048576 bytes"));
  expect(await gm.send(isolde, { id: "x".repeat(100) })).toEqual({ ok: true, seq: 1 });
});

test("a server with 10,000 tables makes, forks and imports no more until one is deleted", async () => {
  const server = await testServer({ store: "redis" });
  const { url, key } = server;
  const { links } = await server.createTable();
  const gm = await sit(links.gm);
  const file = (await exportedLines(links.gm)).join("\n");
  const others = Array.from({ length: 9998 }, (_, index) => [`other-${index}`, "{}"]);
  await server.redis!.command("HSET", tablesKey, ...others.flat());
  const last = await gm.fork();
  for (const making of [() => server.createTable(), () => gm.fork(), () => importTable(url, file, { key })]) {
    await expect(making()).rejects.toMatchObject({ code: "limit", ...naming("10000 tables") });
  }
  await deleteTable(url, last.id, { key });
  await importTable(url, file, { key });
});

test("a spectator's link takes 2,000 devices and no more", async () => {
  const { services, id, tokens } = await smallWorld();
  const liveTable = (await LiveTable.open(services, id))!;
  const nothing = () => {};
  const peer = { sendState: nothing, sendText: nothing, close: nothing };
  const enter = () => liveTable.enter(peer, { hash: hashOf(tokens.spectator) });
  for (let device = 0; device < 2000; device++) expect(await enter()).not.toHaveProperty("code");
  expect(await enter()).toMatchObject({ code: "limit", ...naming("2000 devices") });
});

test("joins past their rate are refused by name, for that link alone", async () => {
  const { store, services, id, tokens } = await smallWorld();
  const limited = limitedRates();
  // Each counts as a thousand, so that the limit is reached in time on any machine.
  const rates: Rates = async (...asked) =>
    (await Promise.all(Array.from({ length: 1000 }, () => limited(...asked)))).at(-1);
  const rooms = { reserve: async () => ({ path: "/here" }) };
  const app = createApp(
    { store, guards: guardsFor(store, "key"), rates, rooms, log: services.log } as never,
    await testFolder(),
  );
  const http = app.listen(0, "127.0.0.1");
  onTestFinished(() => void http.close());
  await once(http, "listening");
  const origin = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const join = (token: string) => call({ origin, token }, "POST", `/api/tables/${id}/join`, {});

  for (let thousand = 0; thousand < 3; thousand++) await join(tokens.spectator);
  await expect(join(tokens.spectator)).rejects.toMatchObject({ code: "limit", ...naming("3000 joins in 10 seconds") });
  expect(await join(tokens.gm)).toEqual({ path: "/here", version });
});

test("clients that ask without a pause are refused by name, and stop neither their own table nor another", async () => {
  const server = await testServer({ env: { MANALOG_RATE: "" } });
  const [loud, quiet] = [await server.createTable(), await server.createTable()];
  const gms = await Promise.all([sit(loud.links.gm), sit(quiet.links.gm)]);
  for (const gm of gms) await gm.send(isolde);
  const noisy = await Promise.all([sit(loud.links.spectator), sit(await gms[0].invite("isolde"))]);

  let noise = true;
  const heard = new Set<string>();
  async function pester(ask: () => Promise<unknown>) {
    for (let asked = 0; noise && asked < 100_000; asked++) {
      const outcome: any = await ask().catch((error) => error);
      if (outcome.code === "limit") heard.add(outcome.message);
    }
  }
  const searching = (table: Table) => pester(() => table.ask({ type: "log", text: "isolde" }));
  const pestering = [
    ...noisy.flatMap((table) => Array.from({ length: 16 }, () => searching(table))),
    pester(() => noisy[1].send(scratch)),
  ];
  onTestFinished(async () => {
    noise = false;
    await Promise.all(pestering);
  });

  await until(() => expect([...heard]).toContainEqual(expect.stringContaining("600 requests in 10 seconds")));
  for (let seq = 2; seq < 22; seq++) {
    for (const gm of gms) expect(await gm.send(scratch)).toEqual({ ok: true, seq });
  }
  await expect((await sit(loud.links.spectator)).ask({ type: "outline" })).resolves.toBeDefined();
});
