import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createClient } from "redis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { importTable, restoreBackup } from "../../client-sdk/index.js";
import { MemoryLog } from "../../server/store/memory-log.js";
import * as catalogue from "../../shared/catalogue/catalogue.js";
import { revisionOf } from "../../shared/history/log/entry.js";
import { costs } from "../../shared/systems/magicka/house-rules.js";
import { manalog } from "../server/jobs/support.js";
import { sit } from "../server/party.js";
import { startServer, type TestServer } from "../support/server.js";
import { TestTable } from "../support/table.js";

// One game as each released format stored it. These files are never made again: they stand for users' own.

const fixtures = join(import.meta.dirname, "fixtures");

describe.each(readdirSync(fixtures))("a table of %s", (format) => {
  const path = (name: string) => join(fixtures, format, name);
  const unzipped = (name: string) => gunzipSync(readFileSync(path(`${name}.gz`)));
  const { id, token, retry, views } = JSON.parse(readFileSync(path("expected.json"), "utf8"));
  const oldLink = (server: TestServer) => `${server.url}/t/${id}#${token}`;

  async function serving(store: "lmdb" | "redis") {
    const server = await startServer({ store });
    onTestFinished(() => server.stop());
    return server;
  }

  async function expectWhole(link: string) {
    const gm = await sit(link);
    expect(gm.view).toMatchObject(views.now);
    expect(await gm.viewAt(60)).toMatchObject(views.at60);
    expect(await gm.viewAt(110, { history: "ruled" })).toMatchObject(views.ruledAt110);
    expect(await gm.log()).toHaveLength(views.now.seq);
    expect(await gm.send({ type: "check.roll" })).toEqual({ ok: true, seq: views.now.seq + 1 });
    return gm;
  }

  async function expectOwnAgain(server: TestServer) {
    const gm = await expectWhole(oldLink(server));
    expect(await gm.send({ type: "turn.end" }, { id: retry.id })).toEqual({ ok: true, seq: retry.seq });
  }

  test("opens from its data folder", async () => {
    const server = await serving("lmdb");
    await server.kill("SIGTERM");
    for (const name of ["tables.mdb", "journal.jsonl"]) writeFileSync(join(server.folder, name), unzipped(name));
    await server.restart();
    await expectOwnAgain(server);
  });

  test("opens from its Redis keys", async () => {
    const server = await serving("redis");
    const redis = await createClient({ url: server.redis!.url }).connect();
    const dumps: Record<string, string> = JSON.parse(unzipped("redis-dumps.json").toString());
    for (const [key, dump] of Object.entries(dumps))
      await redis.restore(key, 0, Buffer.from(dump, "base64"), { REPLACE: true });
    redis.destroy();
    await expectOwnAgain(server);
  });

  test("is restored from its backup", async () => {
    const server = await serving("lmdb");
    await restoreBackup(server.url, new Blob([unzipped("backup.jsonl")]), { key: server.key });
    await expectOwnAgain(server);
  });

  test("verifies and imports from its export", async () => {
    expect(await manalog(["verify", path("export.jsonl")])).toMatchObject({ code: 0, stderr: "" });
    const server = await serving("lmdb");
    const { links } = await importTable(server.url, new Blob([readFileSync(path("export.jsonl"))]), {
      key: server.key,
    });
    await expectWhole(links.gm);
  });

  test("folds to the same table after every cost has changed and every spell is gone", async () => {
    const log = new MemoryLog();
    const lines = readFileSync(path("export.jsonl"), "utf8").trim().split("\n").slice(0, -1);
    await log.add(lines.map((line, seq) => ({ seq, line, revision: revisionOf(JSON.parse(line)) })));
    vi.spyOn(costs, "default", "get").mockReturnValue(Array(10).fill(99));
    vi.spyOn(catalogue, "findSpell").mockReturnValue(undefined);
    onTestFinished(() => void vi.restoreAllMocks());
    const table = await TestTable.open(log, "a secret of its own");
    expect(table.view).toMatchObject(views.now);
    expect(await table.send({ type: "cast", by: "ysolde", spell: "Fireball", force: true })).toMatchObject({
      code: "unknown-spell",
    });
  });
});
