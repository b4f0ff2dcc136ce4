import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { decodeRows, encodeRow } from "../../../server/store/lmdb/journal-rows.js";
import { openStore } from "../../../server/store/open.js";
import { builtCli } from "../../support/build.js";
import { testFolder, testStore } from "../../support/stores.js";
import { owned } from "./support.js";

const entry = (seq: number) => `{"seq":${seq}}`;

test("every file in a folder that others can enter is closed to them, new or old", async () => {
  const data = await testFolder();
  chmodSync(data, 0o755);
  const open = () => readdirSync(data).filter((name) => statSync(join(data, name)).mode & 0o077);
  const first = await openStore({ data });
  await first.hostKey("key");
  expect(readdirSync(data)).toContain("tables.mdb");
  expect(open()).toEqual([]);
  await first.close();

  for (const name of readdirSync(data)) if (name !== "reserve") chmodSync(join(data, name), 0o664);
  expect(await (await testStore({ data })).hostKey("other")).toBe("key");
  expect(open()).toEqual([]);
});

/** A copy of a running store's folder with entries 1 to 3 in its journal, and that journal changed. */
async function crashedWith(damage: (journal: string) => string) {
  const [live, data] = [await testFolder(), await testFolder()];
  const at = await testStore({ data: live }).then(async (store) => ({ store, row: await owned(store) }));
  for (const seq of [1, 2, 3]) await at.store.append(at.row(seq, { line: entry(seq) }));
  cpSync(join(live, "tables.mdb"), join(data, "tables.mdb"));
  const journal = damage(readFileSync(join(live, "journal.jsonl"), "utf8"));
  writeFileSync(join(data, "journal.jsonl"), journal);
  const warn = vi.fn();
  const store = await openStore({ data }, warn);
  onTestFinished(() => store.close());
  const kept = readdirSync(data).filter((name) => name.includes("damaged"));
  return { log: store.log("t"), warn, journal, kept: kept.map((name) => join(data, name)) };
}

test.each([
  ["a row in the middle", (text: string) => text.replace('"t",2', '"t",1'), [1, 3]],
  ["the last row", (text: string) => text.replace(entry(3), entry(7)), [1, 2]],
  ["a row that is all zeros", (text: string) => text.replace(/\n.*"t",2.*/, (row) => "\0".repeat(row.length)), [1, 3]],
])("damage to %s is reported, the journal kept aside and the other rows taken", async (_, damage, left) => {
  const { log, warn, journal, kept } = await crashedWith(damage);
  expect(kept).toHaveLength(1);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(kept[0]!));
  expect(readFileSync(kept[0]!, "utf8")).toBe(journal.slice(0, journal.lastIndexOf("}") + 1));
  expect(statSync(kept[0]!).mode & 0o077).toBe(0);
  expect((await Promise.all([1, 2, 3].map((seq) => log.read(seq, seq)))).flat()).toEqual(left.map(entry));
});

test.each([
  ["with checksums", (text: string) => text],
  ["without them, as 0.1.0 wrote it", (text: string) => text.replace(/\n\w{8}/g, "\n")],
])("a sound journal %s is taken without a word", async (_, rewrite) => {
  const { log, warn, kept } = await crashedWith(rewrite);
  expect([await log.read(1, 3), warn.mock.calls, kept]).toEqual([[1, 2, 3].map(entry), [], []]);
});

test("no flipped bit changes a row, or loses one unsaid", () => {
  const rows = [1, 2, 3].map((seq) => ({ table: "t", seq, line: entry(seq), retry: { seat: "gm", id: "é" } }));
  const sound = Buffer.from(rows.map(encodeRow).join(""));
  for (let bit = 0; bit < sound.length * 8; bit++) {
    const bytes = Buffer.from(sound);
    bytes[bit >> 3]! ^= 1 << (bit & 7);
    const read = decodeRows(bytes.toString());
    expect(read.damaged, `bit ${bit}`).toBe(true);
    for (const row of read.rows) expect(row).toEqual(rows[row.seq - 1]);
  }
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (junk) => {
      expect(decodeRows(`${junk}${sound}`).rows.slice(-3)).toEqual(rows);
    }),
    { seed: 1 },
  );
});

test("a user without a home folder serves with --data, and is told to give it otherwise", async () => {
  // What Node does for a user who has neither HOME nor an entry in the password file.
  const homeless = `data:text/javascript,import os from "node:os"; os.homedir = () => { throw new Error("uv_os_homedir returned ENOENT") }`;
  const serve = ["--import", homeless, await builtCli(), "serve", "--port", "0"];
  const env = { ...process.env, REDIS_URL: undefined };
  expect(() => execFileSync(process.execPath, serve, { env, stdio: "pipe" })).toThrow("Choose a folder with --data");
  const child = spawn(process.execPath, [...serve, "--data", await testFolder()], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  expect(String(await once(child.stdout, "data"))).toContain("manalog is serving");
});
