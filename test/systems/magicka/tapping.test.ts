import { describe, expect, test } from "vitest";
import { tableAfter } from "../../support/table.js";
import {
  ada,
  cast,
  fen,
  fight,
  foe,
  lost,
  mira,
  next,
  outcome,
  seen,
  set,
  sol,
  tam,
  track,
  wait,
} from "../../table/party.js";

describe("M1: classes and tracks", () => {
  test.each([
    ["wizard", mira, 30, 17],
    ["sorcerer", sol, 42, 23],
    ["cleric", ada, 18, 17],
    ["druid", fen, 30, 17],
  ])(
    "a sixth-level %s with a casting score of 20 has the text's pool and tolerance",
    async (_, sheet, pool, tolerance) => {
      const table = await tableAfter(sheet());
      expect(track(table, sheet().id)).toMatchObject({ pool, maxPool: pool, tolerance, tap: 6, strain: 0 });
    },
  );

  test("each class of a multiclass caster pays, strains and sustains on its own", async () => {
    const classes = [
      { class: "wizard", level: 5 },
      { class: "cleric", level: 3 },
    ];
    const table = await tableAfter(mira(5, { classes, abilities: { int: 16, wis: 14 } }), fight("mira"));
    expect(await outcome(table, cast("mira", "Light"))).toBe("invalid");
    await table.play(cast("mira", "Fly", { as: "wizard" }), next, cast("mira", "Mage Armor"));
    expect(seen(table, "mira").magicka).toMatchObject({
      wizard: { usage: 11, sustain: 1, tap: 4 },
      cleric: { usage: 0, sustain: 0, tap: 3, pool: 9 },
    });
  });
});

describe("M2: tapping", () => {
  test("a turn begins with a tap that takes no action", async () => {
    const table = await tableAfter(mira(), foe(), fight("ogre", "mira"));
    expect(track(table, "mira").tapped).toBe(0);
    await table.play(next);
    expect(track(table, "mira").tapped).toBe(6);
    expect(table.view.encounter.actions).toEqual({ standard: true, move: true, swift: true, full: true });
  });

  test("sustain and strain together lower the tap, but not below 0", async () => {
    const table = await tableAfter(mira(), cast("mira", "Blink"), set("mira", "strain", 1), fight("mira"));
    expect(track(table, "mira")).toMatchObject({ sustain: 2, strain: 1, tapped: 3 });
    await table.play(set("mira", "strain", 5), next);
    expect(track(table, "mira")).toMatchObject({ tap: 0, tapped: 0 });
  });
});

describe("M3: paying and banking", () => {
  test("a spell is paid from tapped points, then from the pool", async () => {
    const table = await tableAfter(mira(), fight("mira"), cast("mira", "Magic Missile"));
    expect(track(table, "mira")).toMatchObject({ tapped: 3, pool: 30 });
    await table.play(next, cast("mira", "Fireball"));
    expect(track(table, "mira")).toMatchObject({ tapped: 0, pool: 26 });
  });

  test("what a turn leaves is banked, up to the maximum", async () => {
    const table = await tableAfter(mira(), set("mira", "pool", 20), fight("mira"), next);
    expect(track(table, "mira").pool).toBe(26);
    await table.play(next);
    expect(track(table, "mira").pool).toBe(30);
  });

  test("tap and pool together buy a spell that the pool alone cannot", async () => {
    const table = await tableAfter(ada(17), cast("ada", "Energy Drain"));
    expect(track(table, "ada")).toMatchObject({ maxPool: 51, pool: 13, usage: 55 });
  });

  test("a caster who is short is told by how much, and for how long", async () => {
    const table = await tableAfter(mira(), set("mira", "strain", 2), set("mira", "pool", 0), fight("mira"));
    expect(await table.send(cast("mira", "Fireball"))).toEqual({
      ok: false,
      code: "not-enough-magicka",
      message: "Fireball costs 10; Mira has 4. 2 more rounds.",
    });
  });

  test("points tapped out of turn do not outlast a wait, though the pool is full", async () => {
    const table = await tableAfter(mira(), set("mira", "tapped", 4), wait(1));
    expect(track(table, "mira")).toMatchObject({ tapped: 0, pool: 30 });
  });
});

describe("M4: overtapping", () => {
  const overtap = (by: string, fields = {}) => ({ type: "overtap", by, ...fields });

  test("it takes the whole round and adds up to the class level, whatever the sustain", async () => {
    const table = await tableAfter(mira(), cast("mira", "Blink"), fight("mira"));
    expect(await outcome(table, overtap("mira", { amount: 7 }))).toBe("invalid");
    await table.play(overtap("mira"));
    expect(track(table, "mira")).toMatchObject({ tapped: 10, usage: 5 });
    expect(table.view.encounter.actions).toMatchObject({ standard: false, move: false });
  });

  test("a sorcerer overtaps as a move action and can still cast", async () => {
    const table = await tableAfter(sol(), fight("sol"), overtap("sol"), cast("sol", "Fireball"));
    expect(track(table, "sol")).toMatchObject({ tapped: 2, pool: 42 });
  });

  test("heavily strained, only overtapping brings points, at 1d6 backlash for every two", async () => {
    const table = await tableAfter(mira(), set("mira", "strain", 6), set("mira", "pool", 0), wait(100));
    expect(track(table, "mira").pool).toBe(0);
    expect(await outcome(table, overtap("mira", { amount: 5, rolls: { backlash: 13 } }))).toBe("invalid");
    await table.play(overtap("mira", { amount: 5, rolls: { backlash: 12 } }), overtap("mira", { amount: 1 }));
    expect([track(table, "mira").pool, lost(table, "mira")]).toEqual([6, 12]);
  });

  test("merely strained, there is no backlash", async () => {
    const table = await tableAfter(mira(), set("mira", "strain", 5), overtap("mira"));
    expect(lost(table, "mira")).toBe(0);
  });

  test("it belongs to Magicka", async () => {
    expect(await outcome(await tableAfter(tam()), overtap("tam"))).toBe("invalid");
  });
});
