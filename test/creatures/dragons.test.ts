import { expect, test } from "vitest";
import { dragons } from "../../shared/content/creatures/stat-blocks/dragons.js";
import { lost, outcome, seen, wait } from "../table/party.js";
import { meeting, statBlock, uses } from "./meeting.js";

test("there are ten kinds at twelve ages", () => {
  expect(dragons).toHaveLength(120);
});

test.each([
  // Hit points, Armor Class, bite, saves, breath DC, frightful presence DC, sorcerer level, damage reduction, challenge.
  ["Wyrmling White Dragon", 22, 14, 5, [4, 3, 3], 12, undefined, undefined, undefined, 2],
  ["Juvenile Green Dragon", 133, 22, 17, [12, 9, 11], 20, undefined, 1, undefined, 8],
  ["Young Adult Black Dragon", 152, 24, 19, [13, 10, 11], 21, 19, 1, 5, 9],
  ["Adult Red Dragon", 253, 29, 31, [18, 13, 17], 26, 24, 7, 5, 15],
  ["Very Old Brass Dragon", 350, 35, 36, [22, 16, 20], 30, 28, 13, 15, 19],
  ["Wyrm Silver Dragon", 573, 42, 47, [29, 20, 29], 37, 37, 17, 20, 24],
  ["Great Wyrm Gold Dragon", 717, 42, 51, [33, 22, 33], 41, 41, 19, 20, 27],
])("%s has the printed figures", async (name, ...printed) => {
  const { attacks, powers = [], castsAs, defences, cr } = statBlock(name);
  const { hp, armorClass, saves } = seen(await meeting(name), "it");
  const dcOf = (power: string) => powers.find((one) => one.name === power)?.dc;
  expect([
    hp,
    armorClass.normal,
    attacks?.[0]?.bonuses[0],
    [saves.fort, saves.ref, saves.will],
    dcOf("Breath weapon"),
    dcOf("Frightful presence"),
    castsAs?.[0]?.level,
    defences?.damageReduction?.amount,
    cr,
  ]).toEqual(printed);
});

test("its weapons follow from its size and Strength", () => {
  const blows = (name: string) => statBlock(name).attacks?.map(({ bonuses, damage }) => `${bonuses} ${damage}`);
  expect(blows("Adult Red Dragon")).toEqual(["31 2d8 + 11", "26,26 2d6 + 5", "26,26 1d8 + 5", "26 2d6 + 16"]);
  expect(blows("Wyrmling Black Dragon")).toEqual(["6 1d4", "1,1 1d3"]);
});

test("its spell-like abilities come with age, at its age or its sorcerer level", () => {
  expect(statBlock("Young Red Dragon").innate).toBeUndefined();
  expect(statBlock("Juvenile Red Dragon").innate).toEqual([{ spell: "Locate Object", perDay: 4, casterLevel: 4 }]);
  expect(statBlock("Old Red Dragon").innate?.[1]).toEqual({ spell: "Suggestion", perDay: 3, casterLevel: 11 });
});

test("a silver dragon's two breaths share one wait", async () => {
  const cold = uses("Breath weapon", { damage: 60, recharge: 2, "save:hero": 20 });
  const gas = uses("Paralyzing gas", { duration: 1, "save:hero": 2 });
  const table = await meeting("Adult Silver Dragon", {}, cold);
  expect([lost(table, "hero"), await outcome(table, gas)]).toEqual([30, "wrong-time"]);
  await table.play(wait(2), gas, wait(6));
  expect(seen(table, "hero").conditions).toContain("paralyzed");
  expect(seen(await table.play(wait(1)), "hero").conditions).toEqual([]);
});

test.each([
  [{ level: 4 }, ["panicked"]],
  [{ level: 21 }, ["shaken"]],
  [{ level: 22 }, []],
  [{ level: 4, creatureType: "dragon" }, []],
])("the presence of an adult red leaves %o %o", async (hero, conditions) => {
  const table = await meeting("Adult Red Dragon", hero, uses("Frightful presence", { "save:hero": 2 }));
  expect(seen(table, "hero").conditions).toEqual(conditions);
});

test.each([
  ["small", 25],
  ["medium", 0],
])("a Huge dragon's crush costs a %s foe %i", async (size, damage) => {
  const table = await meeting("Adult Red Dragon", { size }, uses("Crush", { damage: 9, "save:hero": 2 }));
  expect(lost(table, "hero")).toBe(damage);
});

test("a gold dragon's gas takes a point of Strength for each age", async () => {
  const table = await meeting("Adult Gold Dragon", {}, uses("Weakening gas", { "save:hero": 2 }));
  expect(seen(table, "hero").abilities.str).toBe(4);
});
