import { expect, test } from "vitest";
import { monsters } from "../../shared/content/creatures/bestiary.js";
import { formula } from "../../shared/core/formula.js";
import { tableAfter } from "../support/table.js";

test("no two stat blocks have one name", () => {
  expect(new Set(monsters.map(({ name }) => name.toLowerCase())).size).toBe(monsters.length);
});

test.each(monsters)(
  "$name is a sheet that a table takes, and all its attacks and abilities can be used",
  async (monster) => {
    const { hitDice, castsAs, ...sheet } = monster;
    const magic = castsAs ? { system: "magicka", classes: castsAs } : { system: "none" };
    const add = { type: "character.add", id: "it", ...sheet, ...magic };
    const foe = { type: "character.add", id: "foe", name: "Foe", system: "none", hp: 5000, level: 3, alignment: "N" };
    const table = await tableAfter(add, foe);
    expect(formula.safeParse(hitDice).success).toBe(true);
    expect(table.view.characters.it).toMatchObject({ hp: monster.hp, saves: monster.saves, status: "up" });
    const deeds = [
      ...(sheet.attacks ?? []).map(({ name }) => ({
        type: "attack",
        attack: name,
        target: "foe",
        rolls: { attack: 20 },
      })),
      ...(sheet.powers ?? []).map(({ name }) => ({ type: "use", power: name, targets: ["foe"] })),
      ...(sheet.innate ?? []).map(({ spell }) => ({ type: "cast", spell, from: "innate" })),
    ];
    for (const deed of deeds) await table.play({ ...deed, by: "it" }, { type: "undo" });
  },
);
