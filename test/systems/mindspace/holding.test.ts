import { describe, expect, test } from "vitest";
import { tableAfter } from "../../support/table.js";
import {
  cast,
  events,
  fight,
  foe,
  hang,
  hurt,
  lost,
  next,
  outcome,
  rest,
  seen,
  spells,
  story,
  sum,
  tam,
  wait,
} from "../../table/party.js";

const conscious = (spell: string) => cast("tam", spell, { hold: "conscious" });
const subconscious = (spell: string) => cast("tam", spell, { hold: "subconscious" });
const shift = (effect: string, to: string) => ({ type: "shift", by: "tam", effect, to });
const dismiss = (effect: string) => ({ type: "dismiss", by: "tam", effect });
const sustain = { type: "sustain", by: "tam" };

describe("S6: casting", () => {
  test("a lasting spell, even a permanent one, is sustained with no duration, in the hold chosen at the cast", async () => {
    const table = await tableAfter(tam());
    expect(await outcome(table, cast("tam", "Haste"))).toBe("invalid");
    await table.play(subconscious("Arcane Lock"), conscious("Haste"), { type: "wait", days: 30 });
    expect(seen(table, "tam").effects).toMatchObject([
      { spell: "Arcane Lock", hold: "subconscious", power: 18 },
      { spell: "Haste", hold: "conscious", power: 12 },
    ]);
  });

  test("subconscious spells take up their level, as many as fit; a conscious one takes up none (S3)", async () => {
    const table = await tableAfter(tam(), subconscious("Shield"), subconscious("Mage Armor"), conscious("Fly"));
    expect(seen(table, "tam").mindspace).toMatchObject({ total: 5, used: 2 });
  });

  test("every cast needs free room, even an instantaneous or conscious one", async () => {
    const table = await tableAfter(tam(), subconscious("Fly"));
    for (const spell of [cast("tam", "Fireball"), conscious("Haste"), subconscious("Haste")])
      expect(await outcome(table, { ...spell, force: true })).toBe("not-enough-mindspace");
    expect(await outcome(table, cast("tam", "Scorching Ray"))).toBe("ok");
  });

  test("metamagic needs more room", async () => {
    const table = await tableAfter(tam());
    expect(await outcome(table, cast("tam", "Fireball", { metamagic: ["Maximize"] }))).toBe("not-enough-mindspace");
    expect(await outcome(table, cast("tam", "Fireball", { metamagic: ["Empower"] }))).toBe("ok");
  });

  test("nothing is cast past a conscious spell until it is ended or shifted down", async () => {
    const table = await tableAfter(tam(), conscious("Shield"));
    for (const spell of [cast("tam", "Ray of Frost"), conscious("Light"), subconscious("Light")])
      expect(await outcome(table, spell)).toBe("concentrating");
    await table.play(shift("e2", "subconscious"), conscious("Light"), dismiss("e4"), cast("tam", "Ray of Frost"));
  });
});

describe("S7: upkeep", () => {
  test("a conscious spell takes a move action in each later turn, and ends with a turn that gives none", async () => {
    const table = await tableAfter(tam(), fight("tam"), conscious("Fly"), next);
    expect(seen(table, "tam").mindspace.upkeepDue).toBe(true);
    await table.play(sustain);
    expect(table.view.encounter.actions).toMatchObject({ standard: true, full: false });
    await table.play(next);
    expect(spells(table, "tam")).toEqual(["Fly"]);
    await table.play(next);
    expect(await story(table)).toContain("Tam's Fly ends: its upkeep went unpaid.");
    expect(await outcome(table, sustain)).toBe("unknown-effect");
  });

  test("one brought into an encounter is due in the first turn; a subconscious one never is", async () => {
    const table = await tableAfter(tam(), subconscious("Shield"), conscious("Fly"), fight("tam"), next);
    expect(spells(table, "tam")).toEqual(["Shield"]);
  });

  test("outside an encounter it is kept until a rest", async () => {
    const table = await tableAfter(tam(), subconscious("Shield"), conscious("Fly"), wait(5000));
    expect(spells(table, "tam")).toEqual(["Shield", "Fly"]);
    await table.play(rest(1));
    expect(spells(table, "tam")).toEqual(["Shield"]);
  });

  test("delaying puts the upkeep off until the turn is taken", async () => {
    const delay = { type: "delay", by: "tam", after: "ogre" };
    const table = await tableAfter(tam(), foe(), conscious("Fly"), fight("tam", "ogre"), delay, next, sustain, next);
    expect(spells(table, "tam")).toEqual(["Fly"]);
  });
});

describe("S8 and S9: shifting and ending", () => {
  test("each shift is a move action, and shifting up pays that turn's upkeep", async () => {
    const table = await tableAfter(
      tam(),
      conscious("Fly"),
      fight("tam"),
      shift("e2", "subconscious"),
      shift("e2", "conscious"),
    );
    expect(await outcome(table, shift("e2", "subconscious"))).toBe("no-action");
    await table.play(next);
    expect(seen(table, "tam").effects).toMatchObject([{ hold: "conscious", power: 12 }]);
  });

  test("down needs room, and up needs no other conscious spell", async () => {
    const table = await tableAfter(tam(), subconscious("Invisibility"), conscious("Fly"));
    expect(await outcome(table, shift("e2", "conscious"))).toBe("concentrating");
    expect(await outcome(table, shift("e3", "conscious"))).toBe("invalid");
    await table.play(hang("tam", "Muddled", { modifiers: [{ to: "int", amount: -2 }] }));
    expect(await outcome(table, shift("e3", "subconscious"))).toBe("not-enough-mindspace");
  });

  test("ending a conscious spell is swift; a subconscious one takes the standard action", async () => {
    const table = await tableAfter(tam(), subconscious("Shield"), conscious("Fly"), fight("tam"), dismiss("e3"));
    expect(table.view.encounter.actions).toMatchObject({ swift: false, full: true });
    await table.play(dismiss("e2"));
    expect(table.view.encounter.actions).toMatchObject({ standard: false, move: true });
  });
});

describe("S10 and S11: interruption", () => {
  // Heroism's +2 on skill checks brings Concentration to 10.
  const holding = () =>
    tableAfter(
      tam(6, { concentration: 8 }),
      subconscious("Shield"),
      cast("tam", "Heroism", { hold: "conscious", targets: ["tam"] }),
    );

  test.each([
    [15, ["Shield", "Heroism"], 4],
    [14, ["Shield"], 2],
  ])(
    "damage calls for Concentration against 20 + damage; failure ends all the spell did (a roll of %i)",
    async (face, left, will) => {
      const table = await (await holding()).play(hurt("tam", 5, { "concentration:tam": face }));
      expect([spells(table, "tam"), seen(table, "tam").saves.will]).toEqual([left, will]);
    },
  );

  test("8 damage against 5 temporary hit points asks for DC 28, of the conscious spell alone", async () => {
    const table = await (await holding()).play(hang("tam", "Vigour", { tempHp: 5 }), hurt("tam", 8));
    expect(events(table, "checked").map(({ spell, dc }) => [spell, sum(dc)])).toEqual([["Heroism", 28]]);
    expect(lost(table, "tam")).toBe(3);
  });

  test("no damage, or no conscious spell, calls for no check", async () => {
    const table = await (await holding()).play(hurt("tam", 0));
    expect(events(table, "checked")).toEqual([]);
    await table.play(shift("e3", "subconscious"), hurt("tam", 50));
    expect([events(table, "checked"), spells(table, "tam")]).toEqual([[], ["Shield", "Heroism"]]);
  });

  test("the GM calls a check for anything else, at any DC", async () => {
    const table = await (await holding()).play({
      type: "concentrate",
      target: "tam",
      dc: 15,
      rolls: { "concentration:tam": 4 },
    });
    expect(spells(table, "tam")).toEqual(["Shield"]);
  });

  test.each([{ type: "knockout", target: "tam" }, hurt("tam", 101)])(
    "falling unconscious ($type) loses the conscious spell without a check, and keeps the others",
    async (blow) => {
      const table = await (await holding()).play(blow);
      expect([events(table, "checked"), spells(table, "tam")]).toEqual([[], ["Shield"]]);
    },
  );
});
