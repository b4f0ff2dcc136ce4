import { appendFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openStore } from "../../../server/store/open.js";
import { testFolder, testStore } from "../../support/stores.js";
import { startWriter } from "./processes.js";
import { claimed, gm, newTable, owned, refused, stored } from "./support.js";

test("a folder opens again with all that it held", async () => {
  const location = { data: join(await testFolder(), "my.data") };
  const before = await openStore(location);
  await before.hostKey("key");
  await before.append((await owned(before))(1, { retry: { seat: "gm", id: "x" }, revision: [1, 1, 0] }));
  await before.close();

  const store = await testStore(location);
  expect((await stat(location.data)).mode & 0o077).toBe(0);
  expect([await store.hostKey("other"), await store.seats("t")]).toEqual(["key", [gm]]);
  expect(await store.findRetry("t", { seat: "gm", id: "x" })).toBe(1);
  expect(await store.append((await claimed(store, "t"))(2))).toEqual(stored);
  expect(await store.log("t").read(0, 9)).toEqual(["line 0", "line 1", "line 2"]);
  expect(await store.log("t").revisions()).toEqual([[1, 1, 0]]);
});

test("a live server, even a paused one, keeps its folder; a killed one gives it up at once and loses nothing", async () => {
  const location = { data: await testFolder() };
  for (const entries of [20, 550, 1100]) {
    const writer = startWriter(location);
    await writer.until(() => writer.said.length > entries);
    await expect(openStore(location)).rejects.toThrow("another manalog server is using it");
    writer.child.kill("SIGSTOP");
    await expect(openStore(location)).rejects.toThrow("another manalog server is using it");
    await writer.kill();

    const store = await openStore(location);
    await expect(openStore(location)).rejects.toThrow("is locked");
    const newest = writer.said.at(-1);
    const lines = await store.log("t").read(0, newest);
    expect(lines.map((line) => line.trim())).toEqual(Array.from({ length: newest + 1 }, (_, seq) => `line ${seq}`));
    expect(await store.findRetry("t", { seat: "gm", id: `r${newest}` })).toBe(newest);
    await store.close();
  }
});

test("a row cut short by a crash is dropped, and spoils no later one", async () => {
  const location = { data: await testFolder() };
  let newest = 0;
  for (const _ of [1, 2]) {
    const writer = startWriter(location);
    await writer.until(() => writer.said.length > 5);
    await writer.kill();
    newest = writer.said.at(-1);
    await appendFile(join(location.data, "journal.jsonl"), '\n["t",99999,"line 9');
  }
  const log = (await testStore(location)).log("t");
  expect([newest, newest + 1]).toContain(await log.head());
  expect(await log.read(0, newest)).toHaveLength(newest + 1);
});

test("a snapshot that is not filed yet is read in place of an older one, and outlives a restart but not its table", async () => {
  const location = { data: await testFolder() };
  const first = await openStore(location);
  for (const id of ["kept", "deleted"]) {
    await first.createTable(newTable(id), "header");
    await first.log(id).saveSnapshot("stood", { seq: 200, text: "old" });
  }
  await first.deleteTable("deleted");
  await first.log("deleted").saveSnapshot("stood", { seq: 400, text: "late" });
  await first.createTable(newTable("deleted"), "header");
  await first.log("kept").saveSnapshot("stood", { seq: 200, text: "new" });
  await first.log("kept").saveSnapshot("ruled", { seq: 300, text: "ruled" });
  const newest = (store: typeof first) =>
    Promise.all(["kept", "deleted"].map((id) => store.log(id).snapshot("stood", 999)));
  expect(await newest(first)).toEqual([{ seq: 200, text: "new" }, undefined]);
  await first.close();
  expect(await newest(await testStore(location))).toEqual([{ seq: 200, text: "new" }, undefined]);
});

test("a crash in the middle of a load leaves nothing", async () => {
  const location = { data: await testFolder() };
  const writer = startWriter(location, { mode: "load" });
  await writer.until(() => writer.said.length > 0);
  await writer.kill();
  const store = await testStore(location);
  const log = store.log("t");
  expect([await store.tables(), await log.read(0, 99), await log.snapshot("stood", 99)]).toEqual([[], [], undefined]);
  await store.createTable(newTable("t"), "again");
});

test.each(["400", "1503", "9003"])(
  "a disk full at %s blocks refuses the append and loses nothing",
  async (fileBlocksMax) => {
    const location = { data: await testFolder() };
    const writer = startWriter(location, { fileBlocksMax });
    await writer.until(() => typeof writer.said.at(-1) === "object");
    const { appended, seq, head, health } = writer.said.at(-1);
    expect([appended, head]).toEqual([refused("full"), seq - 1]);
    expect(health).toEqual({ ok: false, problem: expect.stringContaining("is full") });
    await expect(openStore(location)).rejects.toThrow("is locked");
    await writer.kill();

    const store = await testStore(location);
    expect(await store.log("t").read(0, seq)).toHaveLength(seq);
    expect(await store.append((await claimed(store, "t"))(seq))).toEqual(stored);
  },
);

test.each(["1503", "9003"])(
  "on a disk full at %s blocks a table can be deleted, and its room used",
  async (fileBlocksMax) => {
    const location = { data: await testFolder() };
    const writer = startWriter(location, { mode: "delete", fileBlocksMax });
    await writer.until(() => typeof writer.said.at(-1) === "object");
    expect(writer.said.at(-1)).toEqual({ deleted: true, appended: stored });
    await writer.kill();
    const log = (await testStore(location)).log("t");
    expect([await log.head(), await log.read(0, 9)]).toEqual([1, ["line 0", "line 1"]]);
  },
);

test("says so when the folder is a file", async () => {
  const data = join(await testFolder(), "file");
  await writeFile(data, "");
  await expect(openStore({ data })).rejects.toThrow("cannot be the data folder");
});

test("says so when the folder's database is not one", async () => {
  const data = await testFolder();
  await writeFile(join(data, "tables.mdb"), "not a database".repeat(1000));
  await expect(openStore({ data })).rejects.toThrow("tables.mdb could not be opened");
});
