import { Protocol } from "@colyseus/core";
import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { call } from "../../../client-sdk/api/http.js";
import { readLink } from "../../../shared/protocol/links.js";
import { messageBytesMax } from "../../../shared/protocol/wire.js";
import { startServer, type TestServer } from "../../support/server.js";
import { isolde, scratch, sit, until } from "../party.js";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function reserve(link: string): Promise<string> {
  const read = readLink(link)!;
  return (await call<{ path: string }>(read, "POST", `/api/tables/${read.table}/join`, {})).path;
}

/** A client without the SDK's manners. */
function open(path: string) {
  const socket = new WebSocket(server.url.replace("http", "ws") + path);
  onTestFinished(() => socket.terminate());
  const frames: Buffer[] = [];
  socket.on("error", () => {});
  socket.on("message", (frame: Buffer) => {
    frames.push(frame);
    if (frame[0] === Protocol.JOIN_ROOM) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  });
  const closed = new Promise<[number, string]>((resolve) =>
    socket.on("close", (code, why) => resolve([code, `${why}`])),
  );
  const say = (text: string) =>
    socket.send(Buffer.concat([Uint8Array.of(Protocol.ROOM_DATA_BYTES, 0), Buffer.from(text)]));
  return { socket, frames, closed, say };
}

async function raw(link: string) {
  const client = open(await reserve(link));
  await until(() => expect(client.frames.at(-1)?.toString()).toContain('["seat"'));
  return client;
}

test("a command's patch comes before its reply, and is small", async () => {
  const { frames, say } = await raw((await server.createTable()).links.gm);
  for (const [ticket, command] of [isolde, scratch, scratch].entries()) {
    frames.length = 0;
    say(JSON.stringify([ticket, "command", command]));
    await until(() =>
      expect(frames.map(([code]) => code)).toEqual([Protocol.ROOM_STATE_PATCH, Protocol.ROOM_DATA_BYTES]),
    );
  }
  expect(frames[0]!.length).toBeLessThan(40);
});

test("a reservation works once, in its own room, and not after its link is revoked", async () => {
  const [one, two] = [await server.createTable(), await server.createTable()];
  const gm = await sit(one.links.gm);
  const [used, revoked, foreign] = await Promise.all([one.links.gm, one.links.spectator, two.links.gm].map(reserve));
  const first = open(used!);
  await until(() => expect(first.frames).not.toEqual([]));
  await gm.revoke("spectator");
  for (const path of [used!, revoked!, `${used!.split("?")[0]}?${foreign!.split("?")[1]}`, "/", "/x/y?sessionId=z"]) {
    const { frames, closed } = open(path);
    await closed;
    expect(frames.filter(([code]) => code !== Protocol.ERROR)).toEqual([]);
  }
});

test("a message of a megabyte is answered; past the limits, the socket is closed with the reason", async () => {
  const { links } = await server.createTable();
  const big = await raw(links.gm);
  big.say('[7,"ping"]'.padEnd(messageBytesMax));
  await until(() => expect(big.frames.at(-1)!.toString()).toContain("[7,null]"));
  big.say(" ".repeat(messageBytesMax + 100));
  expect((await big.closed)[0]).toBe(1009);

  const eager = await raw(links.gm);
  for (let ticket = 0; ticket < 2000; ticket++)
    eager.say(JSON.stringify([ticket, "command", { type: "wait", rounds: 1 }]));
  expect((await eager.closed)[1]).toMatch(/32 unanswered requests/);
});

test.each([
  ["message", [Protocol.ROOM_DATA]],
  ["request", [Protocol.ROOM_REQUEST, 0]],
])("a stock client's %s ends a socket that was reserved for our SDK", async (_, head) => {
  const { socket, closed } = await raw((await server.createTable()).links.spectator);
  socket.send(Buffer.from([...head, 0xa5, ...Buffer.from("about")]));
  expect((await closed)[1]).toBe("That is not a manalog request.");
});

test("a client whose messages never reach the table is cut off", async () => {
  const { socket, closed } = await raw((await server.createTable()).links.spectator);
  for (let sent = 0; sent <= 100; sent++) socket.send(Uint8Array.of(Protocol.ROOM_REQUEST, 0, 0));
  expect((await closed)[0]).toBe(1006);
});

test("no bytes and no JSON take the server down or change the table", async () => {
  const { links } = await server.createTable();
  const gm = await sit(links.gm);
  const frames = fc
    .tuple(fc.integer({ min: 10, max: 22 }), fc.uint8Array())
    .map(([code, rest]) => Buffer.from([code, ...rest]));
  for (const frame of [Buffer.alloc(0), ...fc.sample(frames, { seed: 1, numRuns: 60 })]) {
    const { socket, closed } = await raw(links.gm);
    socket.send(frame);
    socket.close();
    await closed;
  }
  const { frames: heard, say } = await raw(links.gm);
  const requests = fc.tuple(fc.constantFrom("command", "query", "seats", "watch", "constructor"), fc.jsonValue());
  const deep = `${'{"type":"amend","seq":1,"command":'.repeat(20_000)}1${"}".repeat(20_000)}`;
  const texts = fc.sample(requests, { seed: 1, numRuns: 200 }).map((request) => JSON.stringify(request).slice(1));
  for (const [ticket, text] of [...texts, `"command",${deep}]`].entries()) {
    heard.length = 0;
    say(`[${ticket},${text}`);
    await until(() => expect(heard.join()).toContain(`[${ticket},`));
  }
  expect(await gm.send(isolde)).toEqual({ ok: true, seq: 1 });
  expect(server.stderr()).not.toContain("a request failed");
});

test("a reader that has stalled is cut off, and the table goes on", async () => {
  const { links } = await server.createTable();
  const gm = await sit(links.gm);
  for (let count = 0; count < 40; count++) await gm.send({ ...isolde, id: `twin-${count}` } as never);
  const { socket, say, closed } = await raw(links.spectator);
  const watching = () => gm.seats.find(({ id }) => id === "spectator")!.connected;
  await until(() => expect(watching()).toBe(1));
  socket.pause();
  // Its pongs keep it alive, so only the backlog can be what ends it.
  for (let ticket = 0; watching() === 1 && ticket < 20_000; ticket++) {
    socket.pong();
    say(JSON.stringify([ticket, "query", { type: "sightAt", seq: 40 }]));
    await gm.sightAt(1);
  }
  expect(watching()).toBe(0);
  socket.resume();
  expect((await closed)[0]).toBe(1006);
  expect(await gm.send(isolde)).toMatchObject({ ok: true });
});

test("everyone in a crowd on one link is counted, and hears every entry in order", async () => {
  const { links } = await server.createTable();
  const gm = await sit(links.gm);
  const crowd = await Promise.all(Array.from({ length: 60 }, () => sit(links.spectator)));
  const heard = crowd.map((spectator) => {
    const seqs: number[] = [];
    spectator.onEntry(({ seq }) => seqs.push(seq));
    return seqs;
  });
  for (const command of [isolde, scratch, scratch, scratch]) await gm.send(command);
  await until(() => expect(heard).toEqual(crowd.map(() => [1, 2, 3, 4])));
  await until(() => expect(gm.seats.map(({ connected }) => connected)).toEqual([1, 60]));
  for (const spectator of crowd) expect(spectator.view).toEqual(gm.view);
  expect(await crowd.at(-1)!.send(scratch)).toMatchObject({ code: "forbidden" });
});
