import { expect, test } from "vitest";
import { tableAfter } from "../support/table.js";

const mira = {
  type: "character.add",
  id: "mira",
  name: "Mira",
  system: "magicka",
  hp: 24,
  classes: [{ class: "wizard", level: 6 }],
  feats: ["Dodge"],
};
const spectator = { id: "tv", role: "spectator", characters: [] };

async function lastText(table, seat?) {
  return (await table.ask({ type: "log" }, seat)).entries.at(-1).text;
}

test.each([
  [{ classes: [{ class: "wizard", level: 7 }], hp: 29 }, "Hit points 24 to 29; Wizard 6 to 7"],
  [{ abilities: { int: 18 } }, "Int 10 to 18"],
  [{ feats: ["Toughness"] }, "Feats: gains Toughness, loses Dodge"],
  [{ armor: { natural: 2 } }, "Bonuses to Armor Class, natural set to 2"],
  [{ hp: 24 }, "nothing"],
])("an edit of %j says what it changed", async (fields, words) => {
  const table = await tableAfter(mira, { type: "character.edit", id: "mira", ...fields });
  for (const seat of [undefined, spectator])
    expect(await lastText(table, seat)).toContain(`Mira's sheet changes: ${words}.`);
});

test("an edit that unmasks someone does not tell players what it had before", async () => {
  const table = await tableAfter(
    { ...mira, visibility: "masked" },
    { type: "character.edit", id: "mira", hp: 30, visibility: "open" },
  );
  expect(await lastText(table)).toContain("24 to 30");
  expect(JSON.stringify(await table.ask({ type: "log" }, spectator))).not.toMatch(/\b24 (to|hit)/);
});

test("the story names who joins and leaves a fight, but for the hidden", async () => {
  const foe = (id, visibility) => ({ type: "character.add", id, name: id, system: "none", hp: 5, visibility });
  const table = await tableAfter(mira, foe("orc", "masked"), foe("imp", "hidden"), {
    type: "encounter.start",
    order: ["mira"],
  });
  for (const [type, deed] of [
    ["encounter.join", "joins"],
    ["encounter.leave", "leaves"],
  ]) {
    await table.send({ type, id: "orc" });
    await table.send({ type, id: "imp" });
    expect(await lastText(table)).toContain(`imp ${deed} the fight.`);
    expect(await lastText(table, spectator)).toContain(`orc ${deed} the fight.`);
  }
});

test("the harm filter finds nonlethal damage, its healing and bleeding", async () => {
  const table = await tableAfter(
    mira,
    { type: "damage", target: "mira", amount: 3, kind: "nonlethal" },
    { type: "wait", hours: 1 },
    { type: "wait", hours: 1 },
    { type: "damage", target: "mira", amount: 26 },
    { type: "wait", rounds: 1, rolls: { "stabilize:mira": 99 } },
  );
  const { entries } = await table.ask({ type: "log", kind: "harm" });
  expect(entries.map(({ seq }) => seq)).toEqual([2, 3, 5, 6]);
});
