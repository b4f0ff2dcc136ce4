import { setTimeout } from "node:timers/promises";
import { Callbacks, Client, CloseCode } from "@colyseus/sdk";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { archiveTable, joinTable } from "../../../client-sdk/index.js";
import { hashOf } from "../../../server/access/tokens.js";
import { LiveTable } from "../../../server/rooms/live-table.js";
import { answerStock } from "../../../server/rooms/stock-requests.js";
import { messageBytesMax } from "../../../shared/protocol/wire.js";
import { testServer } from "../../faults/scene.js";
import { Chance } from "../../support/chance.js";
import { randomCommand } from "../../support/games.js";
import { mira } from "../../support/party.js";
import { startServer, stores, type TestServer } from "../../support/server.js";
import { sitStock } from "../../support/stock.js";
import { asTyped } from "../../support/typed-view.js";
import { isolde, lurker, scratch, sit, until } from "../party.js";
import { smallWorld } from "../world.js";

afterEach(() => vi.restoreAllMocks());

const leaving = (room: Awaited<ReturnType<typeof sitStock>>) =>
  new Promise((resolve) => room.onLeave((...why) => resolve(why)));

describe.each(stores)("a stock Colyseus client, on %s", (store) => {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer({ store });
  });
  afterAll(() => server.stop());

  test("has the state as its join resolves, and a command's change before the reply", async () => {
    const complaints = vi.spyOn(console, "warn");
    const { links } = await server.createTable();
    const gm = await sit(links.gm);
    await gm.send(mira);
    const room = await sitStock(await gm.invite("mira"));
    const track = room.state.characters.get("mira").magicka.get("wizard");
    const pools = [track.pool];
    expect(room.state.seq).toBe(1);
    await new Promise((resolve) => room.onStateChange.once(resolve));
    Callbacks.get(room).listen(track, "pool", (pool: number) => pools.push(pool), false);

    const cast = { command: { type: "cast", by: "mira", spell: "Fireball" }, id: "retry-key" };
    expect(await room.request("command", cast)).toEqual({ ok: true, seq: 2 });
    expect(pools).toEqual([pools[0], (await gm.viewAt(2)).characters.mira!.magicka!.wizard!.pool]);
    expect(pools[1]).toBeLessThan(pools[0]);
    expect(await room.request("command", cast)).toEqual({ ok: true, seq: 2 });
    expect(room.state.seq).toBe(2);
    expect(complaints).not.toHaveBeenCalled();
  });

  test("through a random game, rulings and changes of seat, it holds the SDK's view and is told no secret", async () => {
    const chance = new Chance(store.length);
    const { links } = await server.createTable();
    const gm = await sit(links.gm);
    const pairs = [];
    for (const link of [links.gm, links.spectator, await gm.invite("mira"), await gm.invite("hood")]) {
      const [sdk, room] = [await sit(link), await sitStock(link)];
      const received: Buffer[] = [];
      const { events } = room.connection;
      const { onmessage } = events;
      events.onmessage = (event: any) => received.push(Buffer.from(event.data)) && onmessage(event);
      room.onMessage("*", () => {});
      await room.request("watch", true);
      pairs.push({ sdk, room, received });
    }
    const [stockGm, watcher, plain, changing] = pairs as [(typeof pairs)[0], ...typeof pairs];
    for (let sent = 0; sent < 120; sent++) {
      const command = randomCommand(gm.view, chance);
      const reply = await stockGm.room.request("command", { command });
      expect(reply.code).not.toBe("unavailable");
      if (chance.oneIn(12))
        await gm.changeSeat(changing!.sdk.seat.id, { characters: chance.some(["hood", "zqspy", "ada"]) });
      if (chance.oneIn(30)) await plain!.room.request("command", { command: { type: "flag", seq: 1 } });

      for (const { sdk, room } of pairs) {
        await Promise.all([room.request("about"), sdk.ask({ type: "log", limit: 1 })]);
        expect(room.state.toJSON()).toEqual(asTyped(sdk.view));
      }
    }
    const secrets = /zqlich|xvorqath|zqspy|xvennik/i;
    // The masked one's hit points, as a field of the state and in MessagePack.
    const numbers = [Buffer.from(Float64Array.of(7919).buffer), Buffer.from("p\xcd\x1e\xef", "latin1")];
    for (const { room } of pairs) {
      for (const query of [{ type: "log" }, { type: "outline" }, { type: "recap" }, { type: "sightAt", seq: 30 }])
        expect(await room.request("query", query)).not.toHaveProperty("code");
      const fireball = { type: "cast", by: "mira", spell: "Fireball", targets: [...room.state.characters.keys()] };
      for (const query of [
        { type: "trace", path: "characters.hood.hp" },
        { type: "series", character: "hood" },
        { type: "preview", command: fireball },
        { type: "preview", command: { type: "undo" } },
      ])
        await room.request("query", query);
      await room.request("explain", "characters.hood.maxHp");
    }
    const found = ({ received }: (typeof pairs)[0]) => {
      const bytes = Buffer.concat(received);
      return [secrets.test(bytes.toString("latin1")), ...numbers.map((number) => bytes.includes(number))];
    };
    expect([stockGm, watcher!, plain!].map(found)).toEqual([true, false, false].map((has) => [has, has, has]));
  });

  test("it asks queries, has numbers explained and follows the log", async () => {
    const { links } = await server.createTable();
    const gm = await sit(links.gm);
    await gm.send(isolde);
    const room = await sitStock(links.spectator);
    const entries: unknown[] = [];
    room.onMessage("entry", (entry) => entries.push(entry));
    expect(await room.request("watch", true)).toBe(1);
    for (const command of [scratch, lurker, scratch]) await gm.send(command);
    const sdk = await sit(links.spectator);
    const log = await room.request("query", { type: "log", from: 2 });
    expect(log).toEqual(await sdk.ask({ type: "log", from: 2 }));
    expect(entries).toEqual(log.entries);
    expect(await room.request("query", { type: "sightAt", seq: 2 })).toEqual({ view: await sdk.viewAt(2) });
    expect(await room.request("explain", "characters.isolde.hp")).toEqual(sdk.explain("characters.isolde.hp"));
    expect(await room.request("explain", "characters.lurker.hp")).toMatchObject({ code: "invalid" });
    expect(await room.request("about")).toMatchObject({ name: "Friday", seat: { role: "spectator" } });
  });

  test("one that watches hears when its seat changes and when to forget, and one that does not hears nothing", async () => {
    const gm = await sit((await server.createTable()).links.gm);
    await gm.send(isolde);
    const link = await gm.invite([]);
    const rooms = [await sitStock(link), await sitStock(link)];
    const heard = rooms.map((room) => {
      const messages: unknown[] = [];
      room.onMessage("*", (kind, body) => kind !== "entry" && messages.push([kind, body?.characters]));
      return messages;
    });
    await rooms[0]!.request("watch", true);
    await gm.send({ type: "character.edit", id: "isolde", visibility: "hidden" });
    await gm.changeSeat((await rooms[0]!.request("about")).seat.id, { characters: ["isolde"] });
    await Promise.all(rooms.map((room) => room.request("about")));
    const forget = ["forget", undefined];
    expect(heard[0]).toEqual([forget, ["seat", ["isolde"]], forget]);
    expect(heard[1]).toEqual([]);
    for (const room of rooms) expect(room.state.characters.get("isolde").hp).toBe(500);
  });

  test("joining again as the same visitor ends the old connection, and `seen` is heeded", async () => {
    const { links } = await server.createTable();
    const left = leaving(await sitStock(links.gm, server.url, { visitor: "v" }));
    const room = await sitStock(links.gm, server.url, { visitor: "v" });
    expect(await left).toEqual([CloseCode.CONSENTED, "It has joined again."]);
    await (await sit(links.gm)).send({ type: "wait", rounds: 1 });
    // A command gets a second's grace, for a table that moves on while it is on its way.
    await setTimeout(1100);
    expect(await room.request("command", { command: isolde, seen: 0 })).toMatchObject({ code: "wrong-time" });
    expect(await room.request("command", { command: isolde, seen: 1 })).toEqual({ ok: true, seq: 2 });
  });

  test("it has its seat's rights, and bad requests are refused by name", async () => {
    const { id, links } = await server.createTable();
    const gm = await sit(links.gm);
    await gm.send(isolde);
    const [player, watcher] = [await sitStock(await gm.invite("mira")), await sitStock(links.spectator)];
    const forbidden = { ok: false, code: "forbidden" };
    for (const room of [player, watcher]) {
      expect(await room.request("command", { command: scratch })).toMatchObject(forbidden);
      expect(await room.request("seats", { type: "revoke", seat: "gm" })).toMatchObject(forbidden);
      expect(await room.request("query", { type: "recap", as: { role: "player" } })).toMatchObject(forbidden);
    }
    const room = await sitStock(links.gm);
    const misfits = [{ id: 7 }, { retryId: "k" }].map((fields) => ({ command: scratch, ...fields }));
    for (const body of [undefined, 7, scratch, ...misfits, { command: { type: "nap" } }])
      expect(await room.request("command", body)).toMatchObject({ ok: false, code: "invalid" });
    for (const kind of ["query", "seats", "explain", "watch"])
      expect(await room.request(kind, { type: 1 })).toMatchObject({ ok: false, code: "invalid" });
    await expect(room.request("constructor")).rejects.toThrow("constructor");
    // As C# and GDScript may send them.
    const foreign = { command: { ...scratch, amount: 2n }, id: null, seen: null };
    expect(await room.request("command", foreign)).toEqual({ ok: true, seq: 2 });

    await archiveTable(server.url, id, { key: server.key });
    expect(await room.request("command", { command: scratch })).toMatchObject(forbidden);

    const left = leaving(player);
    await gm.revoke(gm.seats.find(({ role }) => role === "player")!.id);
    expect(await left).toEqual([CloseCode.CONSENTED, "This link no longer works."]);
    expect(server.stderr()).not.toContain("a request failed");
  });

  test("one whose SDK has no requests asks by message, and hears each answer after the change", async () => {
    const { links } = await server.createTable();
    const [gm, watcher] = [await sitStock(links.gm, server.url, { visitor: null }), await sitStock(links.spectator)];
    const ask = (room: typeof gm, asked: unknown) =>
      new Promise((resolve) => {
        const stop = room.onMessage("answer", (answered) => {
          stop();
          resolve({ ...answered, shown: room.state.seq });
        });
        room.send("ask", asked);
      });
    const add = { name: "command", body: { command: isolde, id: "retry-key" } };
    for (const [sent, ticket] of [
      [0, 0],
      ["again", "again"],
      [7n, 7],
    ])
      expect(await ask(gm, { ticket: sent, ...add })).toEqual({ ticket, answer: { ok: true, seq: 1 }, shown: 1 });
    for (const [name, body] of [["about"], ["query", { type: "log" }], ["explain", "characters.isolde.hp"]] as const)
      expect(await ask(watcher, { ticket: 1, name, body })).toMatchObject({
        answer: await watcher.request(name, body),
      });

    const hit = { name: "command", body: { command: scratch } };
    expect(await ask(watcher, { ticket: 2, ...hit })).toMatchObject({ ticket: 2, answer: { code: "forbidden" } });
    const refused = { answer: { code: "invalid", message: expect.stringContaining("ticket") }, shown: 1 };
    expect(await ask(gm, { ticket: 3, name: "constructor" })).toMatchObject({ ticket: 3, ...refused });
    for (const asked of [undefined, "about", hit, ...[{}, "x".repeat(5000)].map((ticket) => ({ ticket, ...hit }))])
      expect(await ask(gm, asked)).toMatchObject({ ticket: null, ...refused });
  });

  test("only a live link joins, and nobody makes a room", async () => {
    const { links } = await server.createTable();
    const client = new Client(server.url);
    const refused = (code: number, words: string) => ({ code, message: expect.stringContaining(words) });
    await expect(client.joinOrCreate("table", {})).rejects.toMatchObject(refused(400, "{ link }"));
    await expect(client.joinOrCreate("table", { link: "gm" })).rejects.toMatchObject(refused(400, "{ link }"));
    await expect(client.join("table", { link: `${links.gm}x` })).rejects.toMatchObject(refused(401, "does not work"));
    await expect(client.create("table", { link: links.gm })).rejects.toMatchObject(refused(404, "joinOrCreate"));
  });

  test("a crowd of them gets each patch before any later answer", async () => {
    const { links } = await server.createTable();
    const gm = await sit(links.gm);
    const crowd = await Promise.all(Array.from({ length: 24 }, () => sitStock(links.spectator)));
    for (const command of [isolde, scratch, scratch]) {
      await gm.send(command);
      const seen = crowd.map((room) => room.request("about").then(() => room.state.toJSON()));
      expect(await Promise.all(seen)).toEqual(crowd.map(() => asTyped(gm.view)));
    }
  });

  test("after a crash its own reconnection gives up at once, and a retry on a fresh join is not played twice", async () => {
    vi.spyOn(console, "info").mockImplementation(() => {});
    const { links } = await server.createTable();
    const room = await sitStock(links.gm);
    Object.assign(room.reconnection, { enabled: true, minUptime: 0, maxDelay: 200, maxRetries: 1000 });
    await room.request("command", { command: isolde });
    const hit = { command: scratch, id: "hit" };
    await room.request("command", hit);
    const left = leaving(room);
    await server.restart();
    expect(await left).toEqual([CloseCode.FAILED_TO_RECONNECT, ""]);
    const again = await until(() => sitStock(links.gm));
    expect(await again.request("command", hit)).toEqual({ ok: true, seq: 2 });
    expect(again.state.seq).toBe(2);
  });

  test("it counts as one of a link's devices, past which our SDK is turned away without a word on the console", async () => {
    const complaints = vi.spyOn(console, "warn");
    const { links } = await server.createTable();
    await Promise.all(Array.from({ length: 31 }, () => sit(links.gm)));
    await sitStock(links.gm);
    await expect(joinTable(links.gm)).rejects.toMatchObject({ code: "limit" });
    await (await sit(links.spectator)).log();
    expect(complaints).not.toHaveBeenCalled();
    complaints.mockImplementation(() => {});
    await expect(sitStock(links.gm)).rejects.toThrow(/^This link can be used on 32 devices/);
    await until(() => expect(complaints).toHaveBeenCalled());
  });
});

test("a stock client meets the limits on rates, unanswered requests and size", async () => {
  const { links } = await (await testServer({ env: { MANALOG_RATE: "" } })).createTable();
  const watcher = await sitStock(links.spectator);
  let answer: any;
  for (let asked = 0; asked < 20_000 && !answer?.code; asked += 20)
    answer = (await Promise.all(Array.from({ length: 20 }, () => watcher.request("about")))).at(-1);
  expect(answer).toMatchObject({ code: "limit", message: expect.stringContaining("600 requests") });

  const [eager, asking, wordy] = [await sitStock(links.gm), await sitStock(links.gm), await sitStock(links.gm)];
  const left = Promise.all([eager, asking, wordy].map(leaving));
  const body = { command: { type: "wait", rounds: 1 } };
  asking.onMessage("answer", () => {});
  for (let ticket = 0; ticket < 2000; ticket++) {
    eager.send("command", body);
    asking.send("ask", { ticket, name: "command", body });
  }
  wordy.send("command", { command: { type: "note", text: "x".repeat(messageBytesMax) } });
  expect(await left).toEqual([
    [CloseCode.CONSENTED, expect.stringContaining("32 unanswered")],
    [CloseCode.CONSENTED, expect.stringContaining("32 unanswered")],
    [1009, ""],
  ]);
});

test("a message that goes in a circle, or unfolds into more than a message may hold, is refused", async () => {
  const { services, id, tokens } = await smallWorld();
  const liveTable = (await LiveTable.open(services, id))!;
  const peer = { typed: true, sendState() {}, sendText() {}, close() {} };
  const device: any = await liveTable.enter(peer, { hash: hashOf(tokens.gm) });
  const circle: any = { type: "amend", seq: 1 };
  circle.command = circle;
  const folded = Array.from({ length: 60 }).reduce((half) => [half, half], "text");
  for (const command of [circle, folded])
    expect(await answerStock(liveTable, device, "command", { command })).toMatchObject({ code: "invalid" });
});

test.each([
  [false, ["a request failed"]],
  [true, []],
])("a query whose read fails is logged, unless its table has stopped meanwhile (%s)", async (stops, expected) => {
  const { services, id, tokens, logged } = await smallWorld();
  const liveTable = (await LiveTable.open(services, id))!;
  const peer = { typed: true, sendState() {}, sendText() {}, close() {} };
  const device: any = await liveTable.enter(peer, { hash: hashOf(tokens.gm) });
  await answerStock(liveTable, device, "command", { command: { type: "note", text: "Dusk." } });
  const reading = vi.spyOn(liveTable.writer.chronicle.archive.source, "read").mockImplementation(async () => {
    if (stops) await liveTable.writer.stop();
    throw new Error("The database is closed.");
  });
  void answerStock(liveTable, device, "query", { type: "log" });
  await vi.waitFor(() => expect(reading.mock.settledResults[0]?.type).toBe("rejected"));
  expect(logged).toEqual(expected);
});
