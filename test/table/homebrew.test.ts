import { describe, expect, test } from "vitest";
import { tableAfter } from "../support/table.js";
import {
  ada,
  cast,
  fen,
  foe,
  hurt,
  lost,
  mira,
  outcome,
  rest,
  rules,
  seen,
  set,
  sol,
  spells,
  tam,
  track,
  wait,
} from "./party.js";

const define = (...drafts: object[]) => ({ type: "spell.define", spells: drafts });
const fireball = cast("mira", "Fireball");
const witch = {
  id: "witch",
  system: "magicka",
  ability: "cha",
  poolPerLevel: 4,
  tolerancePerLevel: 1,
  list: "druid",
  progression: "sorcerer",
};

describe("house rules hold from their entry on", () => {
  test("costs: later casts use it and name it in their working; earlier ones are as they were", async () => {
    const table = await tableAfter(mira(), fireball, rules({ costs: [1, 3, 6, 4, 15, 21, 28, 36, 45, 55] }), fireball);
    const { entries } = await table.ask({ type: "log", kind: "cast" });
    const prices = entries.map(
      ({ lines }: any) =>
        lines.flatMap((line: any) => line.explanations ?? []).find(({ label }: any) => label === "Fireball").text,
    );
    expect(prices).toEqual(["Fireball 10 = 10 (level 3)", "Fireball 4 = 4 (level 3, house rule)"]);
    expect(track(table, "mira").usage).toBe(14);
  });

  test("sustains: a running spell keeps the sustain it was cast at", async () => {
    const table = await tableAfter(
      mira(),
      cast("mira", "Blink"),
      rules({ sustains: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }),
      cast("mira", "Blink"),
    );
    expect(seen(table, "mira").effects).toMatchObject([{ sustain: 1.5 }, { sustain: 3 }]);
  });

  test("tapPerLevel: the tap and the strain conditions follow it", async () => {
    const table = await tableAfter(mira(), set("mira", "strain", 2), rules({ tapPerLevel: 0.5 }));
    expect(track(table, "mira")).toMatchObject({ tap: 1, condition: "strained" });
  });

  test("sustainLimit: none lets a cleric sustain past the tap", async () => {
    const table = await tableAfter(
      ada(1),
      rules({ sustainLimit: "none" }),
      ...Array(5).fill(cast("ada", "Summon Monster I")),
    );
    expect(track(table, "ada")).toMatchObject({ sustain: 3, tap: 0 });
  });

  test("waivedCost: strains counts what a cleric did not pay", async () => {
    const summon = cast("ada", "Summon Monster III");
    const table = await tableAfter(ada(), summon, rules({ waivedCost: "strains" }), summon);
    expect(track(table, "ada")).toMatchObject({ usage: 5, pool: 18 });
  });

  test("shortRestHours and longRestHours", async () => {
    const table = await tableAfter(
      mira(),
      hurt("mira", 20),
      set("mira", "strain", 6),
      rules({ shortRestHours: 2, longRestHours: 4 }),
      rest(1),
    );
    expect(track(table, "mira").strain).toBe(6);
    expect(track(await table.play(rest(2)), "mira").strain).toBe(3);
    expect([track(await table.play(rest(4)), "mira").strain, lost(table, "mira")]).toEqual([0, 14]);
  });

  test("subconsciousPower: mental keeps it within conscious power", async () => {
    const table = await tableAfter(
      tam(),
      cast("tam", "Fly", { hold: "subconscious" }),
      rules({ subconsciousPower: "mental" }),
    );
    expect(seen(table, "tam").effects[0].power).toBe(12);
  });

  test.each([
    [34, 15],
    [32, 30],
  ])("resist: compare sets spell power against bare power, with no dice (Str and Con %i)", async (score, damage) => {
    const giant = foe("ogre", { level: 20, abilities: { str: score, con: score } });
    const table = await tableAfter(
      tam(),
      giant,
      rules({ resist: "compare" }),
      cast("tam", "Fireball", { targets: ["ogre"], rolls: { damage: 30 } }),
    );
    expect([lost(table, "ogre"), Object.keys(table.entry(4).rolls)]).toEqual([damage, ["damage"]]);
  });

  test("null or the default value lifts a rule, and an unknown one is refused", async () => {
    const table = await tableAfter(
      rules({ resist: "compare", dice: "table", tapPerLevel: 2 }),
      rules({ resist: null, dice: "server" }),
    );
    expect(table.view.rules).toEqual({ tapPerLevel: 2 });
    for (const wrong of [{ luck: 1 }, { resist: "pray" }, { costs: [1] }])
      expect(await outcome(table, rules(wrong))).toBe("invalid");
  });
});

describe("homebrew spells", () => {
  test("a new spell has a price, a save and dice in both systems", async () => {
    const impact = {
      kind: "damage",
      energy: "cold",
      when: "cast",
      amount: { dice: { count: { each: 1, cap: 8 }, sides: 4 } },
      save: "fort",
      saved: "half",
    };
    const table = await tableAfter(mira(), tam(), foe());
    const rime = (by: string, damage: number) =>
      cast(by, "rime lash", { targets: ["ogre"], rolls: { damage, "save:ogre": 1 } });
    expect(await outcome(table, rime("mira", 24))).toBe("unknown-spell");
    await table.play(
      define({ name: "Rime Lash", school: "Evocation", levels: { wizard: 2 }, savingThrow: "Fortitude half", impact }),
      rime("mira", 24),
      rime("tam", 32),
    );
    expect([track(table, "mira").usage, lost(table, "ogre")]).toEqual([6, 56]);
  });

  test("M6: the GM overrules what is sustained, for later casts, and can take it back", async () => {
    const haste = cast("mira", "Haste");
    const table = await tableAfter(
      mira(),
      haste,
      define({ name: "Haste", sustained: true }),
      haste,
      { type: "spell.restore", spell: "Haste" },
      haste,
    );
    expect(seen(table, "mira").effects.map(({ sustain }: any) => sustain)).toEqual([undefined, 1.5, undefined]);
    await table.play(define({ name: "Shield", sustained: false }), cast("mira", "Shield"));
    expect(seen(table, "mira").effects[3].endsAt).toBe(table.view.clock + 60);
  });

  test("an effect outlives its spell's place in the book", async () => {
    const hum = define({ name: "Hum", school: "Abjuration", levels: { wizard: 1 }, duration: "1 hour" });
    const table = await tableAfter(mira(), hum, cast("mira", "Hum"), { type: "spell.restore", spell: "Hum" });
    expect(await outcome(table, { type: "trigger", by: "mira", effect: "e3" })).toBe("unknown-spell");
    expect([spells(table, "mira"), spells(await table.play(wait(600)), "mira")]).toEqual([["Hum"], []]);
  });
});

describe("M1: further classes", () => {
  test.each([
    ["bard", 16, "Glibness"],
    ["paladin", 4, "Bless"],
    ["ranger", 14, "Tree Stride"],
  ])("the preset %s at level %i can pay for %s", async (id, level, spell) => {
    const table = await tableAfter(
      mira(level, { abilities: { wis: 16, cha: 16 } }, { class: id }),
      cast("mira", spell),
    );
    expect(seen(table, "mira").effects[0].casterLevel).toBe(id === "bard" ? level : level / 2);
  });

  test("a class is built from a list, a progression and the text's specials", async () => {
    const table = await tableAfter(
      { type: "class.define", class: { ...witch, specials: ["free-activation"] } },
      sol(5, {}, { class: "witch" }),
    );
    expect(await outcome(table, cast("sol", "Call Lightning"))).toBe("spell-unavailable");
    expect(track(await table.play(cast("sol", "Entangle")), "sol")).toMatchObject({
      maxPool: 20,
      tolerance: 10,
      usage: 0,
      sustain: 1,
    });
  });

  test("a class can be changed under those who have it, unless their sheets would no longer fit", async () => {
    const table = await tableAfter(fen(), mira(6, {}, { specialty: "Evocation" }), {
      type: "class.define",
      class: { ...witch, id: "druid", poolPerLevel: 2 },
    });
    expect(track(table, "fen")).toMatchObject({ pool: 12, maxPool: 12 });
    for (const wrong of [{ id: "wizard" }, { id: "scholar" }, { list: "driud" }])
      expect(await outcome(table, { type: "class.define", class: { ...witch, ...wrong } })).toBe("invalid");
  });
});
