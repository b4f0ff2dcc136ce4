import { describe, expect, test } from "vitest";
import { tableAfter } from "../../support/table.js";
import { borne, cast, events, foe, lost, mira, outcome, seen, spells, tam } from "../../table/party.js";

const scholar = async (level: number, abilities: object, ...more: object[]) =>
  seen(await tableAfter(tam(level, { abilities }), ...more), "tam").mindspace;

describe("S1 to S3: powers and mindspace", () => {
  test.each([
    [{ wis: 16, cha: 14 }, 2],
    [{ wis: 18, cha: 14 }, 3],
    [{ wis: 6, cha: 8 }, 0],
  ])("S1: mental power is half of the Wis and Cha bonuses: %j gives %i", async (abilities, mental) => {
    expect((await scholar(1, abilities)).mental).toBe(mental);
  });

  test.each([
    [{ str: 18, dex: 8, con: 14 }, 3],
    [{ str: 8, dex: 16, con: 14 }, 2],
    [{ dex: 18, con: null }, 2],
    [{ con: 4 }, 0],
  ])(
    "S1: physical power is half of Con's and the better of Str's and Dex's: %j gives %i",
    async (abilities, physical) => {
      expect((await scholar(1, abilities)).physical).toBe(physical);
    },
  );

  test("S2: conscious power is mental power times level; subconscious is the lower of that and Int's bonus, times level", async () => {
    expect(await scholar(6, { int: 16, wis: 14, cha: 14 })).toMatchObject({ conscious: 12, subconscious: 18 });
    expect(await scholar(2, { int: 20, wis: 12, cha: 12 })).toMatchObject({ conscious: 2, subconscious: 4 });
    expect(await scholar(6, { int: 6, wis: 14, cha: 14 })).toMatchObject({ subconscious: 0 });
  });

  test.each([
    [2, 16, 3],
    [3, 16, 4],
    [20, 16, 9],
    [1, 6, 0],
  ])("S3: at level %i with Int %i the mindspace is %i", async (level, int, total) => {
    expect((await scholar(level, { int })).total).toBe(total);
  });

  test("T10: a mind that shrinks keeps its spells, and casts nothing until they fit", async () => {
    const table = await tableAfter(tam(), cast("tam", "Wall of Force", { hold: "subconscious" }));
    await table.play({ type: "ability.damage", target: "tam", ability: "int", amount: 2 });
    expect(seen(table, "tam").mindspace).toMatchObject({ total: 4, used: 5 });
    expect(await outcome(table, cast("tam", "Ray of Frost"))).toBe("not-enough-mindspace");
    await table.play({ type: "dismiss", by: "tam", effect: "e2" }, cast("tam", "Ray of Frost"));
  });
});

describe("S12: opposed tests in place of saves", () => {
  const brute = foe("ogre", {
    level: 4,
    abilities: { str: 18, con: 14, wis: 12, cha: 12 },
    saves: { ref: 50, will: 50 },
  });
  const fireball = (rolls: object) => cast("tam", "Fireball", { targets: ["ogre"], rolls: { damage: 30, ...rolls } });

  const opposed = { type: "table.rules", rules: { resist: "opposed" } };

  test.each([
    [9, 15],
    [8, 30],
  ])("by default each d20 is multiplied: 12 × 12 against %i × (1 + 3) × 4", async (face, damage) => {
    const table = await tableAfter(tam(), brute, fireball({ power: 12, "save:ogre": face }));
    expect(lost(table, "ogre")).toBe(damage);
  });

  test.each([
    [10, 15],
    [9, 30],
  ])("Reflex becomes physical power times level, and the target wins ties (it rolls %i)", async (face, damage) => {
    const table = await tableAfter(opposed, tam(), brute, fireball({ power: 10, "save:ogre": face }));
    expect(lost(table, "ogre")).toBe(damage);
  });

  test("Will becomes mental power, and a natural 20 is only a 20", async () => {
    const hold = cast("tam", "Hold Monster", {
      hold: "conscious",
      targets: ["ogre"],
      rolls: { power: 13, "save:ogre": 20 },
    });
    const table = await tableAfter(opposed, tam(), brute, hold);
    expect(events(table, "checked")).toMatchObject([{ name: "test of mental power", passed: false }]);
    expect(borne(table, "ogre")).toEqual(["Hold Monster"]);
  });

  test("the caster rolls once for all targets", async () => {
    const table = await tableAfter(tam(), brute, foe("imp"), cast("tam", "Fireball", { targets: ["ogre", "imp"] }));
    expect(Object.keys(table.entry(4).rolls).sort()).toEqual(["damage", "power", "save:imp", "save:ogre"]);
  });

  test("a harmless spell, or one that had no save, is unopposed", async () => {
    const table = await tableAfter(tam(), brute);
    for (const spell of ["Cure Light Wounds", "Magic Missile"]) {
      await table.play(cast("tam", spell, { targets: ["ogre"] }));
      expect(events(table, "checked")).toEqual([]);
    }
  });

  test("a Scholar makes ordinary saves against Magicka", async () => {
    const table = await tableAfter(tam(), mira(), cast("mira", "Fireball", { targets: ["tam"] }));
    expect(events(table, "checked")[0].name).toBe("Reflex save");
  });
});

describe("S13: power in place of caster level", () => {
  test.each([
    [2, 4],
    [6, 10],
  ])(
    "an instantaneous spell works at conscious power, within its cap: level %i throws %i dice",
    async (level, dice) => {
      const table = await tableAfter(tam(level), cast("tam", "Fireball", { hold: "subconscious" }));
      expect(table.entry(2).rolls.damage.faces).toHaveLength(dice);
      expect(spells(table, "tam")).toEqual([]);
    },
  );

  test("it sets the number of missiles too", async () => {
    const missiles = (count: number) => cast("tam", "Magic Missile", { targets: Array(count).fill("ogre") });
    const table = await tableAfter(tam(3), foe(), missiles(3));
    expect(await outcome(table, missiles(4))).toBe("invalid");
  });

  test("Invisibility fades by a tenth for each point of power, wholly from 10", async () => {
    const table = await tableAfter(tam(4), cast("tam", "Invisibility", { hold: "conscious" }));
    expect(seen(table, "tam").effects[0]).toMatchObject({ power: 8, fade: 80 });
    await table.play({ type: "shift", by: "tam", effect: "e2", to: "subconscious" });
    expect(seen(table, "tam").effects[0]).toMatchObject({ power: 12, fade: 100 });
  });

  test("a modifier that grows with level follows the hold, and keeps its roll", async () => {
    const ray = cast("tam", "Ray of Enfeeblement", { hold: "conscious", targets: ["ogre"], rolls: { buff: 3 } });
    const table = await tableAfter(tam(2), foe("ogre", { abilities: { str: 20 } }), ray);
    expect(seen(table, "ogre").abilities.str).toBe(15);
    await table.play({ type: "shift", by: "tam", effect: "e3", to: "subconscious" });
    expect(seen(table, "ogre").abilities.str).toBe(14);
  });
});
