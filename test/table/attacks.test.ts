import { describe, expect, test } from "vitest";
import { player, spectator, type TestTable, tableAfter } from "../support/table.js";
import {
  cast,
  edit,
  events,
  fight,
  foe,
  hang,
  lost,
  mira,
  next,
  outcome,
  rest,
  rules,
  seen,
  story,
  tam,
  turns,
} from "./party.js";

const sword = { name: "Sword", bonuses: [9, 4], damage: "1d8 + 3", threat: 19, bypasses: ["slashing"] };
const knight = foe("knight", { hp: 100, abilities: { str: 16 }, attacks: [sword] });
const ogre = (sheet = {}) =>
  foe("ogre", { hp: 100, size: "large", abilities: { dex: 14 }, armor: { natural: 5 }, ...sheet });
const swing = (rolls: object, fields = {}) => ({
  type: "attack",
  by: "knight",
  target: "ogre",
  rolls: { damage: 5, ...rolls },
  ...fields,
});

describe("E11: attacks", () => {
  test("a full attack may say that it is no attack of opportunity, but cannot be one", async () => {
    const table = await tableAfter(knight, ogre());
    expect(await outcome(table, swing({}, { full: true, opportunity: true }))).toBe("invalid");
    await table.play(swing({ attack: 15 }, { full: true, opportunity: false }));
    expect(lost(table, "ogre")).toBeGreaterThan(0);
  });

  test("damage that grows with level outlasts a change of size or of Str", async () => {
    const attacks = [{ name: "Slam", bonuses: [5], damage: "1d6/2 levels" }];
    const grown = hang("knight", "Grown", { elements: [{ type: "size", amount: 1 }] });
    const table = await tableAfter(foe("knight", { level: 8, attacks }), grown);
    expect(seen(table, "knight")).toMatchObject({ size: "large", attacks: [{ damage: "4d6" }] });
    await table.play(edit("knight", { abilities: { str: 14 } }));
    expect(seen(table, "knight").attacks[0].damage).toBe("4d6");
  });

  test.each([
    [6, 0],
    [7, 8],
    [1, 0],
  ])("a %i against Armor Class 16 deals %i", async (attack, damage) => {
    const table = await tableAfter(knight, ogre(), swing({ attack }));
    expect([seen(table, "ogre").armorClass, lost(table, "ogre")]).toEqual([
      { normal: 16, touch: 11, flatFooted: 14 },
      damage,
    ]);
  });

  test("a threat is confirmed, and then the damage is rolled twice, unless the target has no vitals", async () => {
    const threat = { attack: 19, confirm: 7, "damage#2": 2 };
    expect(lost(await tableAfter(knight, ogre(), swing(threat)), "ogre")).toBe(13);
    expect(lost(await tableAfter(knight, ogre(), swing({ ...threat, confirm: 6 })), "ogre")).toBe(8);
    expect(lost(await tableAfter(knight, ogre({ creatureType: "plant" }), swing(threat)), "ogre")).toBe(8);
  });

  test("the roll and the damage follow the attacker's conditions and scores", async () => {
    const table = await tableAfter(knight, ogre(), hang("knight", "Sickened"), hang("knight", "Fatigued"));
    expect(seen(table, "knight").attacks).toEqual([{ name: "Sword", bonuses: [6, 1], damage: "1d8" }]);
    expect(lost(await table.play(swing({ attack: 9 }), swing({ attack: 10 })), "ogre")).toBe(5);
  });

  test("damage reduction, a miss chance and cover all count", async () => {
    const table = await tableAfter(
      knight,
      ogre({ defences: { damageReduction: { amount: 5, unless: "bludgeoning" } } }),
      hang("ogre", "Invisible"),
    );
    await table.play(swing({ attack: 15, "chance:ogre": 50 }), swing({ attack: 10, "chance:ogre": 51 }, { cover: 4 }));
    expect(lost(table, "ogre")).toBe(0);
    expect(lost(await table.play(swing({ attack: 15, "chance:ogre": 51 })), "ogre")).toBe(3);
  });

  test("who has had no turn is flat-footed", async () => {
    const table = await tableAfter(knight, ogre(), fight("knight", "ogre"), swing({ attack: 5 }));
    expect(lost(await table.play(...turns(2), swing({ attack: 5 })), "ogre")).toBe(8);
  });

  test("a second blow makes a full attack, which a move rules out", async () => {
    const table = await tableAfter(
      knight,
      ogre(),
      fight("knight", "ogre"),
      swing({ attack: 1 }),
      swing({ attack: 1 }, { blow: 2 }),
    );
    expect(table.view.encounter.actions).toMatchObject({ standard: false, move: false });
    await table.play(
      next,
      swing({ attack: 1 }, { opportunity: true }),
      next,
      { type: "act", by: "knight", action: "move" },
      swing({ attack: 1 }),
    );
    expect(await outcome(table, swing({}, { blow: 2 }))).toBe("no-action");
  });

  test("a full attack stops when its target falls", async () => {
    const table = await tableAfter(knight, ogre({ hp: 6 }), swing({ attack: 15, "attack#2": 18 }, { full: true }));
    expect(seen(table, "ogre").hp).toBe(-2);
  });

  test("venom needs a wound", async () => {
    const onHit = [{ save: "fort", keywords: ["poison"], do: [{ type: "sap", ability: "con", amount: 2 }] }];
    const venomous = { ...knight, attacks: [{ ...sword, dc: 15, onHit }] };
    const bite = swing({ attack: 15, "save:ogre": 2 });
    expect(seen(await tableAfter(venomous, ogre(), bite), "ogre").abilities.con).toBe(8);
    expect(
      seen(await tableAfter(venomous, ogre({ defences: { damageReduction: { amount: 10 } } }), bite), "ogre").abilities
        .con,
    ).toBe(10);
  });

  test("a masked target's Armor Class is not told, and a player types damage only where the table allows it", async () => {
    const table = await tableAfter(knight, ogre({ visibility: "masked" }), swing({ attack: 7 }));
    expect([await story(table), await story(table, spectator)]).toEqual([
      "knight hits ogre with Sword (16 against 16). ogre takes 8 damage.",
      "knight hits ogre with Sword (16). ogre is hit.",
    ]);
    expect(await outcome(table, { type: "attack", by: "knight", target: "ogre", damage: 50 }, player("knight"))).toBe(
      "forbidden",
    );
  });

  test("a ray that is asked to rolls against touch Armor Class, once for each", async () => {
    const rays = cast("mira", "Scorching Ray", {
      targets: ["ogre", "ogre"],
      attack: true,
      rolls: { attack: 11, "attack#2": 10, damage: 10 },
    });
    const rules = {
      targets: { count: 2, shots: true, attack: "ranged touch" },
      cast: [{ do: [{ type: "damage", amount: "4d6", energy: "fire" }] }],
    };
    const table = await tableAfter(
      { type: "spell.define", spells: [{ name: "Scorching Ray", rules }] },
      mira(),
      ogre(),
      rays,
    );
    expect(lost(table, "ogre")).toBe(10);
  });
});

describe("E11: a spell's critical hits", () => {
  const rays = (rolls: object) =>
    cast("mira", "Scorching Ray", { targets: ["ogre", "ogre"], attack: true, rolls: { damage: 10, ...rolls } });
  const oneCritical = rays({ attack: 20, confirm: 19, "attack#2": 19 });
  const results = (table: TestTable) => events(table, "attacked").map(({ result }) => result);

  test.each([
    ["a confirmed 20 doubles its own ray", {}, oneCritical, 30],
    ["an unconfirmed one is a hit", {}, rays({ attack: 20, confirm: 1, "attack#2": 19 }), 20],
    ["resistance meets the doubled ray once", { defences: { resist: { fire: 5 } } }, oneCritical, 20],
    ["the undead take none", { undead: true }, oneCritical, 20],
  ])("%s", async (_, sheet, command, damage) => {
    expect(lost(await tableAfter(mira(7), foe("ogre", { hp: 100, ...sheet }), command), "ogre")).toBe(damage);
  });

  test.each([
    [19, "critical"],
    [18, "hit"],
  ])("Mage's Sword has its own threat range: a %i is a %s", async (attack, result) => {
    const sword = cast("mira", "Mage's Sword", { targets: ["ogre"], attack: true, rolls: { attack, confirm: 19 } });
    expect(results(await tableAfter(mira(13), foe("ogre"), sword))).toEqual([result]);
  });

  test("a ray that deals no damage threatens none", async () => {
    const ray = cast("mira", "Ray of Enfeeblement", {
      targets: ["ogre"],
      attack: true,
      rolls: { attack: 20, confirm: 20 },
    });
    expect(results(await tableAfter(mira(), foe("ogre"), ray))).toEqual(["hit"]);
  });

  test("damage in later rounds is not doubled", async () => {
    const arrow = cast("mira", "Acid Arrow", {
      targets: ["ogre"],
      attack: true,
      rolls: { attack: 20, confirm: 19, damage: 5 },
    });
    const table = await tableAfter(mira(), foe("ogre"), arrow, { type: "wait", rounds: 1, rolls: { damage: 3 } });
    expect(lost(table, "ogre")).toBe(13);
  });

  test("it is still doubled after a save that waited for real dice", async () => {
    const ray = cast("mira", "Disintegrate", {
      targets: ["ogre"],
      attack: true,
      rolls: { attack: 20, confirm: 19, damage: 30 },
    });
    const table = await tableAfter(
      { type: "table.rules", rules: { dice: "table" } },
      mira(11),
      foe("ogre", { hp: 100 }),
      ray,
      { type: "check.roll", rolls: { "save:ogre": 1 } },
    );
    expect(lost(table, "ogre")).toBe(60);
  });

  test("a held touch keeps its spell's threat range", async () => {
    const rules = {
      targets: { count: 2, shots: true, held: true, attack: "touch", threat: 15 },
      cast: [{ do: [{ type: "damage", amount: "1d6", energy: "cold" }] }],
    };
    const define = { type: "spell.define", spells: [{ name: "Chill Touch", rules }] };
    const rolls = { attack: 15, confirm: 19 };
    const touch = { type: "attack", by: "mira", target: "ogre", attack: "Chill Touch", rolls };
    const table = await tableAfter(define, mira(), foe("ogre"), cast("mira", "Chill Touch"), touch);
    expect(results(table)).toEqual(["critical"]);
  });

  test("a held touch can score one", async () => {
    const touch = {
      type: "attack",
      by: "mira",
      target: "ogre",
      attack: "Chill Touch",
      rolls: { attack: 20, confirm: 19, damage: 4 },
    };
    expect(lost(await tableAfter(mira(), foe("ogre"), cast("mira", "Chill Touch"), touch), "ogre")).toBe(8);
  });
});

describe("E11: special attacks", () => {
  const stages = [{ save: "ref", do: [{ type: "damage", amount: "6d10", energy: "fire", half: true }] }];
  const drake = (more: object) => foe("drake", { powers: [{ name: "Breath", dc: 18, stages, ...more }] });
  const breath = {
    type: "use",
    by: "drake",
    power: "breath",
    targets: ["ogre", "knight"],
    rolls: { damage: 30, recharge: 2, "save:ogre": 16, "save:knight": 17 },
  };

  test("a breath hits several, and must recharge", async () => {
    const table = await tableAfter(knight, ogre(), drake({ recharge: "1d4" }), fight("drake"), breath, next);
    expect([lost(table, "ogre"), lost(table, "knight"), await outcome(table, breath)]).toEqual([15, 30, "wrong-time"]);
    expect(await outcome(await table.play(next), breath)).toBe("ok");
  });

  test("daily uses return after a long rest", async () => {
    const table = await tableAfter(knight, ogre(), drake({ perDay: 1 }), breath, rest(1));
    expect(await outcome(table, breath)).toBe("spell-unavailable");
    expect(await outcome(await table.play(rest(8)), breath)).toBe("ok");
  });
});

describe("E9 and E10", () => {
  const wand = { name: "Wand of Light", spell: "light", casterLevel: 1, charges: 1 };
  const wave = (by: string) => cast(by, "Light", { from: "wand of light" });

  test("charges stay spent until the GM writes new ones", async () => {
    const table = await tableAfter(mira(6, { items: [wand] }), wave("mira"), rest(8), edit("mira", { items: [wand] }));
    expect(await outcome(table, wave("mira"))).toBe("spell-unavailable");
    await table.play(edit("mira", { items: [{ ...wand, charges: 3 }] }));
    expect(seen(table, "mira").sources).toEqual([
      { from: wand.name, spell: "Light", casterLevel: 1, left: 3, most: 3 },
    ]);
  });

  test("a Scholar uses items only by a house rule, and they take no mindspace", async () => {
    const table = await tableAfter(tam(6, { items: [wand] }));
    expect(await outcome(table, wave("tam"))).toBe("spell-unavailable");
    await table.play(rules({ magicItems: true }), wave("tam"));
    expect(seen(table, "tam")).toMatchObject({ effects: [{ spell: "Light", endsAt: 101 }], mindspace: { used: 0 } });
  });

  test("a sheet that lists feats needs the one for its metamagic", async () => {
    const table = await tableAfter(mira(6, { feats: ["Silent Spell"] }));
    expect(await outcome(table, cast("mira", "Shield", { metamagic: ["extend"] }))).toBe("spell-unavailable");
    expect(await outcome(table, cast("mira", "Shield", { metamagic: ["silent"] }))).toBe("ok");
  });

  test.each([
    ["eldritch knight", 7],
    ["loremaster", 8],
    ["fighter", 5],
    ["runecaster", 6],
  ])("three levels of %s make a wizard 5 tap %i", async (other, tap) => {
    const runecaster = { type: "class.define", class: { id: "runecaster", system: "none", advancesFrom: 3 } };
    const table = await tableAfter(
      runecaster,
      mira(5, {
        classes: [
          { class: "wizard", level: 5 },
          { class: other, level: 3 },
        ],
      }),
    );
    expect(seen(table, "mira")).toMatchObject({
      level: 8,
      classes: [{}, { class: other }],
      magicka: { wizard: { baseTap: tap } },
    });
  });
});

test("E9: of two abilities with one spell, only the one that is used has to recharge", async () => {
  const innate = [
    { spell: "Daze", casterLevel: 1, perDay: 2 },
    { spell: "Daze", casterLevel: 9, recharge: 600 },
  ];
  const daze = cast("imp", "Daze", { from: "innate" });
  const table = await tableAfter(foe("imp", { innate }), daze, daze, daze);
  expect(await outcome(table, daze)).toBe("wrong-time");
});
