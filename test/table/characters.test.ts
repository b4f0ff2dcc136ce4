import { describe, expect, test } from "vitest";
import { newTable, player, spectator, tableAfter } from "../support/table.js";
import {
  ada,
  borne,
  cast,
  edit,
  fight,
  foe,
  ghoul,
  hang,
  hurt,
  lost,
  mira,
  next,
  outcome,
  rest,
  seen,
  set,
  sol,
  spells,
  story,
  tam,
  track,
} from "./party.js";

describe("T1: characters", () => {
  test("level, saves, Concentration and initiative follow from classes and scores unless given", async () => {
    const classes = [
      { class: "wizard", level: 3 },
      { class: "druid", level: 2 },
    ];
    const given = { level: 9, saves: { will: 7 }, concentration: 5, initiative: -1 };
    const table = await tableAfter(
      mira(1, { classes, abilities: { dex: 15, con: 9, wis: 17 } }),
      foe("ogre", given),
      foe("rat"),
    );
    expect(seen(table, "mira")).toMatchObject({
      level: 5,
      saves: { fort: -1, ref: 2, will: 3 },
      concentration: -1,
      initiative: 2,
    });
    expect(seen(table, "ogre")).toMatchObject({ ...given, saves: { fort: 0, will: 7 } });
    expect(seen(table, "rat").level).toBe(1);
  });

  test.each([
    ["an id that is taken", mira()],
    ["a caster with no class", sol(1, { classes: [] })],
    ["a class of the other system", tam(6, {}, { class: "wizard" })],
    ["a class above level 20", sol(21)],
    ["an id with a space", foe("big ogre")],
  ])("%s is refused", async (_, sheet) => {
    expect(await outcome(await tableAfter(mira()), sheet)).toBe("invalid");
  });

  test("one with no system casts nothing", async () => {
    expect(await outcome(await tableAfter(foe()), cast("ogre", "Light", { force: true }))).toBe("spell-unavailable");
  });

  test.each(["constructor", "toString", "valueOf", "0"])(
    "%s is an id, a class, a spell and a condition like any other",
    async (id) => {
      const table = await tableAfter(foe());
      expect(await outcome(table, hurt(id, 1))).toBe("unknown-character");
      expect(await outcome(table, mira(6, {}, { class: id }))).toBe("invalid");
      await table.play(mira());
      expect(await outcome(table, cast("mira", id))).toBe("unknown-spell");
      expect(await outcome(table, cast("mira", "Call Lightning", { variant: id, force: true }))).toBe("invalid");
      const parts = { ability: "int", poolPerLevel: 5, tolerancePerLevel: 2, list: "wizard", progression: "wizard" };
      await table.play(
        { type: "class.define", class: { id, system: "magicka", ...parts } },
        {
          type: "spell.define",
          spells: [{ name: id, school: "Evocation", levels: { [id]: 1 }, duration: "1 round/level (D)" }],
        },
        mira(6, { id }, { class: id }),
        { type: "encounter.start", who: [id, "ogre"], initiative: { [id]: 30, ogre: 1 } },
        cast(id, id, { targets: [id] }),
        hang(id, id, { tempHp: 3, rounds: 1 }),
        next,
      );
      expect(seen(table, id)).toMatchObject({ tempHp: 3, magicka: { [id.toLowerCase()]: { sustain: 1 } } });
      expect(table.view.encounter).toMatchObject({ turn: "ogre", readied: {} });
      expect((await table.reopen()).view).toEqual(table.view);
    },
  );
});

describe("T7: hit points", () => {
  test.each([
    [10, "up"],
    [11, "unconscious"],
    [19, "unconscious"],
    [20, "dead"],
  ])("%i damage leaves someone with 10 hit points %s", async (amount, status) => {
    expect(seen(await tableAfter(foe("ogre", { hp: 10 }), hurt("ogre", amount)), "ogre").status).toBe(status);
  });

  test("the undead are destroyed at 0", async () => {
    expect(seen(await tableAfter(ghoul, hurt("ghoul", 200)), "ghoul").status).toBe("dead");
  });

  test("at 0 there is one standard or move action", async () => {
    const table = await tableAfter(mira(), hurt("mira", 100), fight("mira"));
    expect(await outcome(table, { type: "overtap", by: "mira" })).toBe("no-action");
    await table.play({ type: "act", by: "mira", action: "move" });
    expect(await outcome(table, cast("mira", "Light"))).toBe("no-action");
  });

  test("the unconscious tap and the dead do not; neither acts, and the dead get no turn", async () => {
    const table = await tableAfter(mira(), ada(), hurt("mira", 101), hurt("ada", 110), fight("mira", "ada"));
    expect(track(table, "mira").tapped).toBe(6);
    expect(await outcome(table, cast("mira", "Light", { force: true }))).toBe("incapacitated");
    await table.play(next);
    expect([table.view.encounter.round, table.view.encounter.turn, track(table, "ada").tapped]).toEqual([2, "mira", 0]);
  });

  test("death ends what is sustained, and timed spells run on", async () => {
    const table = await tableAfter(mira(), cast("mira", "Shield"), cast("mira", "Fly"), hurt("mira", 110));
    expect(spells(table, "mira")).toEqual(["Fly"]);
  });

  test("healing wakes the dying, gives no more than was lost, and raises nobody", async () => {
    const heal = { type: "heal", target: "ogre", amount: 500 };
    const table = await tableAfter(foe(), hurt("ogre", 205), heal);
    expect(seen(table, "ogre")).toMatchObject({ hp: 200, status: "up" });
    await table.play(hurt("ogre", 210), heal, rest(8));
    expect(seen(table, "ogre")).toMatchObject({ hp: -10, status: "dead" });
  });

  test("the GM knocks out and wakes, but cannot wake the dying", async () => {
    const table = await tableAfter(foe(), { type: "knockout", target: "ogre" });
    expect(seen(table, "ogre").status).toBe("unconscious");
    await table.play({ type: "wake", target: "ogre" }, hurt("ogre", 201));
    expect(await outcome(table, { type: "wake", target: "ogre" })).toBe("incapacitated");
  });

  test("each eight hours of rest heal 1 a level, and 1 of each ability's damage", async () => {
    const sap = (ability: string) => ({ type: "ability.damage", target: "ogre", ability, amount: 4 });
    const table = await tableAfter(foe("ogre", { level: 4 }), hurt("ogre", 50), sap("str"), sap("wis"), rest(7));
    expect(lost(table, "ogre")).toBe(50);
    await table.play(rest(16));
    expect(seen(table, "ogre")).toMatchObject({ hp: 158, abilities: { str: 8, wis: 8 } });
  });
});

describe("T7: ability damage", () => {
  const sap = (ability: string, amount: number, target = "ogre") => ({
    type: "ability.damage",
    target,
    ability,
    amount,
  });

  test("hit points, Fortitude and Concentration follow Con", async () => {
    const table = await tableAfter(foe("ogre", { level: 4, saves: { fort: 6 } }), sap("con", 4));
    expect(seen(table, "ogre")).toMatchObject({ hp: 192, maxHp: 192, saves: { fort: 4 }, concentration: -2 });
  });

  test.each([
    ["con", "dead"],
    ["int", "unconscious"],
    ["str", "up"],
  ])("%s 0 leaves one %s", async (ability, status) => {
    expect(seen(await tableAfter(foe(), sap(ability, 10)), "ogre").status).toBe(status);
  });

  test("it stops at a score of 0, so the first point healed counts", async () => {
    const table = await tableAfter(foe(), sap("wis", 30), sap("wis", 1), { ...sap("wis", 1), type: "ability.heal" });
    expect(seen(table, "ogre")).toMatchObject({ status: "up", abilities: { wis: 1 } });
  });

  test("a creature with no Con has no bonus from it, cannot lose it, and concentrates with Cha", async () => {
    const table = await tableAfter({ ...ghoul, abilities: { con: null, cha: 16 } });
    expect(seen(table, "ghoul")).toMatchObject({ abilities: { con: null }, saves: { fort: 0 }, concentration: 3 });
    expect(await outcome(table, sap("con", 1, "ghoul"))).toBe("invalid");
  });
});

describe("T15: edits", () => {
  const wizard = (level: number) => ({ classes: [{ class: "wizard", level }] });

  test("a new level raises the maxima, and keeps points, wounds, strain and running spells", async () => {
    const table = await tableAfter(mira(), cast("mira", "Fly"), hurt("mira", 7), set("mira", "strain", 2));
    const { pool } = track(table, "mira");
    const { effects } = seen(table, "mira");
    await table.play(edit("mira", { ...wizard(7), hp: 105 }));
    expect(track(table, "mira")).toMatchObject({ pool, maxPool: 35, strain: 2, tolerance: 19, usage: 10 });
    expect(seen(table, "mira")).toMatchObject({ hp: 98, effects });
  });

  test("a lost level cuts the pool to fit, and may bring on a condition", async () => {
    const table = await tableAfter(mira(), set("mira", "strain", 2), edit("mira", wizard(2)));
    expect(track(table, "mira")).toMatchObject({ pool: 10, condition: "heavily-strained" });
  });

  test("a class that goes takes its sustained spells along, and a new one starts full", async () => {
    const table = await tableAfter(
      mira(),
      cast("mira", "Shield"),
      cast("mira", "Fly"),
      edit("mira", { classes: [{ class: "druid", level: 2 }] }),
    );
    expect(Object.keys(seen(table, "mira").magicka)).toEqual(["druid"]);
    expect([spells(table, "mira"), track(table, "mira").pool]).toEqual([["Fly"], 10]);
  });

  test("a new system ends every spell and drops the old system's penalties", async () => {
    const table = await tableAfter(mira(), cast("mira", "Fly"), set("mira", "strain", 6));
    await table.play(edit("mira", { system: "mindspace", classes: [{ class: "scholar", level: 6 }] }));
    expect(seen(table, "mira")).toMatchObject({ effects: [], abilities: { int: 20 }, mindspace: { total: 7 } });
  });

  test("figures on the sheet follow an edited score, and null goes back to the default", async () => {
    const table = await tableAfter(
      foe("ogre", { level: 4, saves: { fort: 6 } }),
      edit("ogre", { abilities: { con: 14 } }),
    );
    expect(seen(table, "ogre")).toMatchObject({ maxHp: 208, saves: { fort: 8 } });
    await table.play(edit("ogre", { saves: null }));
    expect(seen(table, "ogre").saves.fort).toBe(2);
  });

  test("copies are numbered, unhurt and under no spell", async () => {
    const table = await tableAfter(foe(), hurt("ogre", 9), hang("ogre", "Prone"), {
      type: "character.duplicate",
      id: "ogre",
      count: 2,
    });
    expect(Object.keys(table.view.characters)).toEqual(["ogre", "ogre-2", "ogre-3"]);
    expect(seen(table, "ogre-3")).toMatchObject({ name: "ogre 3", hp: 200, affectedBy: [] });
  });

  test("the copy of a character with the longest name has a name that a sheet can hold", async () => {
    const table = await tableAfter(foe("ogre", { name: "o".repeat(100) }), { type: "character.duplicate", id: "ogre" });
    expect(seen(table, "ogre-2").name).toBe(`${"o".repeat(98)} 2`);
  });

  test("a character who is removed takes its spells along, and leaves those of others", async () => {
    const haste = cast("mira", "Haste", { targets: ["ogre", "ada"] });
    const table = await tableAfter(mira(), ada(), foe(), haste, cast("ada", "Bless", { targets: ["ogre"] }), {
      type: "character.remove",
      id: "ada",
    });
    expect([borne(table, "ogre"), seen(table, "mira").effects[0].targets]).toEqual([["Haste"], ["ogre"]]);
  });

  test("adjust sets a number with a reason, raises the dead and moves an ending", async () => {
    const table = await tableAfter(mira(), cast("mira", "Haste"), hurt("mira", 150), set("mira", "hp", 1));
    expect(await story(table)).toBe("Mira's hit points change by +51. Mira is up. (a test)");
    await table.play({ type: "adjust", target: "mira", field: "endsAt", effect: "e2", amount: 3, reason: "a rod" });
    expect(seen(table, "mira").effects[0].endsAt).toBe(10);
  });

  test.each([
    set("mira", "pool", 31),
    set("mira", "strain", -1),
    set("mira", "strain", 2 ** 52),
    set("mira", "hp", 101),
    set("mira", "luck", 1),
    { ...set("mira", "pool", 1), amount: 1 },
    { ...set("mira", "pool", 1), reason: undefined },
  ])("an adjustment that cannot be is refused (%#)", async (command) => {
    expect(await outcome(await tableAfter(mira()), command)).toBe("invalid");
  });

  test("a player's character waits for the GM, and is then that player's", async () => {
    const table = await newTable();
    const seat = player();
    await table.send({ ...mira(), type: "character.propose" }, seat);
    expect(table.view.characters).toEqual({});
    await table.play({ type: "character.accept", proposal: 1 });
    expect(await outcome(table, cast("mira", "Light"), seat)).toBe("ok");
  });

  test("a private note is the GM's alone", async () => {
    const table = await tableAfter({ type: "note", text: "Rain." }, { type: "note", text: "A trap.", private: true });
    expect([await story(table), await story(table, spectator)]).toEqual(["Private note: A trap.", "Note: Rain."]);
  });
});
