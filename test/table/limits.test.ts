import { describe, expect, test } from "vitest";
import { limits } from "../../shared/core/limits.js";
import { cast, fen, foe, hang, hurt, mira, rules, tam } from "./party.js";
import { attempt, stateAfter } from "./playing.js";

const many = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const spell = (index: number) => ({ name: `Hum ${index}`, school: "Abjuration", levels: { wizard: 1 } });
const homebrewClass = (index: number) => ({
  type: "class.define",
  class: { id: `order-${index}`, system: "mindspace" },
});
const wolves = (...counts: number[]) =>
  cast("fen", "Summon Nature's Ally I", { summons: counts.map((count) => ({ name: "Wolf", hp: 1, count })) });
const crowd = (count: number) => many(count, (index) => foe(`rat-${index}`));
const ids = (count: number) => crowd(count).map(({ id }) => id);
const note = (length: number) => ({ type: "note", text: "x".repeat(length) });
const act = (length: number) => ({ type: "act", by: "ogre", action: "move", note: "x".repeat(length) });

/** For each limit: a game that reaches it, and the command that would pass it. */
const cases: Record<Exclude<keyof typeof limits, "dicePerRoll">, (most: number) => [object[], object]> = {
  characters: (most) => [crowd(most), foe()],
  effectsPerCharacter: (most) => [
    [mira(20), ...many(most, () => cast("mira", "Arcane Mark"))],
    cast("mira", "Arcane Mark"),
  ],
  marksPerCharacter: (most) => [[foe(), ...many(most, () => hang("ogre", "Prone"))], hang("ogre", "Prone")],
  dueChecks: (most) => {
    const save = { type: "save", target: "ogre", save: "will", dc: 10 };
    return [[foe(), rules({ dice: "table" }), ...many(most, () => save)], save];
  },
  homebrewSpells: (most) => [
    [{ type: "spell.define", spells: many(most, spell) }],
    { type: "spell.define", spells: [spell(most)] },
  ],
  homebrewClasses: (most) => [many(most, homebrewClass), homebrewClass(most)],
  flags: (most) => [[foe(), ...many(most, () => ({ type: "flag", seq: 1 }))], { type: "flag", seq: 1 }],
  proposals: (most) => {
    const propose = { ...foe(), type: "character.propose" };
    return [many(most, () => propose), propose];
  },
  targets: (most) => [
    [...crowd(most), { ...hang("", "Wet"), targets: ids(most) }],
    { ...hang("", "Wet"), targets: [...ids(most), "rat-0"] },
  ],
  summonsPerCast: (most) => [[fen(), wolves(most)], wolves(most, 1)],
  nameLength: (most) => [[foe("a", { name: "x".repeat(most) })], foe("b", { name: "x".repeat(most + 1) })],
  lineLength: (most) => [[foe(), act(most)], act(most + 1)],
  noteLength: (most) => [[note(most)], note(most + 1)],
  amount: (most) => [[foe(), hurt("ogre", most)], hurt("ogre", most + 1)],
};

describe("limits", () => {
  test.each(Object.entries(cases))("%s can be reached and not passed", (name, build) => {
    const most = limits[name as keyof typeof limits];
    const [game, excess] = build(most);
    const code = name === "amount" ? "invalid" : "limit";
    const refusal = attempt(stateAfter(game), excess, game.length + 1);
    expect(refusal).toMatchObject({
      ok: false,
      code,
      message: expect.stringMatching(new RegExp(most.toLocaleString("en").replaceAll(",", ",?"))),
    });
  });

  const stages = (step: object) => many(12, () => ({ do: many(30, () => step) }));
  const using = { type: "use", by: "ogre", power: "Roar", targets: ids(100) };
  const notes = many(30, () => ({ type: "note", text: "x".repeat(limits.lineLength) }));

  test.each([
    [
      "dicePerCommand",
      { attacks: many(30, (at) => ({ name: `Arm ${at}`, bonuses: many(24, () => 200), damage: "1000d2" })) },
      { type: "attack", by: "ogre", target: "hill", full: true },
    ],
    ["eventsPerCommand", { powers: [{ name: "Roar", stages: stages({ type: "note", text: "Hm." }) }] }, using],
    [
      "outcomeLength",
      { powers: [{ name: "Roar", stages: stages({ type: "grant", elements: notes }).slice(0, 1) }] },
      using,
    ],
  ] as const)("%s stops rules that multiply", (name, sheet, command) => {
    const table = stateAfter([foe("ogre", sheet), foe("hill", { hp: limits.amount }), ...crowd(100)]);
    expect(attempt(table, command, 999)).toMatchObject({
      code: "limit",
      message: expect.stringContaining(`${limits[name]} `),
    });
  });

  test("summoning cannot crowd a table past its limit", () => {
    const table = stateAfter([fen(), ...crowd(limits.characters - 2)]);
    expect([attempt(table, wolves(1), 999).ok, attempt(table, wolves(2), 999)]).toMatchObject([
      true,
      { code: "limit" },
    ]);
  });

  test("dicePerRoll caps a homebrew spell that has no cap of its own", () => {
    const impact = {
      kind: "damage",
      energy: "force",
      when: "cast",
      amount: { dice: { count: { each: 20 }, sides: 6 } },
    };
    const table = stateAfter([
      tam(20, { abilities: { wis: 30, cha: 30 } }),
      { type: "spell.define", spells: [{ ...spell(0), impact }] },
    ]);
    const { events }: any = attempt(table, cast("tam", "Hum 0"), 3);
    expect(events.at(-1).amount[0][1]).toBe(`${limits.dicePerRoll}d6`);
  });
});
