import { fdatasyncSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { JournalFile, readJournal } from "../../../server/store/lmdb/journal-file.js";
import type { TableRow } from "../../../server/store/lmdb/journal-rows.js";
import { testFolder } from "../../support/stores.js";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, fdatasyncSync: vi.fn(fs.fdatasyncSync) };
});

async function openJournal() {
  const folder = await testFolder();
  const file = await JournalFile.open(folder);
  onTestFinished(() => file.close());
  return { folder, file, path: join(folder, "journal.jsonl") };
}

const text = fc
  .array(fc.constantFrom("a", "}", "\t", "\n", "\r", "\0", '"', "é", "😀", "\ufffd"))
  .map((a) => a.join(""));
const line = fc.oneof(
  text,
  text.map((note) => `${note}}`),
  text.map((note) => JSON.stringify({ note, more: {} })),
);
const rows = fc
  .array(fc.record({ line, id: text }), { minLength: 1, maxLength: 4 })
  .map((some) => some.map(({ line, id }, seq): TableRow => ({ table: "t", seq, line, retry: { seat: "gm", id } })));

test("rows read back as written, and a crash that cuts or blanks any bytes loses whole rows and alters none", async () => {
  const { folder, file, path } = await openJournal();
  await fc.assert(
    fc.asyncProperty(rows, fc.nat(), fc.nat(40), async (written, somewhere, blanks) => {
      await file.cutTo(0);
      await file.add(written);
      expect(readJournal(folder)).toEqual(written);
      const bytes = readFileSync(path).subarray(0, file.bytes);
      const from = somewhere % bytes.length;
      const to = Math.min(bytes.length, from + 1 + blanks);
      for (const damaged of [bytes.subarray(0, from), Buffer.from(bytes).fill(0, from, to)]) {
        writeFileSync(path, damaged);
        const left = readJournal(folder);
        expect(left.length).toBeLessThan(written.length);
        for (const row of left) expect(row).toEqual(written[row.seq]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("quick flushes are made on the main thread, and the one after a slow one is not", async () => {
  const { file } = await openJournal();
  let [now, takes] = [0, 0];
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += takes));
  onTestFinished(() => clock.mockRestore());
  const onMainThread = [];
  for (takes of [0.1, 0.1, 30, 30, 0.1, 0.1]) {
    vi.mocked(fdatasyncSync).mockClear();
    await file.add([{ table: "t", seq: 1, line: "{}" }]);
    onMainThread.push(vi.mocked(fdatasyncSync).mock.calls.length);
  }
  expect(onMainThread).toEqual([0, 1, 1, 0, 0, 1]);
});

test("a row whose flush fails on the main thread is not kept", async () => {
  const { folder, file } = await openJournal();
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  await file.add([{ table: "t", seq: 1, line: "{}" }]);
  vi.mocked(fdatasyncSync).mockImplementationOnce(() => {
    throw new Error("EIO");
  });
  await expect(file.add([{ table: "t", seq: 2, line: "{}" }])).rejects.toThrow("EIO");
  expect(readJournal(folder).map(({ seq }) => seq)).toEqual([1]);
});
