import { once } from "node:events";
import { connect } from "node:net";
import { inspect } from "node:util";
import { Protocol } from "@colyseus/core";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { call } from "../../client-sdk/api/http.js";
import { deleteTable, importTable, joinTable, listTables, runJob, type Table } from "../../client-sdk/index.js";
import { MemoryLog } from "../../server/store/memory-log.js";
import { digest } from "../../server/tables/digest.js";
import { exportLines } from "../../server/transfer/export-file.js";
import { allSpells, findSpell } from "../../shared/catalogue/catalogue.js";
import { isRefusal } from "../../shared/core/refusal.js";
import { seal } from "../../shared/history/log/chain.js";
import { labRequest } from "../../shared/protocol/lab-jobs.js";
import { readLink } from "../../shared/protocol/links.js";
import { readPack, writePack } from "../../shared/protocol/pack-file.js";
import { spellMechanics } from "../../shared/view/mechanics/spells.js";
import { sit } from "../server/party.js";
import { anyCommand, rimeLash, winterPack } from "../support/campaigns.js";
import { Chance } from "../support/chance.js";
import { mira, ogre } from "../support/party.js";
import { startServer, type TestServer } from "../support/server.js";
import { sitStock } from "../support/stock.js";
import { asTyped } from "../support/typed-view.js";
import { exportedLines } from "./load.js";
import { mangle, mangleBytes, mangleForStock, mangleWords, randomBytes } from "./mangle.js";
import { expectIntact } from "./scene.js";
import { addUp, inWords, type Totals, typesIn, typesInWords } from "./totals.js";

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);
const each = {
  commands: 500,
  requests: 200,
  "stock requests": 200,
  "stock frames": 100,
  packs: 100,
  "stat lines": 100,
  "lab requests": 40,
  exports: 100,
  sockets: 100,
  "HTTP requests": 100,
};
const sent: Totals = {};
/** Of the commands that were accepted, mangled or not. */
let types: Totals = {};

/** Counts out the inputs of one kind, for one seed. */
function* inputs(kind: keyof typeof each) {
  for (let count = 0; count < each[kind]; count++) {
    yield count;
    sent[kind] = (sent[kind] ?? 0) + 1;
  }
}

function shown(input: unknown) {
  return inspect(input, { depth: 8, maxStringLength: 200, breakLength: Infinity }).slice(0, 2000);
}

let server: TestServer;
let logged = 0;
beforeAll(async () => {
  server = await startServer();
});
afterAll(async () => {
  await server.stop();
  const all = Object.values(sent).reduce((sum, count) => sum + count, 0);
  if (process.env.SEEDS)
    console.info(`${inWords({ "mangled inputs": all })}: ${inWords(sent)}; ${typesInWords(types)}`);
});

// Bad input is the client's failure: the server is still up, and has had none of its own.
afterEach(async () => {
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const lines = server.stderr().slice(logged).split("\n").filter(Boolean);
  logged = server.stderr().length;
  expect(lines.filter((line) => "err" in JSON.parse(line))).toEqual([]);
});

async function game(chance: Chance, moves: number) {
  const { id, links } = await server.createTable();
  const gm = await sit(links.gm);
  for (let move = 0; move < moves; move++) await gm.send(anyCommand(gm.view, chance));
  return { id, links, gm };
}

/** Has a seat's client work out all that it would show. */
async function showAll(table: Table) {
  for (const id of Object.keys(table.sight.characters)) table.forecast(id);
  await table.log();
  await table.viewAt(table.view.seq >> 1);
}

function randomQuery(gm: Table, chance: Chance) {
  return chance.pick([
    { type: "log", from: 1, to: 20, limit: 5, character: "mira", kind: ["cast"], text: "fire", encounter: 1 },
    { type: "sightAt", seq: 9, history: "ruled", as: { role: "player", id: "p", characters: ["mira"] } },
    { type: "preview", command: anyCommand(gm.view, chance) },
    { type: "trace", path: ["characters", "mira", "magicka", "wizard", "pool"], to: 30, limit: 5 },
    { type: "series", character: "mira", from: 1, to: 30, points: 10 },
    { type: "story", from: 1, to: 20, limit: 5, newest: true },
    { type: "outline", from: 1 },
  ]);
}

/** The export of a log in which one record was changed, and every hash made to fit. */
async function forged(lines: readonly string[], chance: Chance) {
  const log = new MemoryLog();
  const changed = chance.int(0, lines.length - 2);
  let hash = "";
  for (const [seq, line] of lines.slice(0, -1).entries()) {
    const { hash: _, ...record } = JSON.parse(line);
    const sealed = seal(Object(seq === changed ? mangle(record, chance) : record), hash, digest);
    await log.add([{ seq, line: sealed.line }]);
    hash = sealed.hash;
  }
  let file = "";
  for await (const line of exportLines(log, await log.head(), "Forged")) file += `${line}\n`;
  return file;
}

describe.each(seeds)("seed %i", { timeout: 300_000 }, (seed) => {
  test(`of ${each.commands} mangled commands, each is refused and changes nothing, or makes one sound entry`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 30);
    const player = await sit(await gm.invite("mira"));
    for (const _ of inputs("commands")) {
      if (chance.oneIn(2)) await gm.send(anyCommand(gm.view, chance));
      const command = mangle(anyCommand(gm.view, chance), chance);
      const before = gm.sight;
      const reply = await (chance.oneIn(5) ? player : gm).send(command as never);
      await gm.ask({ type: "recap" });
      const input = shown(command);
      if (reply.ok) expect([reply.seq, gm.view.seq], input).toEqual([before.seq + 1, before.seq + 1]);
      else expect([reply.code === "unavailable", gm.sight === before], input).toEqual([false, true]);
    }
    for (const table of [gm, player]) await showAll(table);
    await expectIntact(links.gm, gm.view.seq);
    const entries = (await exportedLines(links.gm)).slice(1, -1).map((line) => JSON.parse(line));
    types = addUp([types, typesIn(entries)]);
  });

  test(`a stock client's ${each["stock requests"]} mangled requests are each answered, and its state stays the view`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 30);
    const rooms = [await sitStock(links.gm), await sitStock(await gm.invite("mira"))];
    for (const room of rooms) room.onMessage("*", () => {});
    for (const count of inputs("stock requests")) {
      const order = { command: anyCommand(gm.view, chance), id: `id-${count}`, seen: gm.view.seq };
      const [kind, sound] = chance.weighted<[string, unknown]>([
        [10, ["command", order]],
        [4, ["query", randomQuery(gm, chance)]],
        [2, ["explain", ["characters", "mira", "magicka", "wizard", "pool"]]],
        [2, ["seats", { type: chance.pick(["invite", "change"]), seat: "sam", role: "player", characters: ["ada"] }]],
        [1, [chance.pick(["watch", "about"]), true]],
      ]);
      const body = mangleForStock(sound, chance);
      const before = gm.view.seq;
      const answer = await rooms[chance.oneIn(5) ? 1 : 0]!.request(kind, body);
      await Promise.all([gm.ask({ type: "recap" }), rooms[0]!.request("about")]);
      expect(answer.code, shown(body)).not.toBe("unavailable");
      // A mangled id may be one that was accepted before.
      expect(gm.view.seq, shown(body)).toBe(kind === "command" && answer.ok ? Math.max(before, answer.seq) : before);
      if (gm.view.seq > before) expect(rooms[0]!.state.toJSON(), shown(body)).toEqual(asTyped(gm.view));
    }
    await expectIntact(links.gm, gm.view.seq);
  });

  test(`a stock client's ${each["stock frames"]} mangled frames change nothing`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 10);
    const before = await exportedLines(links.gm);
    let room = await sitStock(links.spectator);
    for (const _ of inputs("stock frames")) {
      room.onMessage("answer", () => {});
      const { connection } = room;
      const send = vi.spyOn(connection, "send").mockImplementationOnce(() => {});
      const [kind, body] = chance.pick([
        ["command", { command: anyCommand(gm.view, chance) }],
        ["query", randomQuery(gm, chance)],
        ["ask", { ticket: 1, name: "query", body: randomQuery(gm, chance) }],
      ] as const);
      const misnamed = chance.oneIn(4) && chance.pick(["constructor", "__proto__", "toString", "*", "", 0, 1e9]);
      const name = misnamed === false ? kind : misnamed;
      chance.pick([
        () => room.send(name, body),
        () => room.sendBytes(name, Buffer.from(JSON.stringify(body))),
        () => room.request(name, body).catch(() => {}),
      ])();
      const frame = Buffer.from(send.mock.calls[0]![0]);
      send.mockRestore();
      connection.send(misnamed === false ? mangleBytes(frame, chance) : frame);
      // It is still heard, or else it has been sent away.
      const about = () => room.request("about").catch((error) => error);
      let failure = await about();
      // The mangled frame may have had this request's number, and Colyseus's complaint of it then comes back here.
      if (failure instanceof Error && !failure.message.includes("connection")) failure = await about();
      if (!(failure instanceof Error)) continue;
      expect(failure.message).toMatch(/connection/);
      room = await sitStock(links.spectator);
    }
    expect(await exportedLines(links.gm)).toEqual(before);
  });

  test(`of ${each.packs} mangled rule packs and ${each["stat lines"]} stat lines, each is refused or can be played`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 0);
    for (const sheet of [mira, ogre]) await gm.send(sheet as never);
    const watcher = await sit(links.spectator);

    async function tryOut(definition: unknown, uses: readonly object[]) {
      const start = gm.view.seq;
      for (const command of [definition, ...uses]) {
        const reply = await gm.send(command as never);
        expect(reply, shown([command, definition])).not.toMatchObject({ code: "unavailable" });
        if (!reply.ok && command === definition) return expect(gm.view.seq).toBe(start);
      }
      const spell = findSpell(gm.sight.book.spells, rimeLash.name);
      const told = [spell && spellMechanics(spell), await watcher.log({ from: start }), gm.forecast("mira"), gm.view];
      expect(inspect(told, { depth: null }), shown(definition)).not.toMatch(/\bNaN\b/);
      for (let played = gm.view.seq - start; played > 0; played--) await gm.send({ type: "undo" });
    }

    const cast = { type: "cast", by: "mira", spell: rimeLash.name, targets: ["ogre"], force: true };
    const wait = { type: "wait", rounds: 2 };
    for (const count of inputs("packs")) {
      const file = writePack({ type: "pack.load", ...winterPack } as never);
      const text =
        count % 5 ? JSON.stringify(mangle(JSON.parse(file), chance)) : mangleBytes(Buffer.from(file), chance);
      const pack = readPack(text.toString());
      if (isRefusal(pack)) continue;
      await tryOut(pack, [
        cast,
        { type: "monster.add", monster: "Zqgrue", id: "grue" },
        { type: "attack", by: "grue", target: "ogre" },
        { type: "condition.add", name: "Frosted", targets: ["ogre"] },
        { ...mira, id: "nib", classes: [{ class: "witch", level: 5 }] },
        wait,
      ]);
    }
    for (const _ of inputs("stat lines")) {
      const { castingTime, duration, defence, range, spellResistance } = chance.pick(allSpells({}));
      const lines = {
        castingTime: castingTime.text,
        duration: duration.text,
        savingThrow: defence.text,
        range,
        spellResistance,
      };
      const [field, line] = chance.pick(Object.entries(lines));
      const spell = { ...rimeLash, [field]: mangleWords(line ?? "", chance) };
      await tryOut({ type: "spell.define", spells: [spell] }, [cast, wait]);
    }
    await expectIntact(links.gm, gm.view.seq);
  });

  test(`${each["lab requests"]} mangled lab requests are each answered or refused`, async () => {
    const chance = new Chance(seed);
    const { links } = await game(chance, 10);
    const pack = winterPack;
    const encounters = [[{ monster: "Wolf", count: 2 }]];
    const study = {
      level: 2,
      days: 1,
      seed: 1,
      encounters,
      party: [mira],
      ruleSets: [{ name: "Winter", system: "magicka", pack }],
    };
    for (const _ of inputs("lab requests")) {
      const request = mangle(
        chance.pick([
          { kind: "economy", class: "witch", level: 3, score: 18, pack },
          { kind: "odds", system: "mindspace", level: 3, pack },
          { kind: "odds-at-power", power: 5, against: 4, pack },
          { kind: "study", study },
          { kind: "day", study, day: 1, ruleSet: 0 },
          { kind: "what-if", pack },
        ]),
        chance,
      );
      // A sound study of many days is only slow.
      const sound = labRequest.safeParse(request).data;
      const order = sound?.kind === "study" ? { ...sound, study: { ...sound.study, days: 1 } } : request;
      const outcome = await runJob(links.gm, order as never).catch((error) => error);
      if (outcome instanceof Error) expect((outcome as any).code, `${outcome}: ${shown(order)}`).not.toMatch(/^un/);
    }
  });

  test(`${each.requests} mangled requests are each answered, and change nothing`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 60);
    const askers = [gm, await sit(await gm.invite("mira")), await sit(links.spectator)];
    const before = await exportedLines(links.gm);
    for (const _ of inputs("requests")) {
      const mangled = mangle(randomQuery(gm, chance), chance);
      const outcome = await chance
        .pick(askers)
        .ask(mangled as never)
        .catch((error) => error);
      expect((outcome as any).code, JSON.stringify(mangled).slice(0, 500)).not.toBe("unavailable");
    }
    expect(await exportedLines(links.gm)).toEqual(before);
  });

  test(`of ${each.exports} mangled and forged exports, each is refused and leaves nothing, or opens`, async () => {
    const chance = new Chance(seed);
    const lines = await exportedLines((await game(chance, 40)).links.gm);
    const { url, key } = server;
    const before = await listTables(url, { key });
    for (const count of inputs("exports")) {
      const file = count % 4 ? await forged(lines, chance) : mangleBytes(Buffer.from(lines.join("\n")), chance);
      const made = await importTable(url, new Blob([file]), { key }).catch((error) => error);
      if (made instanceof Error) expect(made, made.message).toMatchObject({ code: "invalid" });
      else {
        const tables = await Promise.all([made.links.gm, made.links.spectator].map(joinTable));
        for (const table of tables) await showAll(table);
        expect(await tables[0]!.send({ type: "undo" })).not.toMatchObject({ code: "unavailable" });
        for (const table of tables) await table.leave();
        await deleteTable(url, made.id, { key });
      }
    }
    expect(await listTables(url, { key })).toEqual(before);
  });

  test(`${each.sockets} sockets and ${each["HTTP requests"]} HTTP requests that break the protocol change nothing`, async () => {
    const chance = new Chance(seed);
    const { id, links, gm } = await game(chance, 10);
    const before = await exportedLines(links.gm);
    const link = readLink(links.spectator)!;
    const reserve = async () => (await call<{ path: string }>(link, "POST", `/api/tables/${id}/join`, {})).path;
    const request = (text: string) => Buffer.concat([Uint8Array.of(Protocol.ROOM_DATA_BYTES, 0), Buffer.from(text)]);
    const codes = Object.values(Protocol).filter((code) => typeof code === "number");

    for (const _ of inputs("sockets")) {
      const socket = new WebSocket(server.url.replace("http", "ws") + (await reserve())).on("error", () => {});
      await once(socket, chance.oneIn(4) ? "open" : "message");
      if (!chance.oneIn(4)) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      for (let frames = chance.int(1, 4); frames > 0; frames--) {
        chance.pick([
          () => socket.send(Buffer.concat([Uint8Array.of(chance.pick(codes)), randomBytes(chance, 20)])),
          () => socket.send(mangleBytes(request('[1,"command",{"type":"undo"},"id"]'), chance)),
          () => socket.send(request(JSON.stringify(mangle([1, "seats", { type: "revoke", seat: "gm" }], chance)))),
          () => socket.send(randomBytes(chance, 20), { binary: false }),
          () => (socket as any)._socket.write(randomBytes(chance, 20)),
        ])();
      }
      // After stray bytes the server may still be waiting for the rest of a frame.
      (socket as any)._socket.end();
      await once(socket, "close").catch(() => {});
    }

    for (const _ of inputs("HTTP requests")) {
      const upgrade =
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
      const withBody = (sound: object) => {
        const body = JSON.stringify(mangle(sound, chance));
        return `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
      };
      const [start, rest] = chance.pick([
        [`GET ${await reserve()}`, `${upgrade}\r\n\r\n`],
        [`POST /api/tables/${id}/join`, withBody({ visitor: "v" })],
        [`POST /matchmake/joinOrCreate/table`, withBody({ link: links.spectator, visitor: "v" })],
        [`GET /t/${chance.pick([id, "%", "..%2f..%2fpackage.json", "%00"])}`, "\r\n"],
      ]);
      const text = `${start} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer ${link.token}\r\n${rest}`;
      const socket = connect(server.port, "127.0.0.1").on("error", () => {});
      socket.resume().end(mangleBytes(Buffer.from(text), chance));
      await once(socket, "close").catch(() => {});
    }

    expect(await exportedLines(links.gm)).toEqual(before);
    expect(await gm.send({ type: "note", text: "Still here." })).toMatchObject({ ok: true });
  });
});
