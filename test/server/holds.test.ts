import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { type Command, runJob, type Table } from "../../client-sdk/index.js";
import { startServer, type TestServer } from "../support/server.js";
import { isolde, lurker, scratch, sit, until } from "./party.js";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ store: "lmdb" });
});
afterAll(() => server.stop());

const leaving: Command = { type: "character.remove", id: "isolde" };
const usurper = { ...lurker, id: "isolde" } as Command;

async function play(gm: Table, ...commands: unknown[]) {
  for (const command of commands) expect(await gm.send(command as Command)).toMatchObject({ ok: true });
}

async function newGm() {
  return sit((await server.createTable()).links.gm);
}

test("a hold ends with its character, even across a restart, and comes back with it", async () => {
  const gm = await newGm();
  const link = await gm.invite("isolde");
  const player = await sit(link);
  await play(gm, isolde, leaving, usurper);
  const expectStranger = async (table: Table) => {
    await until(() => expect(table.view.seq).toBe(3));
    expect([table.seat.characters, table.view.characters]).toEqual([[], {}]);
    expect(JSON.stringify(await table.log())).not.toContain("Zzyzx");
    expect(await table.send({ type: "act", by: "isolde", action: "move" })).toMatchObject({
      code: "unknown-character",
    });
  };
  await expectStranger(player);
  await server.kill("SIGTERM");
  await server.restart();
  await expectStranger(await sit(link));
  await play(gm, { type: "undo" }, { type: "undo" });
  await until(() => expect(player.holds("isolde")).toBe(true));
});

test("the GM can give a seat the next to bear an id", async () => {
  const gm = await newGm();
  await play(gm, isolde);
  const player = await sit(await gm.invite("isolde"));
  await play(gm, leaving, usurper);
  await gm.changeSeat(player.seat.id, { characters: ["isolde"] });
  await until(() => expect(player.view.characters.isolde?.name).toBe("Zzyzx"));
});

test("a character that a player built can be taken from the seat, with its past, and given back", async () => {
  const gm = await newGm();
  const player = await sit(await gm.invite());
  await play(player, { ...isolde, type: "character.propose" });
  await play(
    gm,
    { type: "character.accept", proposal: 1 },
    { type: "character.edit", id: "isolde", visibility: "hidden" },
    scratch,
  );
  await until(() => expect(player.seat.characters).toEqual(["isolde"]));
  const forgot = vi.fn();
  player.onForget(forgot);
  await gm.changeSeat(player.seat.id, { characters: [] });
  await until(() => expect([forgot.mock.calls.length, player.view.characters]).toEqual([1, {}]));
  expect((await player.viewAt(2)).characters).toEqual({});
  expect(await player.log({ from: 3 })).toEqual([]);
  await gm.changeSeat(player.seat.id, { characters: ["isolde"] });
  await until(() => expect(player.view.characters).toHaveProperty("isolde"));
});

test("a seat is told to forget when it may read less, and not for what it never saw", async () => {
  const { links } = await server.createTable();
  const [gm, watcher] = [await sit(links.gm), await sit(links.spectator)];
  const forgotAt: number[] = [];
  watcher.onForget(() => forgotAt.push(watcher.view.seq));
  const hiding = { type: "character.edit", id: "isolde", visibility: "hidden" };
  await play(gm, isolde, lurker, { type: "character.remove", id: "lurker" }, hiding, { type: "undo" }, leaving);
  await until(() => expect(watcher.view.seq).toBe(6));
  expect(forgotAt).toEqual([4, 5]);
});

test("a ruling is pushed as the log tells it", async () => {
  const { links } = await server.createTable();
  const [gm, watcher] = [await sit(links.gm), await sit(links.spectator)];
  const pushed: string[] = [];
  watcher.onEntry(({ text }) => pushed.push(text));
  await play(gm, isolde, scratch, { type: "amend", seq: 2, command: { ...scratch, amount: 2 } });
  await until(() => expect(pushed[2]).toBe("The GM amends entry 2. Now: Isolde takes 2 damage."));
});

test("a fork follows the history that is asked for, verifies and can be played on", async () => {
  const gm = await newGm();
  await play(gm, isolde, scratch, scratch, { type: "session.close" });
  await play(gm, { type: "insert", before: 2, command: { ...scratch, amount: 10 } }, scratch);
  for (const [history, hp] of [
    ["stood", 499],
    ["ruled", 489],
  ] as const) {
    const { links } = await gm.fork({ seq: 2, history });
    const fork = await sit(links.gm);
    expect(fork.view.characters).toEqual((await gm.viewAt(2, { history })).characters);
    expect(fork.view.characters.isolde?.hp).toBe(hp);
    await play(fork, scratch, { type: "session.close" });
    expect(await runJob(links.gm, { kind: "verify" })).toMatchObject({ seq: fork.view.seq });
  }
});
