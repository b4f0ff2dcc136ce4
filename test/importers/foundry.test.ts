import fc from "fast-check";
import { expect, test } from "vitest";
import { actor, packed, packOf } from "./files.js";
import { read, readAll } from "./reading.js";

const item = (type, name, system) => ({ name, type, system });
const total = (value) => ({ total: value });

const brute = packed(
  "Fen Brute",
  (system) => {
    system.abilities.str.total = 20;
    Object.assign(system.attributes, {
      creatureType: "monstrousHumanoid",
      ac: { normal: total(21), touch: total(12), flatFooted: total(20) },
      bab: total(7),
      sr: total(15),
      fortification: total(25),
      speed: { land: total(40), swim: total(20) },
    });
    Object.assign(system, {
      details: { alignment: "Usually chaotic evil", type: "Aquatic", cr: "1/2" },
      traits: { size: "lg", regen: 5, ci: { value: ["paralyze"], custom: "bad luck" } },
      damageReduction: { any: 0, types: ["coldiron", "good"].map((uid) => ({ uid, value: 10, or: true })) },
      energyResistance: [
        { uid: "energy-electric", value: 10 },
        { uid: "energy-cold", immunity: true },
        { uid: "energy-fire", vulnerable: true, lethal: true },
      ],
    });
  },
  [
    item("equipment", "Hide", { equipped: true, equipmentType: "armor", armor: { value: 3, enh: 1 } }),
    item("equipment", "Ring", { equipped: true, changes: [["2", "ac", "ac", "deflection"]] }),
    item("feat", "Weapon Focus (Greataxe)", { featType: "feat" }),
    item("valuable", "Opal", {}),
    item("weapon", "Greataxe", { enhancements: { items: [{ name: "Vorpal" }] } }),
    item("feat", "Scent", { featType: "trait" }),
    item("attack", "Greataxe", {
      actionType: "mwak",
      attackType: "weapon",
      enh: 1,
      damage: {
        parts: [
          ["sizeRoll(1, 12, @size, @critMult)", "S", ""],
          ["1d6", "Cold", "energy-cold"],
          ["@hd", "S"],
        ],
      },
      ability: { attack: "str", damage: "str", damageMult: 1.5, critRange: "20", critMult: "3" },
    }),
    item("attack", "Bite", {
      actionType: "mwak",
      attackType: "natural",
      primaryAttack: false,
      damage: { parts: [["1d6", "P"]] },
      ability: { attack: "str", damage: "str" },
    }),
    item("attack", "Spit", {
      actionType: "save",
      save: { dc: 16, type: "reflexhalf" },
      damage: { parts: [["4d6", "Acid"]] },
    }),
    item("consumable", "Wand of Web", { baseCl: "4", uses: { per: "charges", value: 12 } }),
    item("consumable", "Potion of Blur", { quantity: 2, uses: { per: "single" } }),
    item("consumable", "Potion of Blur", { baseCl: 500 }),
    item("spell", "Fog Cloud", { spellbook: "spelllike", atWill: true }),
    item("spell", "Darkness", { spellbook: "spelllike", preparation: { maxAmount: 3 }, clOffset: 2 }),
  ],
);

test("an actor brings its body, defences, attacks, abilities and items, or names them as left out", () => {
  const { command, leftOut } = read(brute);
  expect(command).toMatchObject({
    creatureType: "monstrous humanoid",
    subtypes: ["aquatic"],
    size: "large",
    alignment: "CE",
    speed: 40,
    cr: 0.5,
    level: 7,
    baseAttack: 7,
    feats: ["Weapon Focus (Greataxe)"],
    traits: ["Levels: Giant 7", "Scent", "Speed: swim 20 ft."],
    attacks: [
      { name: "Bite", bonuses: [6], damage: "1d6 + 2" },
      { bonuses: [13, 8], damage: "3d6 + 8", critical: 3, extra: [{ amount: "1d6", kind: "cold" }], routine: 2 },
    ],
    powers: [{ name: "Spit", dc: 16, stages: [{ save: "ref", do: [{ amount: "4d6", energy: "acid", half: true }] }] }],
    items: [
      { spell: "Web", casterLevel: 4, charges: 12 },
      { spell: "Blur", casterLevel: 3, charges: 2 },
    ],
  });
  expect(command.armor).toEqual({ armor: 4, natural: 5, deflection: 2 });
  expect(command.innate).toEqual([
    { spell: "Fog Cloud", casterLevel: 7 },
    { spell: "Darkness", casterLevel: 9, perDay: 3 },
  ]);
  expect(command.defences).toEqual({
    spellResistance: 15,
    damageReduction: { amount: 10, unless: "cold iron or good" },
    resist: { electricity: 10 },
    immune: ["cold", "paralysis"],
    vulnerable: ["fire"],
    regeneration: { amount: 5, unless: ["fire"] },
  });
  for (const lost of [
    "bad luck",
    "fortification 25",
    "Opal",
    "Vorpal on Greataxe",
    "@hd",
    "Scent",
    "Potion of Blur (2)",
  ])
    expect(leftOut.join()).toContain(lost);
});

test("the parts of Armor Class always add up to Foundry's totals", () => {
  const property = fc.property(fc.nat(30), fc.nat(20), fc.integer({ min: 5, max: 25 }), (dex, solid, touch) => {
    const file = packed(
      "Target",
      (system) => {
        system.abilities.dex.total = dex;
        system.attributes.ac = { normal: total(touch + solid), touch: total(touch), flatFooted: total(10 + solid) };
      },
      brute.items.slice(1, 3),
    );
    const { armor = 0, shield = 0, natural = 0, deflection = 0, dodge = 0, other = 0 } = read(file).command.armor ?? {};
    expect([10 + Math.floor(dex / 2) - 5 + deflection + dodge + other, armor + shield + natural]).toEqual([
      touch,
      solid,
    ]);
  });
  fc.assert(property, { seed: 9, numRuns: 60 });
});

test("a race's book of spells makes a caster, and the bestiary supplies what the file lacks", () => {
  const book = (system) => Object.assign(system.attributes.spells.spellbooks.primary, { class: "", cl: { base: 5 } });
  const { command } = read(packed("Seer", book, [item("spell", "Sleep", { spellbook: "primary" })]));
  expect(command).toMatchObject({ classes: [{ class: "sorcerer", level: 5 }], level: 7, spells: ["Sleep"] });
  const rakshasa = read(packed("Rakshasa")).command;
  expect(rakshasa).toMatchObject({
    classes: [{ class: "sorcerer", level: 7 }],
    hp: 31,
    defences: { spellResistance: 27 },
  });
});

const familiar = packed("Pip", (system) => {
  system.attributes.hp = { max: 0, value: 0 };
  system.master = { id: "mage", name: "Brannoc Élan" };
});

test("a familiar whose maximum is stored as 0 has half its master's hit points, or its own dice", () => {
  const [, pip] = readAll(packOf(familiar, { ...actor(), _id: "mage" })).characters;
  expect(pip.command).toMatchObject({ hp: 15, master: "brannoc-elan" });
  expect(pip.command.visibility).toBeUndefined();
  const alone = read(familiar);
  expect(alone.command.hp).toBe(30 + 2 * 7);
  expect(alone.guessed.join()).toContain("no maximum");
});

test("a pack gives its actors as they last stood, its foes hidden, and names those that cannot be read", () => {
  const records = [
    packed("Guard"),
    packed("Gone"),
    { ...packed("Guard"), _id: "twin" },
    { $$deleted: true, _id: "id-Gone" },
    packed("Guard", (system) => Object.assign(system.attributes.hp, { max: 50 })),
    { _id: "pit", name: "Pit", type: "trap", system: {} },
    actor(),
  ];
  const { characters, leftOut } = readAll(`${packOf(...records)}{"name":"Cut`, { seated: { "guard-2": "Other" } });
  expect(characters.map(({ command: { id, hp, visibility, inReserve } }) => [id, hp, visibility, inReserve])).toEqual([
    ["guard", 50, "hidden", true],
    ["guard-3", 31, "hidden", true],
    ["brannoc-elan", 31, undefined, undefined],
  ]);
  expect(leftOut).toEqual([expect.stringMatching(/^Line 6, "Pit".*abilities/), expect.stringMatching(/^Line 8.*JSON/)]);
  expect(readAll(records).characters.map(({ command }) => command.id)).toEqual(["guard", "guard-2", "brannoc-elan"]);
  expect(readAll("{}\n".repeat(10_001))).toMatchObject({ code: "limit" });
});

test("any value in any place of an actor gives a character or a refusal, and never throws", () => {
  const places = (node, path: string[] = []): string[][] =>
    Object.entries(node).flatMap(([key, value]) => [
      [...path, key],
      ...(value && typeof value === "object" ? places(value, [...path, key]) : []),
    ]);
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(-1, 0.5, 1e21, "", "__proto__", "constructor"),
  );
  const property = fc.property(fc.constantFrom(...places(brute)), values, (path, value) => {
    const file = structuredClone(brute);
    path.slice(0, -1).reduce((node, key) => node[key], file)[path.at(-1) as string] = value;
    const result = read(file);
    expect(result.command?.type ?? result.code).toMatch(/^(character\.add|invalid|limit)$/);
  });
  fc.assert(property, { seed: 10, numRuns: 600 });
});
