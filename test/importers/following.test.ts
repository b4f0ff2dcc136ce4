import { expect, test } from "vitest";
import { levelOf } from "../../shared/rules/scores.js";
import { blankSheet, writeSheet } from "../../shared/table/roster/sheets.js";
import { actor, packed } from "./files.js";
import { read } from "./reading.js";

const write = (sheet, fields): any => writeSheet(sheet, fields, { rules: {}, spells: {}, classes: {} });

test.each([
  ["a character", actor(), 5],
  ["a monster", packed("Shaman", undefined, [{ name: "Cleric", type: "class", system: { levels: 2 } }]), 9],
])("the level of %s rises with its class", (_, file, level) => {
  const sheet = write(blankSheet, read(file).command);
  const [first, ...rest] = sheet.classes;
  const classes = [{ ...first, level: first.level + 2 }, ...rest];
  expect([levelOf(sheet), levelOf(write(sheet, { classes }))]).toEqual([level, level + 2]);
  expect(levelOf(write(sheet, { classes, level: 12 }))).toBe(12);
});

test("attacks follow a corrected score", () => {
  const attacks = [
    { name: "Mace", bonuses: [6, 1], damage: "1d8" },
    { name: "Bow", bonuses: [6], damage: "1d8", ranged: true },
  ];
  expect(write({ ...blankSheet, attacks }, { abilities: { str: 14, dex: 8 } }).attacks).toMatchObject([
    { bonuses: [8, 3], damage: "1d8 + 2" },
    { bonuses: [5], damage: "1d8" },
  ]);
});
