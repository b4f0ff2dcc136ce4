import { expect, test } from "vitest";
import { tableAfter } from "../support/table.js";

const mira = (other: string) => ({
  type: "character.add",
  id: "mira",
  name: "Mira",
  hp: 20,
  system: "magicka",
  classes: [
    { class: "wizard", level: 5 },
    { class: other, level: 3 },
  ],
});

test("a new class goes only once nobody has it", async () => {
  const table = await tableAfter({ type: "class.define", class: { id: "sage", system: "none" } }, mira("sage"));
  const withdraw = { type: "class.withdraw", id: "sage" };
  expect(await table.send(withdraw)).toMatchObject({ ok: false, message: expect.stringContaining("class of Mira") });
  await table.play({ type: "character.remove", id: "mira" }, withdraw);
  expect(table.state.book.classes).toEqual({});
  expect(await table.send(withdraw)).toMatchObject({ ok: false, code: "invalid" });
});

test("a changed class gives way to the built-in one, for those who have it too", async () => {
  const slower = { type: "class.define", class: { id: "loremaster", system: "none", advancesFrom: 3 } };
  const table = await tableAfter(slower, mira("loremaster"));
  expect(table.state.characters.mira?.sheet.tracks).toEqual([{ class: "wizard", level: 6 }]);
  await table.play({ type: "class.withdraw", id: "loremaster" });
  expect(table.state.characters.mira?.sheet.tracks).toEqual([{ class: "wizard", level: 8 }]);
});
