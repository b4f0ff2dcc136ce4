import { describe, expect, test } from "vitest";
import { newTable, tableAfter } from "../../support/table.js";
import {
  ada,
  cast,
  events,
  fen,
  fight,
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
  sum,
  track,
} from "../../table/party.js";

async function priceOf(sheet: any, spell: string, fields = {}) {
  const table = await tableAfter(sheet, cast(sheet.id, spell, fields));
  const [effect] = seen(table, sheet.id).effects;
  return { cost: track(table, sheet.id).usage, sustain: effect?.sustain, timed: effect?.endsAt !== undefined };
}

describe("M5: which spells a caster may use", () => {
  test.each([
    ["is not on the class list", mira(), "Cure Light Wounds"],
    ["is of a prohibited school", mira(6, {}, { prohibited: ["Evocation"] }), "Fireball"],
    ["is too high for the class level", sol(5), "Fireball"],
    ["needs a higher casting score", mira(6, { abilities: { int: 12 } }), "Fireball"],
    ["is not among the known spells", mira(6, { spells: ["Haste"] }), "Fireball"],
    ["is of a domain the cleric lacks", ada(6, {}, { domains: ["sun"] }), "Burning Hands"],
  ])("a spell that %s is refused, unless the GM forces it (T9)", async (_, sheet, spell) => {
    const table = await tableAfter(sheet);
    expect(await outcome(table, cast(sheet.id, spell))).toBe("spell-unavailable");
    await table.play(cast(sheet.id, spell, { force: true }));
    expect(track(table, sheet.id).usage).toBeGreaterThan(0);
  });

  test("a domain adds its spells, and the lower of two levels counts", async () => {
    expect(await priceOf(ada(6, {}, { domains: ["fire"] }), "Burning Hands")).toMatchObject({ cost: 3 });
    const book = { type: "spell.define", spells: [{ name: "Flame Strike", domains: { sun: 2 } }] };
    const table = await tableAfter(ada(9, {}, { domains: ["sun"] }), book, cast("ada", "Flame Strike"));
    expect(track(table, "ada").usage).toBe(6);
  });

  test("strain's own penalty does not put a spell out of reach", async () => {
    const table = await tableAfter(mira(6, { abilities: { int: 13 } }), set("mira", "strain", 3));
    expect(seen(table, "mira").abilities.int).toBe(11);
    expect(await outcome(table, cast("mira", "Fireball"))).toBe("ok");
  });

  test.each([
    sol(6, {}, { specialty: "Evocation" }),
    mira(6, {}, { domains: ["fire"] }),
    mira(6, {}, { specialty: "Evocation", prohibited: ["evocation"] }),
    ada(6, {}, { domains: ["fier"] }),
  ])("a sheet that does not fit its class is refused (%#)", async (sheet) => {
    expect(await outcome(await newTable(), sheet)).toBe("invalid");
  });
});

describe("M6: which spells are sustained", () => {
  test.each([
    ["can be dismissed", "Mage Armor"],
    ["changes a shape", "Polymorph"],
    ["fills an area", "Fog Cloud"],
    ["can be made permanent", "Gust of Wind"],
  ])("a spell that %s is, and has no duration", async (_, spell) => {
    const table = await tableAfter(mira(9), cast("mira", spell), { type: "wait", days: 400 });
    expect(spells(table, "mira")).toEqual([spell]);
    expect(track(table, "mira").sustain).toBeGreaterThan(0);
  });

  test.each([
    ["has targets and no (D)", "Haste"],
    ["is a burst that leaves with its creatures", "Sleep"],
    ["is of level 0", "Light"],
  ])("a lasting spell that %s is timed", async (_, spell) => {
    expect(await priceOf(mira(9), spell)).toMatchObject({ sustain: undefined, timed: true });
  });

  test.each(["Fireball", "Flesh to Stone", "Baleful Polymorph", "Transmute Rock to Mud"])(
    "%s has an area or changes a shape, but is instantaneous or permanent and so costs no sustain",
    async (spell) => {
      expect((await priceOf(mira(11), spell)).sustain ?? 0).toBe(0);
    },
  );

  test("a sustained spell lasts through rest and unconsciousness, but not death (T7)", async () => {
    const table = await tableAfter(mira(), cast("mira", "Mage Armor"), rest(8), hurt("mira", 105));
    expect(spells(table, "mira")).toEqual(["Mage Armor"]);
    await table.play(hurt("mira", 5));
    expect(spells(table, "mira")).toEqual([]);
  });
});

describe("M7 and M8: cost and sustain", () => {
  test.each([
    [0, 1, undefined],
    [1, 3, 0.5],
    [2, 6, 1],
    [3, 10, 1.5],
    [4, 15, 2],
    [5, 21, 2.5],
    [6, 28, 3],
    [7, 36, 4],
    [8, 45, 5],
    [9, 55, 6],
  ])("level %i costs %i, or half of that and a sustain of %s", async (level, cost, sustain) => {
    const spell = (name: string, duration: string) => ({
      name,
      duration,
      school: "Abjuration",
      levels: { wizard: level },
    });
    const book = { type: "spell.define", spells: [spell("Snap", "Instantaneous"), spell("Hum", "1 round/level (D)")] };
    const table = await tableAfter(mira(20), book, cast("mira", "Snap"));
    expect(track(table, "mira").usage).toBe(cost);
    await table.play(rest(8), cast("mira", "Hum"));
    expect(track(table, "mira").usage).toBe(Math.max(1, Math.floor(cost / 2)));
    expect(seen(table, "mira").effects[0].sustain).toBe(sustain);
  });

  test.each([
    ["1 round/level (D)", 6],
    ["Concentration (D)", 6],
    ["1 min./level (D)", 5],
    ["9 minutes (D)", 5],
    ["10 min./level (D)", 4.5],
    ["30 minutes (D)", 4.5],
    ["1 hour/level (D)", 4],
    ["24 hours (D)", 4],
    ["One day/level (D)", 3],
    ["Permanent (D)", 3],
  ])("a ninth-level spell that lasts %s sustains at %d", async (duration, sustain) => {
    const book = {
      type: "spell.define",
      spells: [{ name: "Hum", school: "Abjuration", levels: { wizard: 9 }, duration }],
    };
    const table = await tableAfter(mira(20), book, cast("mira", "Hum"));
    expect(seen(table, "mira").effects[0].sustain).toBe(sustain);
  });

  test("summoning and shape-changing spells get no discount for lasting long", async () => {
    expect((await priceOf(mira(9), "Polymorph")).sustain).toBe(2);
    expect((await priceOf(mira(9), "Alter Self")).sustain).toBe(1);
    expect((await priceOf(fen(17), "Elemental Swarm")).sustain).toBe(3);
  });

  test("no spell sustains under a half, and the total is rounded up", async () => {
    const table = await tableAfter(mira(), cast("mira", "Mage Armor"));
    expect([seen(table, "mira").effects[0].sustain, track(table, "mira").sustain]).toEqual([0.5, 1]);
    await table.play(cast("mira", "Shield"));
    expect(track(table, "mira").sustain).toBe(1);
    await table.play(cast("mira", "Invisibility"));
    expect(track(table, "mira")).toMatchObject({ sustain: 2, tap: 4 });
  });

  test("a specialist takes half the level, rounded up, off the school's spells, but pays at least 1", async () => {
    const evoker = mira(7, {}, { specialty: "Evocation" });
    expect((await priceOf(evoker, "Fireball")).cost).toBe(6);
    expect((await priceOf(evoker, "Magic Missile")).cost).toBe(1);
    expect((await priceOf(evoker, "Haste")).cost).toBe(10);
    expect((await priceOf(evoker, "Fire Shield")).cost).toBe(5);
  });

  test("a cleric activates sustained spells for nothing, and pays for the rest", async () => {
    expect(await priceOf(ada(), "Protection from Evil")).toMatchObject({ cost: 0, sustain: 0.5 });
    expect((await priceOf(ada(), "Bless")).cost).toBe(3);
  });

  test("a druid sustains summonings and changes of shape at half, and nothing else", async () => {
    expect((await priceOf(fen(17), "Summon Nature's Ally III")).sustain).toBe(0.75);
    expect((await priceOf(fen(17), "Shapechange")).sustain).toBe(3);
    expect((await priceOf(fen(17), "Summon Nature's Ally I")).sustain).toBe(0.5);
    expect((await priceOf(fen(17), "Wall of Fire")).sustain).toBe(2.5);
  });
});

describe("M9: the limit on sustain", () => {
  const summon = cast("ada", "Summon Monster I");

  test("total sustain may reach the base tap and not pass it", async () => {
    const table = await tableAfter(ada(1), summon, summon);
    expect(await outcome(table, { ...summon, force: true })).toBe("sustain-limit");
  });

  test("ending a spell is free, even on another's turn, and strain ends none", async () => {
    const table = await tableAfter(ada(1), foe(), summon, summon, set("ada", "strain", 9), fight("ogre", "ada"));
    expect(spells(table, "ada")).toHaveLength(2);
    await table.play({ type: "dismiss", by: "ada", effect: "e3" });
    expect(seen(table, "ada").effects).toMatchObject([{ id: "e4" }]);
  });

  test("casts that wait for dice cannot be piled up past it", async () => {
    const table = await tableAfter(ada(1), rules({ dice: "table" }), summon, { ...summon, defensively: true });
    expect(await outcome(table, { ...summon, defensively: true })).toBe("wrong-time");
  });
});

describe("M12: saves", () => {
  const fireball = (face: number) =>
    cast("mira", "Fireball", { targets: ["ogre"], rolls: { damage: 21, "save:ogre": face } });

  test.each([
    ["reaching 10 + level + casting bonus saves", 3, 15, 10],
    ["one less fails", 3, 14, 21],
    ["a natural 20 always saves", -30, 20, 10],
    ["a natural 1 always fails", 30, 1, 21],
  ])("%s", async (_, ref, face, damage) => {
    const table = await tableAfter(mira(), foe("ogre", { saves: { ref } }), fireball(face));
    expect(lost(table, "ogre")).toBe(damage);
  });

  test("a strained caster's spells are easier to resist", async () => {
    const table = await tableAfter(mira(), foe(), set("mira", "strain", 3), fireball(17));
    expect(sum(events(table, "checked")[0].dc)).toBe(17);
  });
});

describe("M13: Permanency", () => {
  const permanency = (effect?: string) => cast("mira", "Permanency", { effect });

  test("it takes a listed effect's sustain away and leaves no effect of its own", async () => {
    const table = await tableAfter(mira(10), cast("mira", "See Invisibility"), permanency("e2"));
    expect(seen(table, "mira").effects).toMatchObject([{ spell: "See Invisibility", permanent: true, sustain: 0 }]);
    expect(track(table, "mira").sustain).toBe(0);
    expect(await outcome(table, permanency("e2"))).toBe("invalid");
    await table.play(hurt("mira", 200));
    expect(spells(table, "mira")).toEqual(["See Invisibility"]);
  });

  test("it needs an effect that it lists, and the caster level that it asks", async () => {
    const table = await tableAfter(mira(9), cast("mira", "See Invisibility"), cast("mira", "Mage Armor"));
    expect(await outcome(table, permanency("e2"))).toBe("spell-unavailable");
    expect(await outcome(table, permanency("e3"))).toBe("spell-unavailable");
    expect(await outcome(table, permanency("e9"))).toBe("unknown-effect");
    expect(await outcome(table, permanency())).toBe("invalid");
  });

  test("some spells can be made permanent only on their caster", async () => {
    const table = await tableAfter(mira(11), foe(), cast("mira", "Darkvision", { targets: ["ogre"] }));
    expect(await outcome(table, permanency("e3"))).toBe("spell-unavailable");
  });
});
