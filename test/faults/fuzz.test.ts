import { once } from "node:events";
import { connect } from "node:net";
import { Protocol } from "@colyseus/core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { call } from "../../client-sdk/api/http.js";
import { deleteTable, importTable, joinTable, listTables, type Table } from "../../client-sdk/index.js";
import { MemoryLog } from "../../server/store/memory-log.js";
import { digest } from "../../server/tables/digest.js";
import { exportLines } from "../../server/transfer/export-file.js";
import { seal } from "../../shared/history/log/chain.js";
import { readLink } from "../../shared/protocol/links.js";
import { sit } from "../server/party.js";
import { Chance } from "../support/chance.js";
import { randomCommand } from "../support/games.js";
import { startServer, type TestServer } from "../support/server.js";
import { exportedLines } from "./load.js";
import { mangle, mangleBytes, randomBytes } from "./mangle.js";
import { expectIntact } from "./scene.js";

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 1) }, (_, index) => index + 1);
const each = { commands: 500, requests: 200, exports: 100, sockets: 100, http: 100 };

let server: TestServer;
let logged = 0;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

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
  for (let move = 0; move < moves; move++) await gm.send(randomCommand(gm.view, chance));
  return { id, links, gm };
}

/** Has a seat's client work out all that it would show. */
async function showAll(table: Table) {
  for (const id of Object.keys(table.sight.characters)) table.forecast(id);
  await table.log();
  await table.viewAt(table.view.seq >> 1);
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

describe.each(seeds)("seed %i", { timeout: 120_000 }, (seed) => {
  test(`of ${each.commands} mangled commands, each is refused and changes nothing, or makes one sound entry`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 30);
    const player = await sit(await gm.invite("mira"));
    for (let count = 0; count < each.commands; count++) {
      if (chance.oneIn(4)) await gm.send(randomCommand(gm.view, chance));
      const command = mangle(randomCommand(gm.view, chance), chance);
      const before = gm.sight;
      const reply = await (chance.oneIn(5) ? player : gm).send(command as never);
      await gm.ask({ type: "recap" });
      const sent = JSON.stringify(command).slice(0, 500);
      if (reply.ok) expect([reply.seq, gm.view.seq], sent).toEqual([before.seq + 1, before.seq + 1]);
      else expect([reply.code === "unavailable", gm.sight === before], sent).toEqual([false, true]);
    }
    for (const table of [gm, player]) await showAll(table);
    await expectIntact(links.gm, gm.view.seq);
  });

  test(`${each.requests} mangled requests are each answered, and change nothing`, async () => {
    const chance = new Chance(seed);
    const { links, gm } = await game(chance, 60);
    const askers = [gm, await sit(await gm.invite("mira")), await sit(links.spectator)];
    const before = await exportedLines(links.gm);
    for (let count = 0; count < each.requests; count++) {
      const query = chance.pick([
        { type: "log", from: 1, to: 20, limit: 5, character: "mira", kind: ["cast"], text: "fire", encounter: 1 },
        { type: "sightAt", seq: 9, history: "ruled", as: { role: "player", id: "p", characters: ["mira"] } },
        { type: "preview", command: randomCommand(gm.view, chance) },
        { type: "trace", path: ["characters", "mira", "magicka", "wizard", "pool"], to: 30, limit: 5 },
        { type: "series", character: "mira", from: 1, to: 30, points: 10 },
        { type: "outline", from: 1 },
      ]);
      const mangled = mangle(query, chance);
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
    const lines = await exportedLines((await game(chance, 30)).links.gm);
    const { url, key } = server;
    const before = await listTables(url, { key });
    for (let count = 0; count < each.exports; count++) {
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

  test(`${each.sockets} sockets and ${each.http} HTTP requests that break the protocol change nothing`, async () => {
    const chance = new Chance(seed);
    const { id, links, gm } = await game(chance, 10);
    const before = await exportedLines(links.gm);
    const link = readLink(links.spectator)!;
    const reserve = async () => (await call<{ path: string }>(link, "POST", `/api/tables/${id}/join`, {})).path;
    const request = (text: string) => Buffer.concat([Uint8Array.of(Protocol.ROOM_DATA_BYTES, 0), Buffer.from(text)]);
    const codes = Object.values(Protocol).filter((code) => typeof code === "number");

    for (let count = 0; count < each.sockets; count++) {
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

    for (let count = 0; count < each.http; count++) {
      const upgrade =
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
      const body = JSON.stringify(mangle({ visitor: "v" }, chance));
      const json = `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
      const [start, rest] = chance.pick([
        [`GET ${await reserve()}`, `${upgrade}\r\n\r\n`],
        [`POST /api/tables/${id}/join`, `${json}\r\n\r\n${body}`],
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
