import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { createTable, exportTable, importTable, serverAddresses } from "../../client-sdk/index.js";
import { expectIntact } from "../faults/scene.js";
import { isolde, scratch, sit, until } from "../server/party.js";
import { sitStock } from "../support/stock.js";
import { deploy } from "./deployment.js";
import { harms, takeOver } from "./takeover.js";

let site: Awaited<ReturnType<typeof deploy>>;
beforeAll(async () => {
  site = await deploy();
});
afterAll(() => site?.stop());

test("through the proxy a table is played, exported, imported and verified, and outlives Redis", async () => {
  const { url, key, redis } = site;
  expect(await serverAddresses(url, { key })).toEqual([url]);
  const { links } = await createTable(url, { key });
  const gm = await sit(links.gm);
  await gm.send(isolde);
  // Over the megabyte at which nginx would stop an upload by default.
  for (let count = 0; count < 120; count++) await gm.send({ type: "note", text: "x".repeat(10_000) });
  const copy = await importTable(url, (await exportTable(links.gm)).body, { key });
  await expectIntact(copy.links.gm, 121);

  await redis.restart();
  expect(await gm.send({ type: "undo" })).toEqual({ ok: true, seq: 122 });
  expect((await sit(copy.links.gm)).view.seq).toBe(121);
});

test("stock Colyseus clients meet through the proxy, and go on at the other server when theirs is killed", async () => {
  const { url, key, servers } = site;
  const { links } = await createTable(url, { key });
  const owner = servers[0]!;
  const near = await sitStock(links.gm, owner.url);
  await near.request("command", { command: isolde });
  const others = await Promise.all([servers[1]!.url, url, url, url].map((origin) => sitStock(links.gm, origin)));
  const hit = { command: scratch, id: "hit" };
  for (const room of others) {
    expect(await room.request("command", hit)).toEqual({ ok: true, seq: 2 });
    expect(room.state.characters.get("isolde").hp).toBe(499);
  }

  const left = Promise.all(others.map((room) => new Promise((resolve) => room.onLeave(resolve))));
  await owner.kill();
  onTestFinished(() => owner.restart());
  await left;
  const again = await until(() => sitStock(links.gm));
  expect(await again.request("command", hit)).toEqual({ ok: true, seq: 2 });
  expect(await again.request("command", { command: scratch })).toEqual({ ok: true, seq: 3 });
  expect(again.state.characters.get("isolde").hp).toBe(498);
});

test.each(Object.keys(harms) as (keyof typeof harms)[])(
  "when a table's owner gets %s under load, play goes on at the other, and nothing is lost or doubled",
  async (harm) => {
    expect((await takeOver(site.url, site.servers[0]!, harm)).breaches).toEqual([]);
  },
);

test("the proxy passes the security headers on, and no server has printed a password or key", async () => {
  const { headers } = await fetch(`${site.url}/healthz`);
  expect(headers.get("content-security-policy")).toContain("default-src 'self'");
  const printed = site.servers.map((server) => server.stdout() + server.stderr()).join();
  for (const secret of [site.key, site.password]) expect(printed).not.toContain(secret);
});
