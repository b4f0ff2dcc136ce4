import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Command, Table } from "../../client-sdk/index.js";
import { bolt, isolde, scratch, sit, until } from "../server/party.js";
import { foe } from "../support/party.js";
import { startServer, stores, type TestServer } from "../support/server.js";
import { via } from "./load.js";
import { testCable } from "./scene.js";

const endTurn: Command = { type: "turn.end" };
const stale = { ok: false, code: "wrong-time", message: expect.stringContaining("while this waited") };
const ok = { ok: true, seq: expect.any(Number) };

async function play(table: Table, ...commands: Command[]) {
  for (const command of commands) expect(await table.send(command)).toEqual(ok);
}

describe.each(stores)("on %s", (store) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ store });
  });
  afterAll(() => server.stop());

  /** Isolde's turn, at entry 3. `far` is her player, or a second GM, at the end of a cable. */
  async function scene(role: "player" | "gm" = "player") {
    const cable = await testCable(server.port);
    const { links } = await server.createTable();
    const gm = await sit(links.gm);
    await play(gm, isolde, foe() as Command, { type: "encounter.start", order: ["isolde", "ogre"] });
    const far = await sit(via(`http://${cable.address}`, role === "gm" ? links.gm : await gm.invite("isolde")));
    async function drop() {
      cable.unplug();
      await until(() => expect(far.status).toBe("reconnecting"));
    }
    return { cable, gm, far, drop };
  }

  test.each([false, true])("what was tapped offline is not played a round later (restart: %s)", async (restart) => {
    const { cable, gm, far, drop } = await scene();
    await drop();
    const replies = [bolt, endTurn, { type: "flag", seq: 1 } as const].map((command) => far.send(command));
    expect(far.waiting.map(({ command }) => command.type)).toEqual(["cast", "turn.end", "flag"]);
    await play(gm, bolt, endTurn, endTurn);
    if (restart) await server.restart();
    cable.plugIn();
    expect(await Promise.all(replies)).toEqual([stale, stale, { ok: true, seq: 7 }]);
    expect(far.waiting).toEqual([]);
    await play(far, endTurn);
  });

  test.each([false, true])(
    "a sender's own turns, and others' blows, make nothing stale (restart: %s)",
    async (restart) => {
      const { cable, gm, far, drop } = await scene("gm");
      cable.stall();
      const commands = [
        endTurn,
        { type: "note", text: "Hm" },
        endTurn,
        bolt,
        { type: "undo" },
        { type: "encounter.end" },
        { type: "wait", hours: 1 },
        scratch,
      ];
      const replies = commands.map((command) => far.send(command as Command));
      await until(() => expect(gm.view.seq).toBe(4));
      await drop();
      await play(gm, scratch);
      if (restart) await server.restart();
      cable.plugIn();
      expect(await Promise.all(replies)).toEqual([4, 6, 7, 8, 9, 10, 11, 12].map((seq) => ({ ok: true, seq })));
    },
  );

  test("one that was stored gets its first reply however far the table has moved, and the next is stale", async () => {
    const { cable, gm, far, drop } = await scene();
    cable.stall();
    const replies = [far.send(bolt), far.send(endTurn)];
    await until(() => expect(gm.view.seq).toBe(4));
    await drop();
    await play(gm, endTurn, endTurn);
    cable.plugIn();
    expect(await Promise.all(replies)).toEqual([{ ok: true, seq: 4 }, stale]);
  });

  test.each<[string, Command[], object]>([
    ["an undo", [{ type: "undo" }], stale],
    ["a ruling", [{ type: "insert", before: 3, command: { type: "wait", hours: 1 } }], stale],
    ["the encounter's end", [{ type: "encounter.end" }], stale],
    ["a turn that is taken back", [endTurn, { type: "undo" }], ok],
    ["a ruling that moves nothing", [{ type: "insert", before: 3, command: scratch } as Command], ok],
  ])("after %s", async (_name, meanwhile, reply) => {
    const { cable, gm, far, drop } = await scene("gm");
    await drop();
    const waiting = far.send(scratch);
    await play(gm, ...meanwhile);
    cable.plugIn();
    expect(await waiting).toEqual(reply);
  });

  test("what the GM prepared offline is kept, however the fight has gone on", async () => {
    const { cable, gm, far, drop } = await scene("gm");
    await drop();
    const replies = [
      far.send({ type: "monster.define", monsters: [{ name: "Grue", hp: 9 }] }),
      far.send({ type: "encounter.prepare", name: "Den", monsters: [{ monster: "Grue" }] }),
    ];
    await play(gm, endTurn);
    cable.plugIn();
    expect(await Promise.all(replies)).toEqual([ok, ok]);
  });

  test("an undo that waited takes back no later entry", async () => {
    const { cable, gm, far, drop } = await scene("gm");
    await drop();
    const undo = far.send({ type: "undo" });
    await play(gm, scratch);
    cable.plugIn();
    expect(await undo).toEqual(stale);
  });

  test("a connected sender that has long heard nothing is stale too", async () => {
    const { cable, gm, far } = await scene("gm");
    cable.stall();
    await play(gm, endTurn);
    await new Promise((resolve) => setTimeout(resolve, 1100));
    const reply = far.send(scratch);
    cable.flow();
    expect(await reply).toEqual(stale);
  });

  test("two connected clients that act at once are both heard, unless one asks to be strict", async () => {
    const { cable, gm, far } = await scene("gm");
    expect(await Promise.all([gm.send(endTurn), far.send(scratch)])).toEqual([ok, ok]);
    cable.stall();
    await play(gm, endTurn);
    const reply = far.send(scratch, { strict: true });
    cable.flow();
    expect(await reply).toEqual(stale);
  });

  test("a waiting command can be cancelled, unless it turns out to be stored", async () => {
    const { cable, gm, far, drop } = await scene("gm");
    const heard: number[] = [];
    far.onWaiting((waiting) => heard.push(waiting.length));
    cable.stall();
    const replies = [far.send(bolt), far.send(scratch), far.send(endTurn)];
    await until(() => expect(gm.view.seq).toBe(4));
    await drop();
    for (const waiting of far.waiting.slice(0, 2)) waiting.cancel();
    expect(await replies[1]).toMatchObject({ ok: false, code: "cancelled" });
    expect(far.waiting.map(({ cancelling }) => cancelling)).toEqual([true, false]);
    cable.plugIn();
    expect(await Promise.all([replies[0], replies[2]])).toEqual([4, 5].map((seq) => ({ ok: true, seq })));
    expect(heard).toEqual([1, 2, 3, 3, 2, 1, 0]);
  });

  test("one that went out on a dead link is cancelled once the server has said so", async () => {
    const { cable, gm, far } = await scene();
    cable.unplug();
    const reply = far.send(bolt);
    far.waiting[0]!.cancel();
    cable.plugIn();
    expect(await reply).toMatchObject({ ok: false, code: "cancelled" });
    expect(await gm.log()).toHaveLength(3);
  });
});
