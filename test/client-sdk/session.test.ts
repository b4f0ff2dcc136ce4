import { expect, test, vi } from "vitest";
import { Session } from "../../client-sdk/api/session.js";
import type { Transport } from "../../client-sdk/connection/transport.js";
import { ManalogError } from "../../client-sdk/error.js";
import { hashOf } from "../../server/access/tokens.js";
import type { Device, Peer } from "../../server/rooms/device.js";
import { LiveTable } from "../../server/rooms/live-table.js";
import { receive } from "../../server/rooms/requests.js";
import { isRefusal } from "../../shared/core/refusal.js";
import { readLink } from "../../shared/protocol/links.js";
import { isolde, lurker, scratch } from "../server/party.js";
import { smallWorld } from "../server/world.js";

const wholeState = 14;

/** The real session and the real live table, over a line that can go deaf, go dead or drop. */
async function scene() {
  const world = await smallWorld();
  const liveTable = (await LiveTable.open(world.services, world.id))!;

  async function seat(token: string) {
    const line = { deaf: false, dead: false, received: "", joins: 0, drop: () => {}, wake: () => {} };
    const transport: Transport = {
      after: world.clock.after,
      random: Math.random,
      onWake(run) {
        line.wake = run;
        return () => {};
      },
      connect(visitor, events) {
        line.joins++;
        let visit: Device | undefined;
        const deliver = (content: Uint8Array | string, run: () => void) => {
          line.received += Buffer.from(content).toString();
          if (!line.deaf && !line.dead) queueMicrotask(run);
        };
        const closed = () => events.closed(new ManalogError("unreachable", "Dropped.", true));
        const peer: Peer = {
          sendState: (bytes) =>
            visit && deliver(bytes, () => events[bytes[0] === wholeState ? "state" : "patch"](bytes)),
          sendText: (text) => deliver(text, () => events.text(text)),
          close: () => deliver("", closed),
        };
        line.drop = closed;
        void liveTable.enter(peer, { hash: hashOf(token), visitor }).then((entered) => {
          if (isRefusal(entered)) return events.closed(new ManalogError(entered.code, entered.message));
          visit = entered;
          peer.sendState(liveTable.wholeFor(visit));
        });
        return { send: (text) => line.dead || receive(liveTable, visit!, text), close: () => {} };
      },
    };
    return { line, table: await Session.join({ origin: "http://here", table: world.id, token }, transport) };
  }

  const gm = await seat(world.tokens.gm);
  await gm.table.send(isolde);
  return { ...world, liveTable, gm, seat, invited: async (link: Promise<string>) => seat(readLink(await link)!.token) };
}

test("a command whose reply was lost is sent again and charged once, before those that follow it", async () => {
  const { gm, clock } = await scene();
  gm.line.deaf = true;
  const replies = [scratch, scratch, scratch].map((command) =>
    gm.table.send(command).then((reply) => [reply.ok && reply.seq, gm.table.view.characters.isolde!.hp]),
  );
  await clock.pass(0);
  gm.line.deaf = false;
  gm.line.drop();
  expect([gm.table.status, gm.table.problem]).toEqual(["reconnecting", "Dropped."]);
  await clock.pass(1000);
  expect((await Promise.all(replies)).map(([seq]) => seq)).toEqual([2, 3, 4]);
  for (const [seq, hp] of await Promise.all(replies)) expect(hp).toBeLessThanOrEqual(501 - Number(seq));
  expect(gm.table.view.characters.isolde!.hp).toBe(497);
  expect(gm.table.seats.find(({ id }) => id === "gm")!.connected).toBe(1);
});

test("a refused command is not accepted later because one sent after it made it legal", async () => {
  const { gm, clock } = await scene();
  gm.line.deaf = true;
  const replies = [gm.table.send({ ...scratch, target: "lurker" } as never), gm.table.send(lurker)];
  await clock.pass(0);
  gm.line.deaf = false;
  gm.line.drop();
  await clock.pass(1000);
  expect(await Promise.all(replies)).toMatchObject([{ code: "unknown-character" }, { ok: true, seq: 2 }]);
});

test("a quiet connection stays, and one that died silently is noticed: sooner after waking or sending", async () => {
  const { gm, clock } = await scene();
  await clock.pass(60_000);
  expect(gm.line.joins).toBe(1);
  const secondsToNotice = async (nudge: () => unknown) => {
    await gm.table.send(scratch);
    gm.line.dead = true;
    nudge();
    let seconds = 0;
    for (; gm.table.status === "connected"; seconds++) await clock.pass(1000);
    gm.line.dead = false;
    await clock.pass(30_000);
    expect(gm.table.status).toBe("connected");
    return seconds;
  };
  expect(await secondsToNotice(() => {})).toBeLessThanOrEqual(15);
  expect(await secondsToNotice(gm.line.wake)).toBeLessThanOrEqual(4);
  expect(await secondsToNotice(() => gm.table.send(scratch))).toBeLessThanOrEqual(6);
  expect(gm.table.view.seq).toBe(5);
});

test("onEntry gives each entry once and in order, those made during a drop too, and no hidden one", async () => {
  const { gm, seat, tokens, clock } = await scene();
  const { table, line } = await seat(tokens.spectator);
  const heard: number[] = [];
  table.onEntry(({ seq }) => heard.push(seq));
  await gm.table.send(scratch);
  await clock.pass(0);
  line.dead = true;
  for (const command of [scratch, lurker, scratch]) await gm.table.send(command);
  line.dead = false;
  line.drop();
  await clock.pass(1000);
  await gm.table.send(scratch);
  await clock.pass(0);
  expect(heard).toEqual([2, 3, 5, 6]);
});

test("an invitation sent again after a drop makes one seat, and its link works", async () => {
  const { gm, invited, clock } = await scene();
  gm.line.deaf = true;
  const link = gm.table.invite("isolde");
  await clock.pass(0);
  gm.line.deaf = false;
  gm.line.drop();
  await clock.pass(1000);
  expect((await invited(link)).table.seat.characters).toEqual(["isolde"]);
  expect(gm.table.seats).toHaveLength(3);
});

test("a hidden character and who holds it reach only its own seat, which can be given and taken it", async () => {
  const { gm, invited, clock } = await scene();
  await gm.table.send(lurker);
  const other = await invited(gm.table.invite("isolde"));
  const traitor = await invited(gm.table.invite([], { name: "Sam" }));
  await gm.table.changeSeat(traitor.table.seat.id, { characters: ["lurker"] });
  await clock.pass(1000);
  expect(traitor.table.view.characters.lurker!.hp).toBe(777);
  expect(other.table.seats.find(({ name }) => name === "Sam")).toMatchObject({ characters: [], connected: 1 });

  await gm.table.changeSeat(traitor.table.seat.id, { characters: [] });
  await clock.pass(0);
  traitor.line.received = "";
  await gm.table.send({ ...scratch, target: "lurker" } as never);
  await clock.pass(0);
  expect(traitor.table.view).toEqual(other.table.view);
  expect(other.line.received + traitor.line.received).not.toMatch(/lurker|Zzyzx|\b77[67]\b/);
});

test("listeners hear of what they asked for, until they unsubscribe", async () => {
  const { gm, seat, tokens, clock } = await scene();
  const [onChange, onSeats] = [vi.fn(), vi.fn()];
  const stop = gm.table.onChange(onChange);
  gm.table.onSeats(onSeats);
  await seat(tokens.spectator);
  await clock.pass(1000);
  await gm.table.send(scratch);
  expect(onChange.mock.calls[0]![0]).toBe(gm.table.view);
  stop();
  await gm.table.send(scratch);
  expect([onChange.mock.calls.length, onSeats.mock.calls.length]).toEqual([1, 1]);
});

test("leaving waits for what was sent; without a connection it says which calls may have been stored", async () => {
  const { gm, seat, tokens } = await scene();
  const sent = [gm.table.send(scratch), gm.table.send(scratch)];
  await gm.table.leave();
  expect(await Promise.all(sent)).toMatchObject([{ seq: 2 }, { seq: 3 }]);
  expect(await gm.table.send(scratch)).toMatchObject({ code: "unavailable" });

  const { table, line } = await seat(tokens.gm);
  line.dead = true;
  const outcomes = Promise.allSettled([table.send(scratch), table.send(scratch)]);
  line.drop();
  await table.leave();
  expect(await outcomes).toMatchObject([{ reason: { code: "ended" } }, { value: { code: "unavailable" } }]);
});

test("a request whose handler throws gets an explicit refusal, and the table goes on", async () => {
  const { gm, store, logged } = await scene();
  vi.spyOn(store, "putSeat").mockRejectedValueOnce(new Error("disk on fire"));
  await expect(gm.table.invite("isolde")).rejects.toMatchObject({ code: "unavailable" });
  expect(logged).toEqual(["a request failed"]);
  expect(await gm.table.send(scratch)).toEqual({ ok: true, seq: 2 });
});

test("a table has a limit of seats, and a link one of devices", async () => {
  const { gm, seat, tokens } = await scene();
  for (let count = 2; count < 200; count++) await gm.table.invite();
  await expect(gm.table.invite()).rejects.toMatchObject({ code: "limit", message: expect.stringMatching(/200 seats/) });
  for (let count = 1; count < 32; count++) await seat(tokens.gm);
  await expect(seat(tokens.gm)).rejects.toMatchObject({ code: "limit", message: expect.stringMatching(/32 devices/) });
});
