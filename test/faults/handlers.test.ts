import { expect, test } from "vitest";
import { isolde, sit, until } from "../server/party.js";
import { tablesAt, testLoad, testServer } from "./scene.js";

test("handlers that throw before, after and beside the append each get a true reply, and disturb no other table", async () => {
  const server = await testServer({ env: { NODE_OPTIONS: `--import=${new URL("gremlins.mjs", import.meta.url)}` } });
  const others = await testLoad(await tablesAt(server, 1));
  const gm = await sit((await server.createTable()).links.gm);
  const told: number[] = [];
  gm.onEntry(({ seq }) => told.push(seq));
  await gm.send(isolde);

  expect(await gm.send({ type: "note", text: "throw while deciding" })).toMatchObject({ code: "unavailable" });
  expect(await gm.send({ type: "note", text: "throw while telling" })).toEqual({ ok: true, seq: 2 });
  await expect(gm.sightAt(1)).rejects.toMatchObject({ code: "unavailable" });
  expect(await gm.send({ type: "note", text: "all is well" })).toEqual({ ok: true, seq: 3 });
  await until(() => expect(told).toEqual([1, 2, 3]));
  expect(server.stderr().match(/"message":"a planted failure"/g)).toHaveLength(3);
  await others.holds();
});
