import { expect, test } from "vitest";
import { tableAfter } from "../support/table.js";
import { borne, cast, fight, foe, hang, lost, mira, next, outcome, rest, rules, story, turns, wait } from "./party.js";

const four = ["a", "b", "c", "d"];
const seated = four.map((id) => foe(id));
const delay = (by: string, after?: string) => ({ type: "delay", by, after });
const resume = (by: string) => ({ type: "resume", by });

async function actors(table, count: number) {
  const seen = [];
  for (let turn = 0; turn < count; turn++) seen.push((await table.play(next)).view.encounter.turn);
  return seen;
}

test("a condition runs out at its old place when a readied action takes that turn away", async () => {
  const ready = { type: "ready", by: "b", trigger: "a moves" };
  const table = await tableAfter(
    ...seated,
    fight(...four),
    next,
    hang("d", "Marked", { rounds: 1 }),
    ready,
    ...turns(3),
  );
  await table.play({ type: "ready.act", by: "b" }, next);
  expect([table.view.encounter.turn, borne(table, "d")]).toEqual(["a", ["Marked"]]);
  await table.play(next);
  expect([table.view.encounter.turn, borne(table, "d")]).toEqual(["c", []]);
});

test("a newcomer placed before someone surprised acts in the surprise round, unless that place has gone by", async () => {
  const start = { type: "encounter.start", initiative: { a: 20, b: 10 }, who: ["a", "b"] };
  const early = await tableAfter(
    ...seated,
    { ...start, surprised: ["b"] },
    { type: "encounter.join", id: "c", initiative: 15 },
    next,
  );
  expect(early.view.encounter).toMatchObject({ round: 0, turn: "c" });
  const late = await tableAfter(
    ...seated,
    { ...start, surprised: ["a"] },
    { type: "encounter.join", id: "c", initiative: 25 },
    next,
  );
  expect(late.view.encounter).toMatchObject({ round: 1, turn: "c" });
});

test("delayers act in the order in which they step in, or named their place", async () => {
  const table = await tableAfter(...seated, fight(...four), delay("a"), delay("b"), resume("b"));
  expect(await story(table)).toMatch(/steps in/);
  await table.play(resume("a"), resume("b"));
  expect(await actors(table, 3)).toEqual(["b", "a", "d"]);
  const named = await tableAfter(...seated, fight(...four), delay("a", "c"), delay("b", "c"));
  expect(await actors(named, 3)).toEqual(["a", "b", "d"]);
});

test("one who steps in goes before a delayer who has not", async () => {
  const table = await tableAfter(...seated, fight(...four), next, delay("b"), delay("c"), next, resume("c"));
  expect(await actors(table, 2)).toEqual(["c", "b"]);
});

test.each([{ rounds: 0 }, { minutes: 0.01 }])("a condition of %j is refused", async (length) => {
  expect(await outcome(await tableAfter(...seated), hang("a", "Marked", length))).toBe("invalid");
});

test.each([rest(1), wait(1), { type: "session.close" }])("a waiting save is rolled before %j", async (command) => {
  const fireball = cast("mira", "Fireball", { targets: ["a"], rolls: { damage: 20 } });
  const table = await tableAfter(rules({ dice: "table" }), mira(), ...seated, fireball);
  expect([table.view.checks.length, lost(table, "a")]).toEqual([1, 0]);
  await table.play({ ...command, rolls: { "save:a": 20 } });
  expect([table.view.checks.length, lost(table, "a")]).toEqual([0, 10]);
});
