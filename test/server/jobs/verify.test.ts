import { Readable } from "node:stream";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BadFile, linesOf } from "../../../server/transfer/lines.js";
import { DamagedLog } from "../../../shared/history/log/chain.js";
import { TestTable, tableAfter } from "../../support/table.js";
import { exportOf, forged, missile, ogre, randomGame, verifyBytes, verifyLines, wizard } from "./support.js";

const table = await tableAfter(
  wizard,
  ogre,
  missile,
  { type: "session.close" },
  missile,
  { ...missile, rolls: { damage: 3 } },
  { type: "amend", seq: 5, command: { type: "damage", target: "ogre", amount: 3 } },
  missile,
  { type: "undo" },
);
const lines = await exportOf(table);
const text = `${lines.join("\n")}\n`;

test("proves the dice of closed sessions, and calls the rest unproven", async () => {
  expect(await verifyLines(lines)).toMatchObject({
    seq: 9,
    hash: table.chronicle.logState.hash,
    rolls: { proven: 1, unproven: 2, typed: 1 },
    otherEngine: 0,
  });
});

test.each(Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, seed) => seed))(
  "random game %i verifies, and its copy opens from a snapshot as the same table",
  async (seed) => {
    const game = await randomGame(seed, 650);
    const { log } = await verifyLines(await exportOf(game));
    expect((await log.snapshot("stood", 650))?.seq).toBeGreaterThan(450);
    expect(await log.revisions()).toEqual(await game.log.revisions());
    const copy = await TestTable.open(log, "another secret");
    expect(copy.state).toEqual(game.state);
    await copy.play({ ...wizard, id: "newcomer" }, { type: "session.close" });
    expect((await verifyLines(await exportOf(copy))).seq).toBe(652);
  },
);

describe("names the first bad entry", () => {
  test.each([
    ["Entry 2 was changed", lines.with(2, lines[2]!.replace("900", "901"))],
    ["Entry 2 was changed", lines.with(2, lines[2]!.replace('"seq":2', '"seq":7'))],
    ["Entry 9 was changed", lines.with(9, lines[9]!.replace('"seq":9', '"seq":19'))],
    ["Entry 2 was changed", lines.with(2, "rubbish")],
    ["Entry 3 was dropped", lines.toSpliced(3, 1)],
    ["Entry 3 was dropped", lines.toSpliced(3, 3)],
    ["Entry 8 was dropped", lines.toSpliced(8, 1)],
    ["Entry 9 was dropped", lines.toSpliced(9, 1)],
    ["Entry 3 is out of order", lines.with(3, lines[4]!).with(4, lines[3]!)],
    ["Entry 4 is out of order", lines.toSpliced(3, 0, lines[3]!)],
    ["Entry 9 is out of order", lines.with(9, lines[10]!).with(10, lines[9]!)],
    ["Entry 6 or the export's last line is cut off", lines.slice(0, 6)],
    ["Entry 6 is cut off", [...lines.slice(0, 6), lines[6]!.slice(0, 50)]],
    ["last line, after entry 9, was changed", lines.with(10, lines[10]!.replace("Friday", "Monday"))],
    ["goes on after the export's last line", [...lines, ...lines]],
    ["header is missing", lines.slice(1)],
    ["header does not match", lines.with(0, lines[0]!.replace("created", "crafted"))],
    ["Upgrade manalog", lines.with(0, lines[0]!.replace('"version":1', '"version":2'))],
    ["rewritten by another program", [JSON.stringify(lines.map((line) => JSON.parse(line)))]],
    ["The file is empty", []],
  ])("%s (%#)", async (message, damaged) => {
    await expect(verifyLines(damaged)).rejects.toThrow(message);
  });

  test("whichever byte is changed, and wherever the file is cut", async () => {
    const bytes = Buffer.from(text.trimEnd());
    const blames = (at: number) => (error: unknown) => {
      const seq = bytes.toString("latin1", 0, at).split("\n").length - 1;
      expect(error).toBeInstanceOf(error instanceof BadFile && (at === 0 || seq >= 9) ? BadFile : DamagedLog);
      if (error instanceof DamagedLog) expect([seq, seq + 1]).toContain(error.seq);
      return "refused";
    };
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 33, max: 255 }), async (at, byte) => {
        fc.pre(bytes[at] !== byte);
        expect(await verifyBytes(Buffer.from(bytes).fill(byte, at, at + 1)).catch(blames(at))).toBe("refused");
        expect(await verifyBytes(bytes.subarray(0, at)).catch(blames(at))).toBe("refused");
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("is not fooled by hashes that were worked out again", () => {
  const damage = (step: any) => step.events.find(({ type }: any) => type === "damaged");
  test.each<[number, string, (entry: any) => void]>([
    [
      3,
      "has dice for damage that its seed did not throw",
      (e) => (e.rolls.damage.faces[0] = (e.rolls.damage.faces[0] % 4) + 1),
    ],
    [4, "reveals another dice seed", (e) => (e.reveals = "0".repeat(64))],
    [4, "reveals another dice seed", (e) => delete e.commits],
    [5, "records an outcome that does not follow", (e) => damage(e).wounds++],
    [5, "records an outcome that does not follow", (e) => delete e.rolls],
    [7, "rules an outcome for entry 5 that does not follow", (e) => damage(e.changes[0].step).wounds++],
    [9, "cannot undo entry 3", (e) => (e.target = e.reach = 3)],
    [7, "points at entries", (e) => (e.reach = 70)],
    [2, "holds no valid command", (e) => (e.command.hp = "many")],
    [2, 'is not as manalog writes one: see its "events"', (e) => (e.events = null)],
    [3, "cannot be folded", (e) => Object.assign(e, { engine: 0, events: [{ type: "unheard-of" }] })],
    [2, "cannot be shown", (e) => Object.assign(e, { engine: 0, events: [{ type: "added", who: "x", sheet: {} }] })],
  ])("entry %i %s", async (seq, message, change) => {
    await expect(verifyLines(await forged(table, seq, change))).rejects.toThrow(`Entry ${seq} ${message}`);
  });

  test("a false seed is blamed only if no earlier entry is bad", async () => {
    const falseSeed = await forged(table, 4, (entry) => (entry.reveals = "0".repeat(64)));
    const both = await forged({ log: { lines: falseSeed.slice(0, -1) } } as any, 3, (entry) => damage(entry).wounds++);
    await expect(verifyLines(both)).rejects.toThrow("Entry 3 records an outcome");
  });

  test("an entry of another engine is folded, and counted", async () => {
    const older = await forged(table, 3, (entry) => {
      entry.engine = 0;
      damage(entry).wounds++;
    });
    expect(await verifyLines(older)).toMatchObject({ otherEngine: 1 });
  });
});

describe("reads a file", () => {
  const windows = `\ufeff${lines.join("\r\n")}\r\n\r\n`;
  test.each([
    ["with a byte order mark and CRLF", Buffer.from(windows)],
    ["in UTF-16, as PowerShell redirects it", Buffer.from(windows, "utf16le")],
    ["in big-endian UTF-16", Buffer.from(windows, "utf16le").swap16()],
    ["with blank lines and stray spaces", Buffer.from(lines.join(" \n\n\t"))],
  ])("%s, a byte at a time", async (_, bytes) => {
    const { log } = await verifyBytes(...Array.from(bytes, (byte) => Uint8Array.of(byte)));
    expect(log.lines).toEqual(table.log.lines);
  });

  test("and says so if it was saved as ANSI", async () => {
    await expect(verifyBytes(Buffer.from(text, "latin1"))).rejects.toThrow(/Entry 1 .*UTF-8/);
  });

  test("and refuses a line past the limit", async () => {
    const endless = Readable.from(Array.from({ length: 50 }, () => Buffer.from("xxxx")));
    await expect(linesOf(endless, { charsMax: 100 }).next()).rejects.toThrow("100 characters at most");
  });
});
