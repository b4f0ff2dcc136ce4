import { expect, test } from "vitest";
import { economy } from "../../shared/lab/economy.js";
import { emptyTable } from "../../shared/table/state.js";
import { tableAfter } from "../support/table.js";

const rowOf = (name: string, level: number, book = emptyTable.book, score = 20): any =>
  (economy(book, { class: name, level, score }) as any)[0];

test("the text's level-6 wizard with Int 20 is strained by a sixth Fireball", () => {
  const row = rowOf("Wizard", 6);
  expect(row).toMatchObject({ class: "wizard", level: 6, pool: 30, tap: 6, tolerance: 17 });
  expect(row.spells.map(({ level }) => level)).toEqual([0, 1, 2, 3]);
  // Each round brings 6 less strain: 36 - 10, 32 - 10, 27 - 10, 22 - 10, 16 - 10, 10 - 10.
  expect(row.spells[3]).toEqual({
    level: 3,
    cost: 10,
    inARow: 6,
    untilStrained: 6,
    roundsToRecover: 1,
    keptUp: 4,
    slots: 3,
  });
  expect(row.spells[0]).toMatchObject({ untilStrained: 51, keptUp: null, slots: 4 });
});

test("a Scholar casts without end what fits its mind, and never what does not", () => {
  const row = rowOf("scholar", 3, emptyTable.book, 14);
  expect(row).toMatchObject({ mindspace: 3, conscious: 6, slotsOf: "sorcerer" });
  expect(row.spells[1]).toMatchObject({ cost: 1, inARow: null, untilStrained: null, keptUp: 3 });
  expect(row.spells[4]).toMatchObject({ inARow: 0, keptUp: 0 });
});

test("it follows house rules and the GM's classes", async () => {
  const seer = {
    id: "seer",
    system: "magicka",
    ability: "cha",
    poolPerLevel: 2,
    tolerancePerLevel: 1,
    list: "bard",
    progression: "bard",
  };
  const { state } = await tableAfter({ type: "pack.load", rules: { tapPerLevel: 2 }, classes: [seer] });
  expect(rowOf("seer", 7, state.book)).toMatchObject({ pool: 14, tap: 14, tolerance: 12, slotsOf: "bard" });
});

test("an unknown class gets a suggestion", () => {
  expect(economy(emptyTable.book, { class: "wizzard" })).toMatchObject({
    ok: false,
    message: expect.stringContaining("wizard"),
  });
});
