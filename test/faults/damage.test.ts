import { describe, expect, test } from "vitest";
import { joinTable, runJob } from "../../client-sdk/index.js";
import { openDatabases } from "../../server/store/lmdb/databases.js";
import { openStore } from "../../server/store/open.js";
import { keyOf, streamId } from "../../server/store/redis/keys.js";
import { snapshotEvery } from "../../shared/history/log/snapshots.js";
import { isolde, scratch, sit } from "../server/party.js";
import { stores, type TestServer } from "../support/server.js";

import { exportedLines } from "./load.js";
import { expectIntact, testServer } from "./scene.js";

async function played(server: TestServer, entries: number) {
  const table = await server.createTable();
  const gm = await joinTable(table.links.gm);
  await Promise.all([isolde, ...Array(entries - 1).fill(scratch)].map((command) => gm.send(command)));
  await gm.leave();
  return { ...table, view: gm.view };
}

/** Changes one stored entry behind the back of a stopped server. */
async function spoilEntry({ redis, folder }: TestServer, table: string, seq: number) {
  const spoil = (line: string) => line.replace('"amount":1', '"amount":7');
  if (!redis) {
    const { lines, root } = openDatabases(folder);
    await lines.put([table, seq], spoil(lines.get([table, seq])!));
    return root.close();
  }
  // A stream's entries cannot be changed, so it is written afresh.
  const log = keyOf(table, "log");
  const rows = (await redis.command("XRANGE", log, "-", "+")) as [string, [string, string]][];
  await redis.command("DEL", log);
  for (const [id, [field, line]] of rows) {
    await redis.command("XADD", log, id, field, id === streamId(seq) ? spoil(line) : line);
  }
}

describe.each(stores)("on %s", (store) => {
  test("damaged snapshots cost nothing but time", async () => {
    const server = await testServer({ store });
    const { id, links, view } = await played(server, 2 * snapshotEvery + 5);
    await server.kill("SIGTERM");
    const opened = await openStore(server.redis ? { redis: server.redis.url } : { data: server.folder });
    const log = opened.log(id);
    const [older, newer] = await Promise.all([1, 2].map((nth) => log.snapshot("stood", nth * snapshotEvery)));
    const altered = newer!.text.replace("Isolde", "Isaude");
    expect(altered).not.toBe(newer!.text);
    await log.saveSnapshot("stood", { ...newer!, text: altered });
    await log.saveSnapshot("stood", { ...older!, text: older!.text.slice(0, 300) });
    await opened.close();
    await server.restart();

    const gm = await sit(links.gm);
    expect(gm.view).toEqual(view);
    expect((await gm.viewAt(snapshotEvery + 1)).characters.isolde!.hp).toBe(500 - snapshotEvery);
    await expectIntact(links.gm, view.seq);
  });

  test("a damaged entry stops its table with a message that names it, and no other table", async () => {
    const server = await testServer({ store });
    const [hurt, sound] = [await played(server, 5), await played(server, 5)];
    const present = await sit(hurt.links.spectator);
    await server.kill("SIGTERM");
    await spoilEntry(server, hurt.id, 3);
    await server.restart();

    const message = "Entry 3 does not match its hash: it was changed or damaged.";
    await expect(joinTable(hurt.links.gm)).rejects.toMatchObject({ code: "unavailable", message });
    await expect.poll(() => [present.status, present.problem], { timeout: 30_000 }).toEqual(["ended", message]);
    expect(await (await sit(sound.links.gm)).send(scratch)).toEqual({ ok: true, seq: 6 });

    expect(await runJob(hurt.links.gm, { kind: "verify" })).toEqual({ ok: false, seq: 3, message });
    expect(await exportedLines(hurt.links.gm)).toHaveLength(7);
    expect(server.stderr()).toMatch(new RegExp(`${hurt.id}.*Entry 3 does not match`));
  });
});

test("a table whose damaged entry is older than its snapshot plays on, and only reading that far back fails", async () => {
  const server = await testServer();
  const { id, links } = await played(server, snapshotEvery + 5);
  await server.kill("SIGTERM");
  await spoilEntry(server, id, 3);
  await server.restart();
  const gm = await sit(links.gm);
  expect(await gm.send(scratch)).toMatchObject({ ok: true });
  await expect(gm.viewAt(4)).rejects.toMatchObject({ message: expect.stringContaining("Entry 3 does not match") });
});
