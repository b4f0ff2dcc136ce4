import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  archiveTable,
  createTable,
  deleteTable,
  joinTable,
  listTables,
  recoverGmLink,
  renameTable,
} from "../../client-sdk/index.js";
import { startServer, stores, type TestServer } from "../support/server.js";
import { bolt, isolde, lurker, scratch, sit, until, wizardOf } from "./party.js";

describe.each(stores)("a live table on %s", (store) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ store, env: { MANALOG_KEY: "" } });
  });
  afterAll(() => server.stop());

  async function seated() {
    const { id, links } = await server.createTable();
    const gm = await sit(links.gm);
    await gm.send(isolde);
    const playerLink = await gm.invite("isolde", { name: "Ana" });
    return { id, links, gm, playerLink, player: await sit(playerLink), spectator: await sit(links.spectator) };
  }

  test("three seats play a wizard into strain, through a SIGKILL", async () => {
    const { gm, player, spectator, playerLink } = await seated();
    const { key } = server;
    const statuses: string[] = [];
    spectator.onStatus((status) => statuses.push(status));
    for (const pool of [26, 22]) {
      await player.send(bolt);
      expect(wizardOf(player).pool).toBe(pool);
    }

    const replies = Promise.all([bolt, bolt, bolt].map((command) => player.send(command)));
    await server.restart();
    expect(await replies).toEqual([4, 5, 6].map((seq) => ({ ok: true, seq })));
    await player.send({ type: "cast", by: "isolde", spell: "Acid Splash" });
    expect(wizardOf(player)).toMatchObject({ pool: 9, usage: 51, strain: 3, condition: "strained" });

    await until(() => expect([gm.view, spectator.view]).toEqual([player.view, player.view]));
    expect((await sit(playerLink)).view).toEqual(player.view);
    expect((await spectator.log()).map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect([statuses[0], statuses.at(-1), server.key]).toEqual(["reconnecting", "connected", key]);
  });

  test("commands from two seats, cut by SIGTERM and by SIGKILL, each count once; ids outlive the server", async () => {
    const { gm, links } = await seated();
    const other = await sit(links.gm);
    const first = await gm.send(scratch, { id: "mine" });
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      const replies = Array.from({ length: 60 }, (_, index) => (index % 2 ? gm : other).send(scratch));
      await replies[10];
      expect(await server.kill(signal)).toBe(signal === "SIGTERM" ? 0 : null);
      await server.restart();
      expect(new Set((await Promise.all(replies)).map((reply) => reply.ok && reply.seq)).size).toBe(60);
    }
    expect(await gm.send(scratch, { id: "mine" })).toEqual(first);
    expect(gm.view).toMatchObject({ seq: 122, characters: { isolde: { hp: 379 } } });
  });

  test("each seat may do what is its own, and a bad command changes nothing", async () => {
    const { gm, player, spectator } = await seated();
    const replies = await Promise.all([
      spectator.send(bolt),
      player.send(scratch),
      gm.send({ type: "dance" } as never),
      gm.send(null as never),
      gm.send(scratch, { id: "x".repeat(101) }),
      gm.send({ ...isolde, name: "x".repeat(2_000_000) } as never),
    ]);
    const codes = replies.map((reply) => !reply.ok && reply.code);
    expect(codes).toEqual(["forbidden", "forbidden", "invalid", "invalid", "invalid", "limit"]);
    await expect(player.invite("isolde")).rejects.toMatchObject({ code: "forbidden" });
    await expect(spectator.revoke("gm")).rejects.toMatchObject({ code: "forbidden" });
    await expect(player.addresses()).rejects.toMatchObject({ code: "forbidden" });
    await expect(gm.revoke("gm")).rejects.toMatchObject({ code: "forbidden" });
    await expect(gm.invite("no such id")).rejects.toMatchObject({ code: "invalid" });
    await expect(gm.invite({ characters: ["isolde"] } as never)).rejects.toThrow("A character's id is");
    await expect(gm.invite([], { role: "dm" as never })).rejects.toThrow("one of gm, player, spectator");
    expect([gm.view.seq, gm.status]).toEqual([1, "connected"]);
  });

  test("the past and a preview are shown as each seat may see them", async () => {
    const { gm, player } = await seated();
    await gm.send(lurker);
    await player.send(bolt);
    expect((await player.log({ from: 2, to: 3 })).map(({ seq }) => seq)).toEqual([3]);
    expect(Object.keys((await player.viewAt(2)).characters)).toEqual(["isolde"]);
    expect(Object.keys((await gm.viewAt(2)).characters)).toEqual(["isolde", "lurker"]);
    const preview = await gm.preview({ type: "strike", seq: 3 });
    expect(preview).toMatchObject({
      ok: true,
      seq: 4,
      view: { characters: { isolde: { magicka: { wizard: { pool: 30 } } } } },
    });
    expect(await player.preview({ type: "strike", seq: 3 })).toMatchObject({ code: "forbidden", view: { seq: 3 } });
    expect(["isolde", "lurker"].map((id) => player.holds(id))).toEqual([true, false]);
    await expect(gm.viewAt(99)).rejects.toMatchObject({ code: "invalid" });
    expect(gm.view.seq).toBe(3);
  });

  test("a long log is read whole or from either end, an entry explains itself, and a fork is its own table", async () => {
    const { gm, player } = await seated();
    await player.send(bolt);
    await Promise.all(Array.from({ length: 1003 }, () => gm.send({ type: "wait", rounds: 1 })));
    const seqs = async (filter: object) => (await player.log(filter)).map(({ seq }) => seq);
    expect(await seqs({})).toEqual(Array.from({ length: 1005 }, (_, index) => index + 1));
    expect(await seqs({ newest: true, limit: 1002 })).toEqual(await seqs({ from: 4 }));
    expect((await player.explainEntry(2))!.text).toContain("Lightning Bolt");
    expect(player.explain("characters.isolde.magicka.wizard.tap")).toMatchObject({ value: 6 });
    expect(player.forecastCast(bolt as never)).toMatchObject({ price: { cost: { value: 10 } } });
    expect(player.forecast("isolde").length).toBeGreaterThan(50);

    const fork = await sit((await gm.fork({ seq: 2 })).links.gm);
    expect(fork.view).toEqual(await gm.viewAt(2));
    expect([await fork.send(scratch), gm.view.seq]).toEqual([{ ok: true, seq: 3 }, 1005]);
  });

  test("everyone sees who is connected; a reissued or revoked link unseats at once and stays dead", async () => {
    const { gm, player, spectator, playerLink, links } = await seated();
    const ana = () => spectator.seats.find(({ name }) => name === "Ana");
    await until(() => expect(ana()).toMatchObject({ role: "player", characters: ["isolde"], connected: 1 }));

    const second = await gm.reissue(player.seat.id);
    await until(() => expect([player.status, ana()!.connected]).toEqual(["ended", 0]));
    expect(player.problem).toMatch(/link/);
    await expect(joinTable(playerLink)).rejects.toMatchObject({ code: "forbidden" });
    expect(await (await sit(second)).send(bolt)).toMatchObject({ ok: true });

    await gm.revoke("spectator");
    await until(() => expect(spectator.status).toBe("ended"));
    await expect(joinTable(links.spectator)).rejects.toMatchObject({ code: "forbidden" });
  });

  test("a link opens its own table and no other", async () => {
    const [one, two] = [await server.createTable(), await server.createTable()];
    await sit(two.links.gm);
    await expect(joinTable(one.links.gm.replace(one.id, two.id))).rejects.toMatchObject({ code: "forbidden" });
    await expect(joinTable(one.links.gm.split("#")[0]!)).rejects.toMatchObject({ code: "invalid" });
  });

  test("the host renames, archives, recovers and deletes, and the table follows", async () => {
    const { id, gm, player } = await seated();
    const { url, key } = server;
    await expect(createTable(url, { key: "wrong ключ" })).rejects.toMatchObject({ code: "forbidden" });
    await expect(renameTable(url, id, { key, name: " " })).rejects.toMatchObject({ code: "invalid" });
    await renameTable(url, id, { key, name: "Saturday" });
    await archiveTable(url, id, { key });
    expect(await gm.send(scratch)).toMatchObject({ code: "forbidden", message: expect.stringMatching(/archived/) });
    expect([gm.name, gm.archived]).toEqual(["Saturday", true]);
    await archiveTable(url, id, { key, archived: false });
    expect((await listTables(url, { key })).at(-1)).toMatchObject({ id, name: "Saturday", archived: false, seq: 1 });

    const recovered = await sit(await recoverGmLink(url, id, { key }));
    await until(() => expect(gm.status).toBe("ended"));
    expect(await recovered.send(scratch)).toEqual({ ok: true, seq: 2 });

    await deleteTable(url, id, { key });
    await until(() => expect([recovered.status, player.status]).toEqual(["ended", "ended"]));
    await expect(deleteTable(url, id, { key })).rejects.toMatchObject({ code: "invalid" });
  });

  test("a table that everyone has left leaves memory, and comes back", async () => {
    const { links, gm, player, spectator } = await seated();
    await Promise.all([gm, player, spectator].map((table) => table.leave()));
    const metrics = () => fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${server.key}` } });
    await until(async () => expect(await (await metrics()).text()).toContain("\nmanalog_tables 0\n"));
    expect((await sit(links.gm)).view).toEqual(gm.view);
  });

  test("the log is JSON, and holds no link or key", () => {
    for (const line of server.stderr().trim().split("\n")) expect(JSON.parse(line).level).toBeLessThan(50);
    expect(server.stderr()).not.toMatch(/[0-9a-f]{32}/);
  });
});
