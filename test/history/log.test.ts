import { createHash, createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { digest } from "../../server/tables/digest.js";
import { facesOf } from "../../shared/history/dice/seeds.js";
import { engineVersion } from "../../shared/table/engine-version.js";
import { casting, mira, ogre } from "../support/party.js";
import { TestTable, tableAfter } from "../support/table.js";

const fireball = casting("mira", "fireball", { targets: ["ogre"] });
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const longGame = () =>
  tableAfter(
    ogre,
    ...Array.from({ length: 450 }, (_, index) => ({
      type: index % 2 ? "heal" : "damage",
      target: "ogre",
      amount: index % 7,
    })),
  );

test("each line's hash is SHA-256 of the hash before it and the line up to its own", async () => {
  const { log } = await tableAfter(mira, ogre, fireball);
  let previous = "";
  for (const line of log.lines) {
    const { hash } = JSON.parse(line);
    expect(hash).toBe(sha256(previous + line.slice(0, line.lastIndexOf(',"hash":'))));
    previous = hash;
  }
  expect(log.lines).toHaveLength(4);
});

test("an entry holds the resolved command, the engine's version and the seat", async () => {
  expect((await tableAfter(mira, ogre, fireball)).entry(3)).toMatchObject({
    seq: 3,
    seat: "gm",
    engine: engineVersion,
    command: { spell: "Fireball", as: "wizard" },
  });
});

test("closing a session reveals the seed that the header promised, and it gives the dice that fell", async () => {
  const table = await tableAfter(mira, ogre, fireball, { type: "session.close" }, fireball);
  const { reveals, commits } = table.entry(4);
  expect(table.log.lines.slice(0, 4).join()).not.toContain(reveals);
  expect(sha256(reveals)).toBe(table.entry(0).commits);
  expect(commits).not.toBe(table.entry(0).commits);
  const block = createHmac("sha256", reveals).update("3:damage:0").digest();
  expect(table.entry(3).rolls.damage).toEqual({
    source: "server",
    sides: 6,
    seed: 0,
    step: 3,
    faces: [0, 1, 2, 3, 4, 5].map((index) => (block.readUInt32BE(index * 4) % 6) + 1),
  });
  expect(table.entry(5).rolls.damage.seed).toBe(1);
});

test("a log opened with a new secret commits to a new seed with its next entry", async () => {
  const { log } = await tableAfter(mira, ogre, fireball);
  const table = await (await TestTable.open(log, "another secret")).play(fireball, fireball, { type: "session.close" });
  expect([table.entry(4).rolls.damage.seed, table.entry(5).commits]).toEqual([1, undefined]);
  expect(sha256(table.entry(6).reveals)).toBe(table.entry(4).commits);
});

test("the server's dice are even", () => {
  const faces = facesOf("seed", 1, "damage", 60_000, 6, digest);
  for (const face of [1, 2, 3, 4, 5, 6])
    expect(Math.abs(faces.filter((shown) => shown === face).length - 10_000)).toBeLessThan(400);
});

test("a damaged entry is named, and an unknown format is refused", async () => {
  const table = await tableAfter(mira, ogre, fireball);
  table.log.lines[2] = table.log.lines[2]!.replace("200", "900");
  await expect(table.reopen()).rejects.toThrow("Entry 2 does not match its hash");
  table.log.lines[0] = table.log.lines[0]!.replace('"version":1', '"version":7');
  await expect(table.reopen()).rejects.toThrow("format 7");
});

test.each([
  ["damaged", (text: string) => text.replace('"wounds":', '"wounds":1')],
  ["cut short", (text: string) => text.slice(0, 99)],
  ["of another state version", (text: string) => `0${text.slice(1)}`],
])("a snapshot that is %s is passed over", async (_how, spoil) => {
  const table = await longGame();
  const { seq, text } = (await table.log.snapshot("stood", 451))!;
  await table.log.saveSnapshot("stood", { seq, text: spoil(text) });
  expect((await table.reopen()).state).toEqual(table.state);
});

test("a snapshot of another history is passed over", async () => {
  const [table, other] = [await longGame(), await tableAfter(mira, ...Array(400).fill({ type: "wait", rounds: 1 }))];
  await table.log.saveSnapshot("stood", (await other.log.snapshot("stood", 400))!);
  expect((await table.reopen()).state).toEqual(table.state);
});
