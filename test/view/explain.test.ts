import { describe, expect, test } from "vitest";
import { gmSeat } from "../../shared/history/seat.js";
import { explain } from "../../shared/view/sheet/explain.js";
import { viewOf } from "../../shared/view/sheet/view.js";
import { spectator, tableAfter } from "../support/table.js";
import { cast, foe, mira, rules, set, tam } from "../table/party.js";
import { numbersIn, randomGame } from "../table/playing.js";

const why = (table: any, path: string, seat = gmSeat) => explain(table.sightFor(seat), path);

describe("explanations", () => {
  test("a tap shows its level, sustain and strain, each with its rule and basis", async () => {
    const table = await tableAfter(mira(), cast("mira", "Blink"), set("mira", "strain", 1));
    expect(why(table, "characters.mira.magicka.wizard.tap")).toEqual({
      label: "tap",
      value: 3,
      text: "tap 3 = 6 (level 6) - 2 (sustain) - 1 (strain)",
      steps: [
        { amount: 6, label: "level 6", rule: "M2", basis: "reading" },
        { amount: -2, label: "sustain", rule: "M2", basis: "text" },
        { amount: -1, label: "strain", rule: "M2", basis: "text" },
      ],
    });
  });

  test("an entry shows the working of its price, its save and its damage", async () => {
    const fireball = cast("mira", "Fireball", { targets: ["ogre"], rolls: { damage: 21, "save:ogre": 18 } });
    const table = await tableAfter(mira(6, {}, { specialty: "Evocation" }), foe(), fireball);
    const { entries } = await table.ask({ type: "log", from: 3 });
    expect(entries[0].lines.flatMap(({ explanations = [] }: any) => explanations.map(({ text }: any) => text))).toEqual(
      expect.arrayContaining([
        "Fireball 7 = 10 (level 3) - 3 (Evocation specialist, level 6)",
        "DC 18 = 10 (base) + 3 (spell level) + 5 (Int bonus)",
        "damage 10 = 21 (6d6) - 11 (half: resisted)",
      ]),
    );
  });

  test.each([
    ["characters.mira.abilities.str", "str 12 = 10 (on the sheet) + 4 (Bull's Strength, enhancement) - 2 (strained)"],
    ["characters.mira.effects.e5.endsAt", "ends at 61 = 3 (the clock now) + 58 (5 minutes and 8 rounds left)"],
    ["characters.mira.effects.1.sustain", "sustain 0.5 = 0.5 (level 1) - 2 (lasts hours) + 2 (never under ½)"],
    ["characters.clock.mindspace.total", "total 5 = 3 (Int bonus) + 2 (a third of caster level 6)"],
    ["characters.clock.effects.e7.fade", "fade 100 = 120 (power 12 × 10%) - 20 (at most 100%)"],
    ["characters.clock.classes.0.level", "level 6 = 6 (on the sheet)"],
    ["rules.longRestHours", "longRestHours 6 = 6 (set by the GM, house rule)"],
  ])("%s", async (path, text) => {
    const table = await tableAfter(
      mira(),
      tam(6, { id: "clock" }),
      rules({ longRestHours: 6 }),
      set("mira", "strain", 3),
    );
    await table.play(
      cast("mira", "Bull's Strength", { targets: ["mira"] }),
      cast("mira", "Mage Armor"),
      cast("clock", "Invisibility", { hold: "conscious" }),
    );
    expect(why(table, path)?.text).toBe(text);
  });

  test("there is none where a seat sees no number", async () => {
    const table = await tableAfter(foe("ogre", { visibility: "masked" }));
    expect(why(table, "characters.ogre.hp")?.value).toBe(200);
    for (const path of ["characters.ogre.hp", "characters.ogre.name", "characters.constructor.length", ""])
      expect(why(table, path, spectator)).toBeUndefined();
  });

  test.each([1, 2, 3])("every number in the views of random game %i has a working that adds up to it", (seed) => {
    let explained = 0;
    for (const { sight, address } of randomGame(seed, 500)) {
      if (address % 20 !== 0) continue;
      for (const [path, value] of numbersIn(viewOf(sight))) {
        const { steps } = explain(sight, path)!;
        if (steps.reduce((total, { amount }) => total + amount, 0) !== value)
          expect.fail(`${path.join(".")} at ${address}`);
        explained++;
      }
    }
    expect(explained).toBeGreaterThan(2000);
  });
});
