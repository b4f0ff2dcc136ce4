import { afterAll, beforeAll, expect, test } from "vitest";
import { createTable, exportTable, importTable, serverAddresses } from "../../client-sdk/index.js";
import { expectIntact } from "../faults/scene.js";
import { isolde, sit } from "../server/party.js";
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
