import { describe, expect, test } from "vitest";
import { findSpell } from "../../shared/catalogue/catalogue.js";
import { rulesOf } from "../../shared/catalogue/spell-rules.js";
import { gmSeat } from "../../shared/history/seat.js";
import { forecast, forecastCast } from "../../shared/view/sheet/forecast.js";
import { tableAfter } from "../support/table.js";
import { cast, fight, mira, next, set, sum, tam, wait } from "../table/party.js";
import { attempt, randomGame } from "../table/playing.js";

const ahead = (table: any, command: any): any => forecastCast(table.sightFor(gmSeat), command);
const fireball = cast("mira", "Fireball");

describe("forecasts", () => {
  test("a spellbook lists each known spell with its price, and why one cannot be cast", async () => {
    const table = await tableAfter(mira(6, { spells: ["Fireball", "Shield", "Wish"] }));
    expect(forecast(table.sightFor(gmSeat), "mira")).toMatchObject([
      { spell: "Fireball", castable: true, price: { cost: { value: 10 } }, lasts: "none", action: "standard" },
      { spell: "Shield", castable: true, price: { cost: { value: 1 }, sustain: { value: 0.5 } } },
      { spell: "Wish", castable: false, code: "spell-unavailable", price: { cost: { value: 55 } } },
    ]);
  });

  test("a Scholar's shows the room and the power of the chosen hold", async () => {
    const fly = cast("tam", "Fly", { hold: "subconscious" });
    const table = await tableAfter(tam());
    expect(ahead(table, fly)).toMatchObject({
      castable: true,
      price: { mindspace: { value: 3 }, power: { value: 18 } },
    });
    expect(ahead(await table.play(fly), fly)).toMatchObject({ castable: false, code: "not-enough-mindspace" });
  });

  test.each([
    ["in an encounter", [fight("mira")], next],
    ["outside one", [], wait(1)],
  ])("a spell is affordable after exactly the rounds foretold, %s", async (_, opening, round) => {
    const table = await tableAfter(mira(), set("mira", "strain", 4), set("mira", "pool", 1), ...opening);
    for (let left = 4; left > 0; left--) {
      expect(ahead(table, fireball)).toMatchObject({ castable: false, roundsToAfford: left });
      await table.play(round);
    }
    expect(ahead(table, fireball)).toMatchObject({ castable: true, roundsToAfford: 0 });
    await table.play(fireball);
  });

  test("it says so when waiting will never be enough", async () => {
    const table = await tableAfter(mira(), set("mira", "strain", 6), set("mira", "pool", 0));
    expect(ahead(table, fireball).roundsToAfford).toBeNull();
  });

  test("it warns of the cast that brings on a condition", async () => {
    const table = await tableAfter(mira(), ...Array(4).fill(fireball));
    expect(ahead(table, fireball)).toMatchObject({ strains: 0, becomesStrained: false });
    expect(ahead(await table.play(fireball), cast("mira", "Light"))).toMatchObject({
      strains: 1,
      becomesStrained: true,
    });
  });

  test.each([1, 2, 3, 4])("each forecast of random game %i agrees with what the cast then does", (seed) => {
    let paid = 0;
    for (const { sight, before, move, address } of randomGame(seed, 800)) {
      if (move.type !== "cast") continue;
      const { targets: _targets, summons: _summons, defensively: _defensively, ...bare } = move;
      if (bare.spell !== "Permanency") bare.effect = undefined;
      else if (!bare.effect) continue;
      const foretold: any = forecastCast(sight, bare);
      const decision: any = attempt(before, bare, address);
      const context = `${address}: ${JSON.stringify(bare)}`;
      expect(foretold.castable === true, context).toBe(decision.ok);
      if (!decision.ok) continue;
      const of = (type: string) => decision.events.find((event: any) => event.type === type && event.who === move.by);
      // A length that is rolled is foretold at its average.
      const rolled = /\dd\d/.test(JSON.stringify(rulesOf(findSpell(sight.book.spells, bare.spell)!).durations ?? ""));
      if (of("effect.began")?.rounds && !rolled)
        expect(sum(of("effect.began").rounds), context).toBe(foretold.duration.value);
      if (of("focused")) expect(sum(of("focused").space), context).toBe(foretold.price.mindspace.value);
      if (!of("paid")) continue;
      paid++;
      expect([sum(of("paid").cost), of("strained")?.amount ?? 0], context).toEqual([
        foretold.price.cost.value,
        foretold.strains,
      ]);
    }
    expect(paid).toBeGreaterThan(30);
  });
});
