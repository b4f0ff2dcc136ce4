import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf } from "../../shared/catalogue/spell-rules.js";
import { creatureTypes } from "../../shared/core/vocabulary.js";
import { allSpells, gmSeat, sightOf, viewOf } from "../../shared/engine.js";
import { ada, cast, foe, hang, mira, rules, tam, wait } from "./party.js";
import { afterWaits, attempt, stateAfter } from "./playing.js";

const catalogue = allSpells({}).filter(({ makesPermanent }) => !makesPermanent);
const abilities = { int: 30, wis: 30, cha: 30 };
const casters = [
  rules({ sustainLimit: "none" }),
  mira(20, { abilities, alignment: "N" }),
  tam(20, { abilities, alignment: "N" }),
];
const forced = (by: string, name: string, target: string) =>
  cast(by, name, { targets: [target], force: true, ...(by === "tam" && { hold: "subconscious" }) });

describe.each(["mira", "tam"])("every spell that %s casts", (by) => {
  test.each(creatureTypes)("plays out on the type %s", (creatureType) => {
    const con = ["undead", "construct"].includes(creatureType) ? null : 10;
    const table = stateAfter([...casters, foe("it", { creatureType, alignment: "CE", level: 4, abilities: { con } })]);
    for (const spell of catalogue) {
      const decision = attempt(table, forced(by, spell.name, rulesOf(spell).targets?.count === 0 ? by : "it"), 10);
      if (!decision.ok) throw new Error(`${spell.name}: ${decision.message}`);
      const { wounds, nonlethal } = stateAfter([wait(2)], decision.state, 11).characters.it ?? {
        wounds: 0,
        nonlethal: 0,
      };
      expect([wounds, nonlethal].every(Number.isInteger), spell.name).toBe(true);
    }
  });

  test("leaves its target as it was when it is ended, harm aside", () => {
    const table = stateAfter([...casters, foe("it", { hp: 5000, level: 4, alignment: "CE", armor: { armor: 2 } })]);
    const seen = (state) => viewOf(sightOf(state, 0, gmSeat)).characters.it!;
    const ended = catalogue.filter((spell) => {
      const { state } = attempt(table, forced(by, spell.name, "it"), 10) as any;
      const it = state?.characters.it;
      if (!it || it.status === "dead" || it.marks.length === 0) return false;
      let after = state;
      for (const { id } of it.marks)
        if (after.characters.it.marks.some((mark) => mark.id === id))
          after = stateAfter([{ type: "effect.end", effect: id }], after, 11);
      const unharmed = { ...after.characters.it, wounds: 0, nonlethal: 0, abilityDamage: {}, abilityDrain: {} };
      expect(seen({ ...after, characters: { ...after.characters, it: unharmed } }), spell.name).toEqual(seen(table));
      return true;
    });
    expect(ended.length).toBeGreaterThan(200);
  });
});

const ailment = (every: number, step: object, dc = 15) => ({
  elements: [
    { type: "moment", at: "own turn", every, stages: [{ save: "fort", dc, do: [step, { type: "end", on: "saved" }] }] },
  ],
});

test("T2: one wait is as many waits of a round, for the dying, the regenerating and the burning", () => {
  const game = fc.record({
    regeneration: fc.nat(4),
    fastHealing: fc.nat(3),
    lethal: fc.nat(65),
    nonlethal: fc.nat(70),
    every: fc.integer({ min: 1, max: 7 }),
    lasts: fc.integer({ min: 1, max: 12 }),
    start: fc.constantFrom(1, 590),
    rounds: fc.integer({ min: 2, max: 60 }),
    share: fc.constantFrom(0.05, 0.5, 1),
  });
  fc.assert(
    fc.property(game, ({ regeneration, fastHealing, lethal, nonlethal, every, lasts, start, rounds, share }) => {
      const defences = {
        ...(fastHealing && { fastHealing }),
        ...(regeneration && { regeneration: { amount: regeneration, unless: ["fire"] } }),
      };
      const before = stateAfter([
        foe("troll", { hp: 60, level: 6, defences }),
        wait(start),
        hang("troll", "Alight", {
          rounds: lasts,
          ...ailment(every, { type: "damage", amount: "1d4", energy: "fire" }),
        }),
        { type: "damage", target: "troll", amount: nonlethal, kind: "nonlethal" },
        { type: "damage", target: "troll", amount: lethal, kind: "fire" },
      ]);
      expect(afterWaits(before, [rounds], share)).toEqual(afterWaits(before, Array(rounds).fill(1), share));
    }),
    { seed: 16, numRuns: 300 },
  );
});

test("E6: a year is a bounded number of events, even under a save that cannot be made", () => {
  const victims = Array.from({ length: 40 }, (_, at) => `v${at}`);
  const table = stateAfter([
    ada(),
    ...victims.map((id) => foe(id, { hp: 1_000_000, defences: { fastHealing: 1 } })),
    ...victims.map((id) =>
      hang(id, "Cursed", {
        elements: [
          {
            type: "moment",
            at: "own turn",
            stages: [
              { save: "will", dc: 1000, do: [{ type: "damage", amount: 3, energy: "nonlethal", on: "always" }] },
            ],
          },
        ],
      }),
    ),
  ]);
  const events = (days: number) => (attempt(table, { type: "wait", days }, 100) as any).events.length;
  expect(events(365)).toBeLessThan(30_000);
  expect(events(3650)).toBeLessThan(30_000);
});
