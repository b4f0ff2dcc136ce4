import { expect, test } from "vitest";
import { averageThrow, Dice, type Throw } from "../../shared/core/dice.js";

const ones: Throw = (_purpose, count, sides) => ({
  source: "server",
  sides,
  faces: Array(count).fill(1),
  seed: 0,
  step: 1,
});
const kept = { damage: { source: "server", sides: 6, faces: [6, 5, 4], seed: 0, step: 1 } } as const;

test.each([
  ["as many dice are the same dice", 3, 6, 15],
  ["fewer are the first of them", 2, 6, 11],
  ["more keep those and add the rest", 5, 6, 17],
  ["another kind are thrown anew", 3, 8, 3],
])("when a step is decided again, %s", (_, count, sides, total) => {
  expect(new Dice({ throwDice: ones, kept }).roll("damage", count, sides)).toBe(total);
});

test("a second roll for one purpose has a name of its own", () => {
  const dice = new Dice({ throwDice: ones, typed: { "damage#2": 9 } });
  expect([dice.roll("damage", 2, 6), dice.roll("damage", 2, 6)]).toEqual([2, 9]);
});

test("a typed total that no longer fits is a refusal, or is thrown anew for a command kept as played", () => {
  const [strict, forgiving] = [false, true].map(
    (forgiving) => new Dice({ throwDice: ones, typed: { heal: 20 }, forgiving }),
  );
  for (const dice of [strict!, forgiving!]) dice.roll("heal", 2, 8);
  expect(strict!.misfit?.message).toContain("2d8 shows 2 to 16");
  expect([forgiving!.misfit, forgiving!.rolls.heal?.source]).toEqual([undefined, "server"]);
});

test("average dice come to the mean", () => {
  expect(new Dice({ throwDice: averageThrow }).roll("damage", 10, 6)).toBe(35);
});
