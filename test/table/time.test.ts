import { describe, expect, test } from "vitest";
import { player, tableAfter } from "../support/table.js";
import {
  ada,
  borne,
  cast,
  events,
  fight,
  foe,
  hang,
  hurt,
  mira,
  next,
  outcome,
  rest,
  seen,
  set,
  spells,
  tam,
  track,
  turns,
  wait,
} from "./party.js";

const act = (by: string, action: string) => ({ type: "act", by, action });

describe("T2 and T3: the clock and encounters", () => {
  test("a minute is 10 rounds and an hour 600, and a year is as few events as a round", async () => {
    const table = await tableAfter(mira(), { type: "wait", rounds: 1, minutes: 1, hours: 0.7 });
    expect(table.view.clock).toBe(431);
    await table.play(set("mira", "pool", 0), { type: "wait", days: 365 });
    expect(table.entry(4).events.map(({ type }: any) => type)).toEqual(["banked", "time.passed"]);
  });

  test("the clock gains 1 when the order wraps and when the encounter ends, not when it starts", async () => {
    const table = await tableAfter(mira(), foe(), fight("mira", "ogre"), next);
    expect(table.view).toMatchObject({ clock: 0, encounter: { round: 1, turn: "ogre" } });
    await table.play(next);
    expect(table.view).toMatchObject({ clock: 1, encounter: { round: 2, turn: "mira" } });
    await table.play({ type: "encounter.end" });
    expect([table.view.clock, table.view.encounter, track(table, "mira").tapped]).toEqual([2, null, 0]);
  });

  test("a bystander's pool refills round by round", async () => {
    const table = await tableAfter(mira(), foe(), set("mira", "pool", 0), fight("ogre"), next, next);
    expect(track(table, "mira").pool).toBe(12);
  });

  test("some commands need an encounter and some need none", async () => {
    const table = await tableAfter(foe());
    for (const command of [next, { type: "encounter.end" }, { type: "delay", by: "ogre" }])
      expect(await outcome(table, command)).toBe("wrong-time");
    await table.play(fight("ogre"));
    for (const command of [wait(1), rest(1), fight("ogre")]) expect(await outcome(table, command)).toBe("wrong-time");
  });
});

describe("T4: actions", () => {
  test.each([
    [["standard", "move", "swift"], "ok"],
    [["move", "move"], "ok"],
    [["full", "swift"], "ok"],
    [["move", "move", "standard"], "no-action"],
    [["standard", "standard"], "no-action"],
    [["move", "full"], "no-action"],
    [["swift", "swift"], "no-action"],
  ])("%j in one turn: %s", async (actions, last) => {
    const table = await tableAfter(foe(), fight("ogre"), ...actions.slice(0, -1).map((action) => act("ogre", action)));
    expect(await outcome(table, act("ogre", actions.at(-1)!))).toBe(last);
  });

  test("a casting time of 1 round takes the whole turn and works at once", async () => {
    const table = await tableAfter(mira(), fight("mira"), cast("mira", "Summon Monster I"));
    expect([spells(table, "mira"), table.view.encounter.actions.move]).toEqual([["Summon Monster I"], false]);
  });

  test("only Feather Fall is cast out of turn, and it spends the next turn's swift action", async () => {
    const table = await tableAfter(mira(9), foe(), fight("ogre", "mira"));
    expect(await outcome(table, cast("mira", "Shield", { metamagic: ["Quicken"] }))).toBe("not-your-turn");
    await table.play(cast("mira", "Feather Fall"));
    expect(await outcome(table, cast("mira", "Feather Fall"))).toBe("no-action");
    await table.play(next);
    expect(table.view.encounter.actions).toMatchObject({ swift: false, full: true });
    await table.play(next, next);
    expect(table.view.encounter.actions.swift).toBe(true);
  });

  test("T9: force skips turn, action and casting time, and never the cost", async () => {
    const table = await tableAfter(mira(), foe(), fight("mira", "ogre"));
    expect(await outcome(table, cast("mira", "Identify"))).toBe("wrong-time");
    const forced = (spell: string) => cast("mira", spell, { force: true });
    await table.play(forced("Identify"), forced("Fireball"), next, forced("Fireball"), forced("Fireball"));
    expect(await outcome(table, forced("Fireball"))).toBe("not-enough-magicka");
    expect(await outcome(table, forced("Light"), player("mira"))).toBe("forbidden");
  });
});

describe("T5: outside an encounter", () => {
  test("a cast is a round in which everyone taps, and the spell starts after it", async () => {
    const table = await tableAfter(mira(), ada(), set("ada", "pool", 0), cast("mira", "Haste"));
    expect([table.view.clock, track(table, "mira").pool, track(table, "ada").pool]).toEqual([1, 26, 6]);
    expect(seen(table, "mira").effects[0].endsAt).toBe(7);
  });

  test("a long casting time passes first, and its tapping can pay for the spell", async () => {
    const table = await tableAfter(mira(), set("mira", "pool", 0), cast("mira", "Phantom Steed"));
    expect(table.view.clock).toBe(100);
  });

  test("a refused cast lets no time pass, and nothing but casts, overtaps, waits and rests takes any", async () => {
    const table = await tableAfter(mira(), tam(), cast("tam", "Fly", { hold: "conscious" }));
    expect(await outcome(table, cast("tam", "Identify"))).toBe("concentrating");
    await table.play(
      { type: "shift", by: "tam", effect: "e3", to: "subconscious" },
      { type: "dismiss", by: "tam", effect: "e3" },
      hurt("mira", 1),
      act("mira", "full"),
    );
    expect(table.view.clock).toBe(1);
  });
});

describe("T6: durations", () => {
  test("three rounds from round 1 run out in round 4 at the caster's place, not the ally's", async () => {
    const book = { type: "spell.define", spells: [{ name: "Heroism", duration: "3 rounds" }] };
    const table = await tableAfter(
      mira(),
      foe("ally"),
      book,
      fight("ally", "mira"),
      next,
      cast("mira", "Heroism", { targets: ["ally"] }),
      ...turns(5),
    );
    expect([table.view.encounter, borne(table, "ally")]).toMatchObject([{ round: 4, turn: "ally" }, ["Heroism"]]);
    await table.play(next);
    expect(borne(table, "ally")).toEqual([]);
  });

  test("if its caster is not in the order it ends as the round begins", async () => {
    const table = await tableAfter(
      mira(),
      foe(),
      foe("imp"),
      cast("mira", "True Strike"),
      cast("mira", "Haste"),
      wait(5),
      fight("ogre", "imp"),
      next,
    );
    expect(spells(table, "mira")).toContain("Haste");
    await table.play(next);
    expect(spells(table, "mira")).not.toContain("Haste");
  });

  test("an hour after a fight the timed spells have ended in order, and the sustained still lower the tap", async () => {
    const casts = ["Heroism", "Fly", "Mage Armor", "Haste"].flatMap((spell) => [cast("mira", spell), next]);
    const table = await tableAfter(
      mira(5),
      fight("mira"),
      ...casts,
      { type: "encounter.end" },
      { type: "wait", hours: 1 },
    );
    expect(events(table, "effect.ended").map(({ spell }) => spell)).toEqual(["Haste", "Fly", "Heroism"]);
    expect(spells(table, "mira")).toEqual(["Mage Armor"]);
    expect(track(table, "mira")).toMatchObject({ sustain: 1, strain: 2, tap: 2 });
  });

  test.each(["Arcane Lock", "Silent Image"])(
    "%s has no fixed length, and stays until someone ends it",
    async (spell) => {
      const table = await tableAfter(mira(), cast("mira", spell), { type: "wait", days: 1000 });
      expect(spells(table, "mira")).toEqual([spell]);
      await table.play({ type: "effect.end", effect: "e2" });
      expect(spells(table, "mira")).toEqual([]);
    },
  );

  test("a timed condition ends at the place in the order where it was hung", async () => {
    const table = await tableAfter(
      foe("a"),
      foe("b"),
      fight("a", "b"),
      next,
      hang("a", "Stunned", { rounds: 1 }),
      next,
    );
    expect(borne(table, "a")).toEqual(["Stunned"]);
    await table.play(next);
    expect(borne(table, "a")).toEqual([]);
    await table.play(next);
    expect(table.state.encounter?.pins).toEqual({});
  });
});
