import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryStore } from "../../../server/store/memory.js";
import type { SeatRecord } from "../../../server/store/store.js";
import { testPlace, testStore } from "../../support/stores.js";
import { claimed, gm, newTable, owned, refused, rows, stored } from "./support.js";

describe.each(["memory", "lmdb", "redis"] as const)("the %s store", (kind) => {
  const open = async () => (kind === "memory" ? memoryStore() : testStore(await testPlace(kind)));

  test("keeps tables, oldest first, and changes only their name and archiving", async () => {
    const store = await open();
    await store.createTable(newTable("a", 2), "header a");
    await store.createTable(newTable("b", 1), "header b");
    await expect(store.createTable(newTable("a"), "other")).rejects.toThrow("already a table");
    await expect(store.createTable(newTable("{a}"), "other")).rejects.toThrow("letters, digits");
    await Promise.all([
      store.updateTable("a", { name: "Fête 🎲", secret: "stolen" } as any),
      store.updateTable("a", { archived: true }),
    ]);
    expect(await store.tableCount()).toBe((await store.tables()).length);
    expect(await store.tables()).toEqual([
      newTable("b", 1).record,
      { ...newTable("a", 2).record, name: "Fête 🎲", archived: true },
    ]);
    expect(await store.log("a").read(0, 9)).toEqual(["header a"]);
    expect(await store.log("a").head()).toBe(0);
    expect(await store.health()).toEqual({ ok: true });
  });

  test.each(["none", "", "x".repeat(5000)])("finds nothing under an id that names no table (%#)", async (id) => {
    const store = await open();
    expect(await store.table(id)).toBeUndefined();
    expect(await store.updateTable(id, { name: "x" })).toBeUndefined();
    expect(await store.claim(id)).toBeUndefined();
    expect(await store.putSeat(id, gm)).toBe(false);
    expect(await store.seats(id)).toEqual([]);
    expect(await store.deleteTable(id)).toBe(false);
  });

  test("keeps seats, and finds one by its link's hash at its own table only", async () => {
    const store = await open();
    await owned(store, "a");
    await owned(store, "b");
    const mira: SeatRecord = { id: "a1", role: "player", characters: ["mira"], name: "Ann", hash: "old" };
    await store.putSeat("a", mira);
    expect(await store.putSeat("a", { ...mira, hash: "new" })).toBe(true);
    expect(await store.seats("a")).toEqual([{ ...mira, hash: "new" }, gm]);
    expect(await store.findSeat("a", "new")).toMatchObject({ id: "a1" });
    expect(await store.findSeat("a", "old")).toBeUndefined();
    expect(await store.findSeat("b", "new")).toBeUndefined();
    expect([await store.deleteSeat("a", "a1"), await store.deleteSeat("a", "a1")]).toEqual([true, false]);
    expect(await store.seats("a")).toEqual([gm]);
  });

  test("keeps the first host key", async () => {
    const store = await open();
    expect(await Promise.all([store.hostKey("one"), store.hostKey("two")])).toEqual(["one", "one"]);
  });

  test("appends only at the head, and reports a repeat as stored", async () => {
    const store = await open();
    const at = await owned(store);
    expect(await store.append(at(2))).toEqual(refused("ahead"));
    const race = [at(1), at(1, { line: "rival" }), at(1), at(2)].map((append) => store.append(append));
    expect(await Promise.all(race)).toEqual([stored, refused("behind"), stored, stored]);
    expect(await store.append(at(1))).toEqual(stored);
    expect(await store.log("t").read(0, 9)).toEqual(["line 0", "line 1", "line 2"]);
    expect(await store.log("t").read(1, 1)).toEqual(["line 1"]);
    expect(await store.log("t").read(2, 1)).toEqual([]);
    expect(await store.log("t").read(3, 9)).toEqual([]);
  });

  test("knows a retry id by its seat, and stores nothing of a duplicate", async () => {
    const store = await open();
    const at = await owned(store);
    const retry = { seat: "gm", id: "x" };
    await store.append(at(1, { retry }));
    expect(await store.append(at(1, { retry }))).toEqual(stored);
    expect(await store.append(at(2, { retry, revision: [2, 1, 0] }))).toEqual({ outcome: "duplicate", seq: 1 });
    expect(await store.append(at(2, { retry: { seat: "p", id: "x" }, revision: [2, 1, -1] }))).toEqual(stored);
    expect(await store.findRetry("t", retry)).toBe(1);
    expect(await store.findRetry("t", { seat: "gm", id: "y" })).toBeUndefined();
    expect(await store.log("t").revisions()).toEqual([[2, 1, -1]]);
  });

  test("has one owner at a time, and fences the one before", async () => {
    const store = await open();
    const first = await owned(store);
    const { epoch } = first(1);
    await store.append(first(1));
    expect(await store.claim("t")).toBeUndefined();
    expect(await store.renew("t", epoch)).toBe(true);
    await store.release("t", epoch);
    expect(await store.append(first(2))).toEqual(refused("fenced"));
    const second = await claimed(store, "t");
    await store.release("t", epoch);
    expect(await store.renew("t", epoch)).toBe(false);
    expect(await store.append(first(2))).toEqual(refused("fenced"));
    expect(await store.append(first(1))).toEqual(stored);
    expect(await store.append(second(2))).toEqual(stored);
  });

  test("gives the newest snapshot of a series at or before a seq", async () => {
    const store = await open();
    await owned(store, "a");
    await owned(store, "b");
    const log = store.log("b");
    await store.log("a").saveSnapshot("stood", { seq: 1, text: "another table's" });
    await log.saveSnapshot("ruled", { seq: 2, text: "ruled" });
    for (const [seq, text] of [
      [100, "a:b"],
      [9, "old"],
      [9, "new"],
      [9, "new"],
      [200, "a:b"],
    ] as const) {
      await log.saveSnapshot("stood", { seq, text });
    }
    expect(await log.snapshot("stood", 8)).toBeUndefined();
    expect(await log.snapshot("stood", 99)).toEqual({ seq: 9, text: "new" });
    expect(await log.snapshot("stood", 100)).toEqual({ seq: 100, text: "a:b" });
    expect(await log.snapshot("ruled", 500)).toEqual({ seq: 2, text: "ruled" });
  });

  test("deletes all that a table holds, and nothing of a table whose id starts the same", async () => {
    const store = await open();
    const retry = { seat: "gm", id: "x" };
    const [at, other] = [await owned(store, "t"), await owned(store, "t2")];
    const log = store.log("t");
    await store.append(at(1, { retry, revision: [1, 1, 0] }));
    await store.append(other(1, { retry }));
    await log.saveSnapshot("stood", { seq: 1, text: "before" });
    expect(await store.deleteTable("t")).toBe(true);
    await log.saveSnapshot("stood", { seq: 1, text: "too late" });
    expect(await store.append(at(2))).toEqual(refused("fenced"));
    expect(await store.renew("t", at(2).epoch)).toBe(false);

    await store.createTable({ ...newTable("t"), seats: [] }, "again");
    const again = store.log("t");
    expect([await again.read(0, 9), await again.revisions(), await store.seats("t")]).toEqual([["again"], [], []]);
    expect([await again.snapshot("stood", 9), await store.findRetry("t", retry)]).toEqual([undefined, undefined]);
    expect(await store.findRetry("t2", retry)).toBe(1);
  });

  test("shows a loaded table only once it is complete", async () => {
    const store = await open();
    await store.loadTable(newTable("t"), async (staged) => {
      await staged.add(rows(2500));
      await staged.add([{ seq: 2500, line: "line 2500", revision: [2500, 7, 0] }]);
      await staged.saveSnapshot("stood", { seq: 2000, text: "state" });
      expect([await staged.head(), await staged.read(5, 5)]).toEqual([2500, ["line 5"]]);
      expect([await store.tables(), await store.seats("t"), await store.claim("t")]).toEqual([[], [], undefined]);
      await expect(store.createTable(newTable("t"), "rival")).rejects.toThrow("already a table");
    });
    const log = store.log("t");
    expect(await log.read(0, 9999)).toEqual(rows(2501).map(({ line }) => line));
    expect(await log.revisions()).toEqual([[2500, 7, 0]]);
    expect(await log.snapshot("stood", 2500)).toEqual({ seq: 2000, text: "state" });
    expect(await store.findRetry("t", { seat: "gm", id: "r12" })).toBe(12);
    expect(await store.append((await claimed(store, "t"))(2501))).toEqual(stored);
  });

  test("keeps nothing of a load that fails", async () => {
    const store = await open();
    const load = store.loadTable(newTable("t"), async (staged) => {
      await staged.add(rows(2500));
      throw new Error("bad file");
    });
    await expect(load).rejects.toThrow("bad file");
    expect([await store.tables(), await store.log("t").read(0, 9999)]).toEqual([[], []]);
    expect(await store.tableCount()).toBe(0);
    await store.createTable(newTable("t"), "again");
    expect(await store.findRetry("t", { seat: "gm", id: "r2400" })).toBeUndefined();
  });

  test("keeps many tables' appends apart, read back at every step", async () => {
    const store = await open();
    await Promise.all(
      Array.from({ length: 20 }, async (_, n) => {
        const at = await owned(store, `t${n}`);
        const log = store.log(`t${n}`);
        const lines = ["line 0"];
        for (let seq = 1; seq <= 80; seq++) {
          lines.push(`${n}/${seq}`);
          const retry = { seat: "gm", id: `${seq}` };
          expect(await store.append(at(seq, { line: lines[seq], retry, revision: [seq, n, 0] }))).toEqual(stored);
          expect([await log.head(), await log.read(0, 99)]).toEqual([seq, lines]);
          expect(await log.revisions()).toHaveLength(seq);
          expect(await store.findRetry(`t${n}`, { seat: "gm", id: "1" })).toBe(1);
        }
      }),
    );
  });

  test("keeps any line and any retry id exactly", async () => {
    const store = await open();
    const at = await owned(store);
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "binary", minLength: 900, maxLength: 999 }));
    const ids = fc.sample(fc.uniqueArray(text, { minLength: 60, maxLength: 60 }), { seed: 1, numRuns: 1 })[0]!;
    ids.push("\0\0", "epoch", "\ufeffmarked");
    for (const [n, id] of ids.entries()) {
      expect(await store.append(at(n + 1, { line: id, retry: { seat: "gm", id } }))).toEqual(stored);
    }
    // Deleting another table makes the embedded store file its journal.
    await owned(store, "other");
    await store.deleteTable("other");
    expect(await store.log("t").read(1, 99)).toEqual(ids);
    for (const [n, id] of ids.entries()) expect(await store.findRetry("t", { seat: "gm", id })).toBe(n + 1);
  });
});
