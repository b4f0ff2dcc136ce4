import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Protocol } from "@colyseus/core";
import { Callbacks } from "@colyseus/schema";
import { SchemaSerializer } from "@colyseus/sdk";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hashOf } from "../../../server/access/tokens.js";
import { LiveTable } from "../../../server/rooms/live-table.js";
import { classOf } from "../../../server/rooms/typed/classes.js";
import { handshake, TypedMirror } from "../../../server/rooms/typed/typed-mirror.js";
import * as v from "../../../shared/core/view-types.js";
import { gmSeat } from "../../../shared/history/seat.js";
import { viewOf } from "../../../shared/view/sheet/view.js";
import type { Sight } from "../../../shared/view/visibility/sight.js";
import { anyCommand } from "../../support/campaigns.js";
import { Chance } from "../../support/chance.js";
import { mira } from "../../support/party.js";
import { newTable, player, spectator } from "../../support/table.js";
import { asTyped } from "../../support/typed-view.js";
import { smallWorld } from "../world.js";

// Schema reports a patch that it cannot follow, or a buffer that is too small, on the console alone.
const complaints: unknown[] = [];
beforeEach(() => {
  for (const level of ["warn", "error"] as const)
    vi.spyOn(console, level).mockImplementation((complaint) => complaints.push(complaint));
});
afterEach(() => {
  vi.restoreAllMocks();
  expect(complaints.splice(0)).toEqual([]);
});

/** Colyseus's own reader, without a socket. */
function reader(whole: Uint8Array) {
  const serializer = new SchemaSerializer();
  serializer.handshake(handshake(), { offset: 0 });
  const take = (bytes: Uint8Array | undefined) =>
    bytes && serializer[bytes[0] === Protocol.ROOM_STATE ? "setState" : "patch"](bytes, { offset: 1 });
  take(whole);
  return { take, state: serializer.state, callbacks: Callbacks.get(serializer.decoder) as any };
}

/** Of a copy, so that it shares nothing that the mirror's own view has remembered. */
const viewAfresh = (sight: Sight) => viewOf(structuredClone(sight));

async function watched(seat = gmSeat) {
  const table = await newTable();
  const mirror = new TypedMirror(table.sightFor(seat));
  const client = reader(mirror.whole());
  async function send(command: object) {
    expect(await table.send(command as never)).toMatchObject({ ok: true });
    client.take(mirror.update(table.sightFor(seat)));
  }
  return { ...client, table, mirror, send };
}

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);

test.each(seeds)(
  "clients that come and change audience at random hold the view, and hear of it (game %i)",
  async (seed) => {
    const [table, chance] = [await newTable(), new Chance(seed)];
    const audiences = [gmSeat, player("zqspy"), spectator].map((seat) => ({
      seat,
      mirror: new TypedMirror(table.sightFor(seat)),
    }));
    const join = (audience = chance.pick(audiences)) => {
      const { take, state, callbacks } = reader(audience.mirror.whole());
      const heard = new Map<string, Set<string>>();
      callbacks.onAdd("characters", (character: unknown, id: string) => {
        const effects = new Set<string>();
        heard.set(id, effects);
        callbacks.onAdd(character, "effects", (effect: any) => effects.add(effect.id));
        callbacks.onRemove(character, "effects", (effect: any) => effects.delete(effect.id));
      });
      callbacks.onRemove("characters", (_: unknown, id: string) => heard.delete(id));
      return { audience, take, state, heard };
    };
    const clients = [...audiences.map(join), join()];
    for (let sent = 0; sent < 300; sent++) {
      await table.send(anyCommand(table.view, chance));
      if (chance.oneIn(40)) clients[3] = join();
      const mover = chance.oneIn(6) ? clients[3] : undefined;
      mover?.take(mover.audience.mirror.parting());
      for (const audience of audiences) {
        const patch = audience.mirror.update(table.sightFor(audience.seat));
        for (const client of clients) if (client.audience === audience && client !== mover) client.take(patch);
      }
      if (mover) mover.audience = chance.pick(audiences);
      mover?.take(mover.audience.mirror.whole());
      for (const { audience, state, heard } of clients) {
        const view = viewAfresh(table.sightFor(audience.seat));
        expect(state.toJSON()).toEqual(asTyped(view));
        const effects = Object.entries(view.characters).map(([id, { effects }]) => [
          id,
          new Set(effects.map(({ id }) => id)),
        ]);
        expect(heard).toEqual(new Map(effects as never));
      }
    }
  },
);

test("between audiences the state is empty but for its numbers, which C# and GDScript would read as 0", async () => {
  const { send, take, state, mirror } = await watched();
  for (const command of [mira, { type: "wait", rounds: 3 }, { type: "encounter.start" }]) await send(command);
  take(mirror.parting());
  const collections = { characters: {}, rules: {}, checks: [], offers: [], castings: [], flags: [], proposals: [] };
  expect(state.toJSON()).toEqual({ seq: 3, clock: 3, ...collections });
});

test("any list becomes any other in one patch", async () => {
  const sight = (await newTable()).sightFor(gmSeat);
  const flags = fc.array(fc.record({ id: fc.nat(6), seq: fc.nat(2), seat: fc.constant("gm") }), { maxLength: 8 });
  const words = fc.array(fc.constantFrom(..."abcdef"), { maxLength: 8 });
  const encounter = { round: 1, turn: null, next: null, delaying: [], counts: {}, readied: {}, interrupts: [] };
  const sights = fc
    .tuple(flags, words)
    .map(([flags, order]): any => ({ ...sight, flags, encounter: { ...encounter, order } }));
  fc.assert(
    fc.property(fc.array(sights, { maxLength: 6 }), (sights) => {
      const mirror = new TypedMirror(sight);
      const { take, state } = reader(mirror.whole());
      for (const next of sights) {
        take(mirror.update(next));
        expect(state.toJSON()).toEqual(asTyped(viewOf(next)));
        expect(reader(mirror.whole()).state.toJSON()).toEqual(state.toJSON());
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a masked number is absent, on a character that is new to the client", async () => {
  const { send, state } = await watched(spectator);
  await send(mira);
  const open = state.characters.get("mira");
  expect(open.hp).toBeGreaterThan(0);
  await send({ type: "character.edit", id: "mira", visibility: "masked" });
  const masked = state.characters.get("mira");
  expect([masked.masked, masked.hp, masked.abilities, masked.magicka]).toEqual([true, undefined, undefined, undefined]);
  expect(masked).not.toBe(open);
});

test("a character keeps its instance and its listeners through wounds, spells, an edit, a house rule and unmasking", async () => {
  const { send, state, callbacks, table } = await watched(spectator);
  await send({ ...mira, visibility: "masked" });
  const instance = state.characters.get("mira");
  const heard: number[] = [];
  callbacks.listen(instance, "hp", (hp: number) => heard.push(hp), false);
  for (const command of [
    { type: "character.edit", id: "mira", visibility: "open" },
    { type: "damage", target: "mira", amount: 4 },
    { type: "cast", by: "mira", spell: "Mage Armor", targets: ["mira"] },
    { type: "table.rules", rules: { tapPerLevel: 2 } },
    { type: "character.edit", id: "mira", hp: 40 },
  ]) {
    await send(command);
    expect(state.characters.get("mira")).toBe(instance);
    expect(state.toJSON()).toEqual(asTyped(viewAfresh(table.sightFor(spectator))));
  }
  expect(heard).toEqual([30, 26, 36]);
});

test("listeners that are attached in onAdd follow a track through unmasking and a change of system", async () => {
  const { send, callbacks } = await watched(spectator);
  const pools: number[] = [];
  callbacks.onAdd("characters", (character: unknown) =>
    callbacks.onAdd(character, "magicka", (track: unknown) =>
      callbacks.listen(track, "pool", (pool: number) => pools.push(pool)),
    ),
  );
  await send({ ...mira, visibility: "masked" });
  await send({ type: "character.edit", id: "mira", visibility: "open" });
  await send({ type: "character.edit", id: "mira", system: "none" });
  await send({ type: "undo" });
  await send({ type: "cast", by: "mira", spell: "Fireball" });
  expect(pools).toEqual([30, 30, 26]);
});

test("a character that is hidden, changes and shows again arrives as it now is", async () => {
  const { send, state, table } = await watched(spectator);
  await send(mira);
  for (const visibility of ["masked", "open"]) {
    await send({ type: "character.edit", id: "mira", visibility: "hidden" });
    expect(state.characters.size).toBe(0);
    await send({ type: "damage", target: "mira", amount: 9 });
    await send({ type: "character.edit", id: "mira", visibility });
    expect(state.toJSON()).toEqual(asTyped(viewAfresh(table.sightFor(spectator))));
  }
});

test("fractions, big numbers and broken text arrive, and nothing is sent when nothing changes", async () => {
  const { send, state, mirror, table } = await watched();
  await send({ ...mira, name: "Mi\ud800ra 🐉" });
  expect(state.characters.get("mira").name).toBe("Mi\uFFFDra 🐉");
  expect(mirror.update(table.sightFor(gmSeat))).toBeUndefined();
  for (const clock of [0.1, 2 ** 40 + 1]) {
    mirror.update({ ...table.sightFor(gmSeat), clock });
    expect(reader(mirror.whole()).state.clock).toBe(clock);
  }
});

test("a table of 500 characters arrives whole", async () => {
  const { send, state, mirror, table } = await watched();
  for (let count = 0; count < 500; count++) await send({ ...mira, id: `mira-${count}` });
  expect(state.toJSON()).toEqual(asTyped(table.view));
  expect(reader(mirror.whole()).state.toJSON()).toEqual(asTyped(table.view));
});

test("what has left the state takes no memory, however long a client stays", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const sight = (await newTable()).sightFor(gmSeat);
  const mirror = new TypedMirror(sight);
  let raised = 0;
  function liveBytesAfter(changes: number) {
    for (let change = 0; change < changes; change++)
      mirror.update({ ...sight, flags: Array.from({ length: 10 }, () => ({ id: ++raised, seq: 1, seat: "gm" })) });
    collect();
    return process.memoryUsage().heapUsed;
  }
  const before = liveBytesAfter(2000);
  expect(liveBytesAfter(20_000) - before).toBeLessThan(1_000_000);
});

test("a declaration that Colyseus cannot hold is refused", () => {
  expect(() => classOf(v.object("Grid", { rows: v.list(v.list(v.number)) }) as never)).toThrow('"rows"');
  const wide = Object.fromEntries(Array.from({ length: 64 }, (_, index) => [`field${index}`, v.number]));
  expect(() => classOf(v.object("Wide", wide) as never)).toThrow(/6[34]/);
});

test("typed state is kept only while a stock client is in the audience", async () => {
  const { services, id, tokens } = await smallWorld();
  const liveTable = (await LiveTable.open(services, id))!;
  const updates = vi.spyOn(TypedMirror.prototype, "update");
  const peer = { sendState() {}, sendText() {}, close() {} };
  const enter = (typed: boolean) => liveTable.enter({ ...peer, typed }, { hash: hashOf(tokens.spectator) });
  const updatesOfAChange = () => {
    updates.mockClear();
    liveTable.publish();
    return updates.mock.calls.length;
  };
  await enter(false);
  expect(updatesOfAChange()).toBe(0);
  const devices = [await enter(true), await enter(true)];
  expect(updatesOfAChange()).toBe(1);
  for (const device of devices) liveTable.leave(device as never);
  expect(updatesOfAChange()).toBe(0);
});

test("the GM's preparation comes and goes in typed state", async () => {
  const { send, state, table } = await watched();
  for (const command of [
    { type: "monster.define", monsters: [{ name: "Troll", cr: 6 }] },
    { type: "encounter.prepare", name: "Bridge", monsters: [{ monster: "Troll", count: 2 }] },
    { type: "encounter.bring", name: "Bridge" },
    { type: "encounter.discard", name: "Bridge" },
    { type: "monster.restore", monster: "Troll" },
  ]) {
    await send(command);
    expect(state.toJSON()).toEqual(asTyped(table.view));
  }
});

test("a list of numbers arrives as it is, whatever it was before, zeros included", async () => {
  const { send, state } = await watched();
  await send({ ...mira, system: "none", classes: undefined });
  const routines = fc.array(fc.integer({ min: -1, max: 2 }), { minLength: 1, maxLength: 4 });
  for (const bonuses of fc.sample(routines, { seed: 1, numRuns: 60 })) {
    await send({
      type: "character.edit",
      id: "mira",
      attacks: [{ name: "Claw", bonuses, damage: "1d4" }],
      hp: 9 + state.seq,
    });
    expect([...state.characters.get("mira").attacks[0].bonuses]).toEqual(bonuses);
  }
});

test.each(["constructor", "toString"])("a character with the id %s comes, changes and goes", async (id) => {
  const { send, state, mirror } = await watched();
  await send({ ...mira, id });
  await send({ type: "damage", target: id, amount: 4 });
  for (const { characters } of [state, reader(mirror.whole()).state]) expect(characters.get(id).hp).toBe(26);
  await send({ type: "character.remove", id });
  expect(state.characters.size).toBe(0);
});
