import { describe, expect, test } from "vitest";
import { player, tableAfter } from "../support/table.js";
import { cast, fight, hurt, lost, mira, next, outcome, rules, spells, story, tam } from "./party.js";

const fireball = (rolls?: object, fields = {}) => cast("mira", "Fireball", { targets: ["tam"], rolls, ...fields });
const realDice = () => tableAfter(mira(), tam(), rules({ dice: "table" }), cast("tam", "Fly", { hold: "conscious" }));
const roll = (check: any, face: number) => ({ type: "check.roll", check: check.id, rolls: { [check.roll]: face } });

describe("T11: typed rolls", () => {
  test.each([5, 37])("6d6 cannot show %i", async (damage) => {
    expect(await outcome(await tableAfter(mira(), tam()), fireball({ damage }))).toBe("invalid");
  });

  test("the server rolls what is not typed, and keeps a roll that nothing calls for", async () => {
    const table = await tableAfter(mira(), tam(), fireball({ damage: 20, backlash: 99 }));
    expect(table.entry(3).rolls).toMatchObject({
      damage: { source: "gm" },
      backlash: { total: 99 },
      "save:tam": { source: "server" },
    });
  });

  test("players type rolls only where the table allows it, and only their own; the log marks them", async () => {
    const table = await tableAfter(mira(), tam());
    expect(await outcome(table, fireball({ damage: 20 }), player("mira"))).toBe("forbidden");
    await table.play(rules({ playerRolls: true }));
    expect(await outcome(table, fireball({ "save:tam": 1 }), player("mira"))).toBe("forbidden");
    await table.send(fireball({ damage: 20 }), player("mira"));
    expect(table.entry(4).rolls.damage).toEqual({ source: "player", total: 20 });
  });

  test("the GM can call for a save of any kind", async () => {
    const table = await tableAfter(tam(), {
      type: "save",
      target: "tam",
      save: "will",
      dc: 14,
      rolls: { "save:tam": 12 },
    });
    expect(await story(table)).toBe("Tam makes a Will save (14 against 14).");
  });
});

describe("T11: a table that throws its own dice", () => {
  test("a save waits for its player, and the damage it brings calls for the next check", async () => {
    const table = await (await realDice()).play(fireball({ damage: 10 }));
    expect([table.view.checks, lost(table, "tam")]).toMatchObject([[{ who: "tam", name: "Reflex save", dc: 18 }], 0]);
    expect(await outcome(table, roll(table.view.checks[0], 1), player("mira"))).toBe("wrong-time");
    await table.send(roll(table.view.checks[0], 18), player("tam"));
    expect([table.view.checks, lost(table, "tam")]).toMatchObject([[{ name: "Concentration check", dc: 25 }], 5]);
    await table.send(roll(table.view.checks[0], 20), player("tam"));
    expect([table.view.checks, spells(table, "tam")]).toEqual([[], []]);
  });

  test("play goes on meanwhile, the check survives a restart, and the GM can have the server roll it", async () => {
    const table = await (
      await (await realDice()).play(hurt("tam", 30), { type: "note", text: "Meanwhile" }, fight("mira"), next)
    ).reopen();
    expect(table.view.checks).toHaveLength(1);
    await table.play({ type: "check.roll" });
    expect([table.view.checks, spells(table, "tam")]).toEqual([[], []]);
    expect(await outcome(table, { type: "check.roll" })).toBe("wrong-time");
  });

  test("a check whose spell has ended, or whose roller has gone, is dropped", async () => {
    const table = await (await realDice()).play(hurt("tam", 1), { type: "dismiss", by: "tam", effect: "e4" });
    expect(table.view.checks).toEqual([]);
    await table.play(fireball(), { type: "character.remove", id: "tam" });
    expect(table.view.checks).toEqual([]);
  });

  test("a cast waits for its caster's check, and keeps the rolls that were typed with it", async () => {
    const table = await tableAfter(
      mira(),
      tam(),
      rules({ dice: "table" }),
      fireball({ damage: 30, "save:tam": 1 }, { defensively: true }),
    );
    expect(table.view.castings).toEqual([{ by: "mira", spell: "Fireball" }]);
    await table.play(roll(table.view.checks[0], 20));
    expect([table.view.checks, lost(table, "tam")]).toEqual([[], 30]);
  });
});
