import { describe, expect, test } from "vitest";
import { conditionNames } from "../../shared/core/vocabulary.js";
import { player, tableAfter } from "../support/table.js";
import { borne, cast, fight, foe, hang, lost, mira, next, outcome, seen, spells, tam } from "./party.js";

const plain = {
  ac: 12,
  touch: 12,
  melee: 1,
  will: 0,
  str: 12,
  dex: 14,
  initiative: 2,
  speed: 30,
  missChance: 0,
  status: "up",
  casts: "ok",
  attacks: "ok",
  moves: "ok",
};
const inert = { casts: "incapacitated", attacks: "incapacitated", moves: "incapacitated" };
const senseless = { ...inert, status: "unconscious", ac: 5, touch: 5, speed: 0 };
const unguarded = { ac: 8, touch: 8 };

/** From the SRD's condition summary, for Str 12 and Dex 14. What holds only in melee or at range is tested below. */
const changes = {
  asleep: senseless,
  blinded: { ...unguarded, speed: 15 },
  "blown away": { melee: -3 },
  checked: {},
  confused: {},
  cowering: { ...inert, ...unguarded },
  dazed: inert,
  dazzled: { melee: 0 },
  deafened: { initiative: -2 },
  entangled: { ac: 10, touch: 10, melee: -1, dex: 10, initiative: 0, speed: 15 },
  exhausted: { ac: 9, touch: 9, melee: -2, str: 6, dex: 8, initiative: -1, speed: 15 },
  fascinated: inert,
  fatigued: { ac: 11, touch: 11, melee: 0, str: 10, dex: 12, initiative: 1 },
  "flat-footed": { ac: 10, touch: 10 },
  frightened: { melee: -1, will: -2 },
  grappling: { ac: 10, touch: 10, speed: 0 },
  helpless: { ac: 5, touch: 5, speed: 0 },
  incorporeal: {},
  invisible: { melee: 3, missChance: 50 },
  "knocked down": { melee: -3 },
  nauseated: { casts: "incapacitated", attacks: "incapacitated" },
  panicked: { will: -2, attacks: "incapacitated" },
  paralyzed: { ...inert, ac: 5, touch: 5, melee: -5, str: 0, dex: 0, initiative: -5, speed: 0 },
  petrified: senseless,
  pinned: { ac: 6, touch: 6, speed: 0 },
  prone: { melee: -3 },
  shaken: { melee: -1, will: -2 },
  sickened: { melee: -1, will: -2 },
  staggered: {},
  stunned: { ...inert, ...unguarded },
  turned: {},
  unconscious: senseless,
};

const armed = mira(6, {
  abilities: { int: 20, str: 12, dex: 14 },
  attacks: [{ name: "Staff", bonuses: [4], damage: "1d6" }],
});
const swing = { type: "attack", by: "mira", target: "ogre" };

describe("E2: conditions", () => {
  test.each(conditionNames)("%s changes what the SRD says, and nothing else", async (name) => {
    const start = () => tableAfter(armed, foe(), fight("mira", "ogre"), hang("mira", name.toUpperCase()));
    const table = await start();
    const { armorClass, attackBonus, saves, abilities, initiative, speed, missChance, status } = seen(table, "mira");
    expect({
      ac: armorClass.normal,
      touch: armorClass.touch,
      melee: attackBonus.melee,
      will: saves.will,
      str: abilities.str,
      dex: abilities.dex,
      initiative,
      speed,
      missChance,
      status,
      casts: await outcome(table, cast("mira", "Mage Armor")),
      attacks: await outcome(await start(), swing),
      moves: await outcome(await start(), { type: "act", by: "mira", action: "move" }),
    }).toEqual({ ...plain, ...changes[name] });
  });

  test.each([
    [["shaken", "shaken"], ["frightened"]],
    [["shaken", "frightened"], ["panicked"]],
    [["fatigued", "fatigued"], ["exhausted"]],
    [["sickened", "sickened"], ["sickened"]],
    [["pinned"], ["pinned"]],
  ])("%j make %j", async (names, listed) => {
    expect(seen(await tableAfter(foe(), ...names.map((name) => hang("ogre", name))), "ogre").conditions).toEqual(
      listed,
    );
  });

  test.each([
    [false, 6, 0],
    [false, 7, 3],
    [true, 13, 0],
    [true, 14, 3],
  ])("the prone are easy to strike and hard to shoot (ranged: %s, %i)", async (ranged, attack, damage) => {
    const table = await tableAfter(
      foe("orc", { attacks: [{ name: "It", bonuses: [ranged ? 0 : -1], damage: 3, ranged }] }),
      foe(),
      hang("ogre", "prone"),
    );
    await table.play({ type: "attack", by: "orc", target: "ogre", rolls: { attack } });
    expect(lost(table, "ogre")).toBe(damage);
  });

  test.each([
    ["deafened", { "chance:mira": 20 }, { "chance:mira": 21 }],
    ["entangled", { "concentration:mira": 15 }, { "concentration:mira": 16 }],
    ["grappling", { "concentration:mira": 20 }, undefined],
  ])("a caster who is %s can lose the spell", async (name, spoils, spares) => {
    const table = await tableAfter(armed, hang("mira", name), cast("mira", "Shield", { rolls: spoils }));
    expect(spells(table, "mira")).toEqual([]);
    await table.play(cast("mira", "Shield", spares ? { rolls: spares } : { force: true }));
    expect(spells(table, "mira")).toEqual(["Shield"]);
  });

  test("the staggered have one action, and harm wakes a sleeper", async () => {
    const table = await tableAfter(
      armed,
      foe(),
      fight("mira", "ogre"),
      hang("mira", "staggered"),
      hang("ogre", "asleep"),
    );
    await table.play({ ...swing, damage: 1 });
    expect(await outcome(table, { type: "act", by: "mira", action: "move" })).toBe("incapacitated");
    expect(seen(table, "ogre").status).toBe("up");
  });

  test("E3: sleep ends a conscious spell at once, and stunning as the turn ends", async () => {
    const holding = [tam(), foe(), cast("tam", "Shield", { hold: "conscious" }), fight("tam", "ogre")];
    expect(spells(await tableAfter(...holding, hang("tam", "asleep")), "tam")).toEqual([]);
    const table = await tableAfter(...holding, hang("tam", "stunned"));
    expect([spells(table, "tam"), await outcome(table, { type: "sustain", by: "tam" })]).toEqual([
      ["Shield"],
      "incapacitated",
    ]);
    expect(spells(await table.play(next), "tam")).toEqual([]);
  });
});

describe("a table's own conditions", () => {
  const hexed = { type: "condition.define", name: "Hexed", elements: [{ type: "modify", to: "saves", amount: -3 }] };

  test("are hung by name, and keep the rules they were hung with", async () => {
    const table = await tableAfter(
      foe(),
      mira(),
      hexed,
      hang("ogre", "hexed"),
      { ...hexed, elements: [] },
      hang("mira", "Hexed"),
    );
    await table.play({ type: "condition.withdraw", name: "HEXED" });
    expect([borne(table, "ogre"), seen(table, "ogre").saves.will, seen(table, "mira").saves.will]).toEqual([
      ["Hexed"],
      -3,
      0,
    ]);
    expect(await outcome(table, { type: "condition.withdraw", name: "Hexed" })).toBe("invalid");
  });

  test("follow a ruling on their definition", async () => {
    const table = await tableAfter(foe(), hexed, hang("ogre", "Hexed"), { type: "strike", seq: 2 });
    expect(seen(table, "ogre").saves.will).toBe(0);
  });

  test("take no name of the SRD's, and are the GM's to write", async () => {
    const table = await tableAfter(mira());
    expect(await outcome(table, { ...hexed, name: "Prone" })).toBe("invalid");
    expect(await outcome(table, hexed, player("mira"))).toBe("forbidden");
    await table.play({ ...hexed, name: "__proto__" }, hang("mira", "__proto__"), hang("mira", "constructor"));
    expect(seen(table, "mira").saves.will).toBe(-3);
  });
});
