import { expect, test, vi } from "vitest";
import type { Command, Reply } from "../../../client-sdk/index.js";
import { leaseMs } from "../../../server/store/store.js";
import { Writer } from "../../../server/tables/writer.js";
import { DamagedLog } from "../../../shared/history/log/chain.js";
import { parseCommand } from "../../../shared/protocol/command.js";
import { isolde, scratch } from "../party.js";
import { smallWorld } from "../world.js";

const gm = { seat: { id: "gm", role: "gm", characters: [] } as const, gone: false };

async function opened() {
  const world = await smallWorld();
  const writer = (await Writer.open(world.services, world.id))!;
  const replies: Reply[] = [];
  const order = (command: Command, id?: string, to = writer) =>
    to.enqueue({ sender: gm, command: parseCommand(command), id, settle: (reply) => replies.push(reply) });
  return { ...world, writer, replies, order, append: world.store.append, head: () => world.store.log(world.id).head() };
}

const unknown = { outcome: "unknown", cause: "timeout" } as const;
const full = { outcome: "refused", reason: "full" } as const;

test("orders are taken one at a time, and none shows before it is stored", async () => {
  const { store, append, clock, writer, order, replies } = await opened();
  store.append = (row) => new Promise((resolve) => clock.after(10, () => resolve(append(row))));
  order(isolde);
  order(scratch);
  await clock.pass(9);
  expect([writer.chronicle.seq, replies]).toEqual([0, []]);
  await clock.pass(11);
  expect(replies).toEqual([1, 2].map((seq) => ({ ok: true, seq })));
});

test.each([true, false])("an append of unknown outcome is repeated unchanged (it had landed: %s)", async (landed) => {
  const { store, append, clock, order, replies, head } = await opened();
  const spy = vi.spyOn(store, "append").mockImplementationOnce(async (row) => {
    if (landed) await append(row);
    return unknown;
  });
  order(isolde, "a");
  order(scratch, "b");
  await clock.pass(1000);
  expect(spy.mock.calls[1]).toEqual(spy.mock.calls[0]);
  expect([replies.map((reply) => reply.ok && reply.seq), await head()]).toEqual([[1, 2], 2]);
});

test("an id sent again gets its first reply, whether or not the command is still legal", async () => {
  const { clock, order, replies, head } = await opened();
  for (const [command, id] of [
    [isolde, "a"],
    [scratch, "b"],
    [isolde, "a"],
    [scratch, "b"],
    [isolde, "c"],
  ] as const) {
    order(command, id);
  }
  await clock.pass(0);
  expect([replies.map((reply) => reply.ok && reply.seq), await head()]).toEqual([[1, 2, 1, 2, false], 2]);
});

test("a refusal waits until the store can say that its id is new", async () => {
  const { store, clock, order, replies } = await opened();
  vi.spyOn(store, "findRetry").mockRejectedValueOnce(new Error("away"));
  order(isolde, "a");
  order(isolde, "a");
  await clock.pass(0);
  expect(replies).toHaveLength(1);
  await clock.pass(1000);
  expect(replies[1]).toEqual({ ok: true, seq: 1 });
});

test("a full store refuses the command, and the table goes on", async () => {
  const { store, clock, order, replies } = await opened();
  vi.spyOn(store, "append").mockResolvedValueOnce(full);
  order(isolde, "a");
  order(isolde, "a");
  await clock.pass(0);
  expect(replies).toMatchObject([
    { code: "unavailable", message: expect.stringMatching(/no room/) },
    { ok: true, seq: 1 },
  ]);
});

test.each([
  ["fenced", [{ outcome: "refused", reason: "fenced" }]],
  ["told of a shorter log", [{ outcome: "refused", reason: "ahead" }]],
  ["told of a longer log", [{ outcome: "refused", reason: "behind" }]],
  ["full after an unknown outcome", [unknown, full]],
] as const)("a writer that is %s stops without a reply, and another can take over", async (_, outcomes) => {
  const { store, services, id, clock, writer, order, replies } = await opened();
  const spy = vi.spyOn(store, "append");
  for (const outcome of outcomes) spy.mockResolvedValueOnce(outcome);
  order(isolde, "a");
  order(scratch, "b");
  await clock.pass(1000);
  expect([writer.stopped, replies]).toEqual([true, []]);
  order(isolde, "a", await Writer.open(services, id));
  await clock.pass(0);
  expect(replies).toEqual([{ ok: true, seq: 1 }]);
});

test("a table has one writer, which stops when its lease is lost but not when one renewal fails", async () => {
  const { store, services, id, clock, writer } = await opened();
  expect(await Writer.open(services, id)).toBeUndefined();
  vi.spyOn(store, "renew").mockRejectedValueOnce(new Error("away"));
  await clock.pass(2000);
  expect(writer.stopped).toBe(false);
  await store.deleteTable(id);
  await clock.pass(1000);
  expect(writer.stopped).toBe(true);
});

test("a writer stops once the store has been away for as long as its lease lasts", async () => {
  const { store, clock, writer } = await opened();
  vi.spyOn(store, "renew").mockRejectedValue(new Error("away"));
  await clock.pass(leaseMs - 1);
  expect(writer.stopped).toBe(false);
  await clock.pass(1);
  expect(writer.stopped).toBe(true);
});

test("an engine that throws costs one refusal and nothing else", async () => {
  const { clock, writer, order, replies, logged } = await opened();
  vi.spyOn(writer.chronicle, "propose").mockImplementationOnce(() => {
    throw new Error("the lich is behind the door");
  });
  order(isolde);
  order(isolde);
  await clock.pass(0);
  expect(replies).toMatchObject([{ code: "unavailable" }, { ok: true, seq: 1 }]);
  expect(JSON.stringify(replies)).not.toContain("lich");
  expect(logged).toEqual(["a command could not be decided"]);
});

test("a damaged entry is named each time the table is opened, and holds no lease", async () => {
  const { store, services, id, clock, writer, order } = await opened();
  order(isolde);
  order(scratch);
  await clock.pass(0);
  await writer.stop();
  const log = store.log(id);
  const read = log.read.bind(log);
  log.read = async (from, to) => (await read(from, to)).map((line) => line.replace('"amount":1', '"amount":9'));
  for (const _ of [1, 2]) {
    await expect(Writer.open(services, id)).rejects.toSatisfy(
      (error) => error instanceof DamagedLog && error.seq === 2,
    );
  }
});
