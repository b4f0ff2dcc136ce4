import { describe, expect, test } from "vitest";
import { tableAfter } from "../support/table.js";
import {
  ada,
  borne,
  cast,
  fight,
  foe,
  hurt,
  lost,
  mira,
  next,
  outcome,
  set,
  spells,
  story,
  track,
  turns,
} from "./party.js";

const abc = [foe("a"), foe("b"), foe("c")];
const start = (initiative: object, fields = {}) => ({ type: "encounter.start", initiative, ...fields });
const join = (id: string, initiative: number) => ({ type: "encounter.join", id, initiative });
const leave = (id: string) => ({ type: "encounter.leave", id });
const ready = (by: string, against?: string[]) => ({ type: "ready", by, trigger: "when it moves a finger", against });
const oneRound = { type: "spell.define", spells: [{ name: "Heroism", duration: "1 round" }] };

/** Ends turns, and lists whose came next, each with its round. */
async function following(table: any, count: number) {
  const acted = [];
  while (acted.length < count) {
    await table.play(next);
    acted.push(`${table.view.encounter.turn}${table.view.encounter.round}`);
  }
  return acted.join(" ");
}

describe("T12: initiative and surprise", () => {
  test("a count is typed in, or a d20 plus the bonus", async () => {
    const rolls = { "initiative:a": 5, "initiative:b": 12 };
    const table = await tableAfter(foe("a", { initiative: 8 }), foe("b"), foe("c"), start({ c: 20 }, { rolls }));
    expect(table.view.encounter).toMatchObject({ order: ["c", "a", "b"], counts: { a: 13, b: 12, c: 20 } });
  });

  test("a tie goes to the higher bonus, then to a roll-off", async () => {
    const rolls = { "tiebreak:a": 3, "tiebreak:b": 17 };
    const table = await tableAfter(
      foe("a"),
      foe("b"),
      foe("c", { initiative: 1 }),
      start({ a: 9, b: 9, c: 9 }, { rolls }),
    );
    expect(table.view.encounter.order).toEqual(["c", "b", "a"]);
  });

  test("in a surprise round only the aware act, with one standard or move action; the surprised still tap once", async () => {
    const table = await tableAfter(mira(), ada(), set("ada", "pool", 0), {
      ...fight("ada", "mira"),
      surprised: ["ada"],
    });
    expect(table.view.encounter).toMatchObject({ round: 0, surprise: true, turn: "mira", actions: { full: false } });
    await table.play(cast("mira", "Light"));
    expect(await outcome(table, { type: "act", by: "mira", action: "move" })).toBe("no-action");
    expect(await following(table, 1)).toBe("ada1");
    expect(track(table, "ada")).toMatchObject({ pool: 6, tapped: 6 });
  });

  test.each([
    fight(),
    fight("a", "a"),
    { ...fight("a"), surprised: ["a"] },
    { ...fight("a"), surprised: ["b"] },
    { ...fight("a"), who: ["a"] },
  ])("an encounter that cannot be is refused (%#)", async (command) => {
    expect(await outcome(await tableAfter(...abc), command)).toBe("invalid");
  });
});

describe("T3: changing the order mid-round", () => {
  test("with the acting caster's count lowered and a foe added, nobody taps twice, acts twice or is skipped", async () => {
    const table = await tableAfter(
      mira(),
      ...abc,
      set("mira", "pool", 0),
      start({ a: 20, mira: 15, b: 10 }, { who: ["a", "mira", "b"] }),
      next,
    );
    await table.play(join("mira", 1), join("c", 5));
    expect(table.view.encounter).toMatchObject({ turn: "mira", order: ["a", "b", "c", "mira"] });
    expect(await following(table, 3)).toBe("b1 c1 a2");
    expect(track(table, "mira").pool).toBe(6);
    expect(await following(table, 3)).toBe("b2 c2 mira2");
  });

  test("a newcomer whose count has gone by waits for the next round", async () => {
    const table = await tableAfter(...abc, start({ a: 15, b: 10 }, { who: ["a", "b"] }), join("c", 20));
    expect(await following(table, 2)).toBe("b1 c2");
  });

  test("a new order keeps every turn still owed, and owes none twice", async () => {
    const table = await tableAfter(...abc, fight("a", "b", "c"), next, {
      type: "encounter.order",
      order: ["c", "b", "a"],
    });
    expect(await following(table, 3)).toBe("c1 c2 b2");
  });

  test.each([
    ["first", 0, "a", { turn: "b", round: 1 }],
    ["in the middle", 1, "b", { turn: "c", round: 1 }],
    ["last", 2, "c", { turn: "a", round: 2 }],
  ])("when the one acting is removed while %s, the right one follows", async (_, before, id, after) => {
    for (const type of ["character.remove", "encounter.leave"]) {
      const table = await tableAfter(...abc, fight("a", "b", "c"), ...turns(before), { type, id });
      expect(table.view.encounter).toMatchObject(after);
    }
  });

  test("when the only one is removed, the encounter is over", async () => {
    const table = await tableAfter(foe(), fight("ogre"), { type: "character.remove", id: "ogre" });
    expect(table.view).toMatchObject({ encounter: null, clock: 1 });
  });

  test("leaving and joining again brings no second turn or tap", async () => {
    const table = await tableAfter(
      mira(),
      foe(),
      set("mira", "pool", 0),
      fight("mira", "ogre"),
      leave("mira"),
      join("mira", 0),
    );
    expect(await following(table, 1)).toBe("ogre2");
    expect(track(table, "mira").pool).toBe(6);
  });
});

describe("T12: delay", () => {
  const delay = (by: string, after?: string) => ({ type: "delay", by, after });
  const resume = (by: string) => ({ type: "resume", by });

  test("a caster who comes back in after a foe taps once and stays there, and her spell ends on time", async () => {
    const table = await tableAfter(
      mira(),
      foe("a"),
      foe("b"),
      fight("mira", "a", "b"),
      cast("mira", "Haste"),
      ...turns(15),
    );
    await table.play(set("mira", "pool", 0), delay("mira"), resume("mira"));
    expect(await following(table, 1)).toBe("mira6");
    expect(track(table, "mira")).toMatchObject({ tapped: 6, pool: 0 });
    expect([await following(table, 1), spells(table, "mira")]).toEqual(["b6", ["Haste"]]);
    expect([await following(table, 1), spells(table, "mira")]).toEqual(["a7", []]);
    expect(await following(table, 1)).toBe("mira7");
  });

  test("nor does it gain time when the one who took its place leaves", async () => {
    const table = await tableAfter(mira(), ...abc, oneRound, fight("mira", "a", "b", "c"), cast("mira", "Heroism"));
    await table.play({ type: "encounter.order", order: ["a", "b", "mira", "c"] }, next, leave("a"));
    expect([await following(table, 2), spells(table, "mira")]).toEqual(["c1 b2", []]);
  });

  test("a delay that is never taken up banks its points, and the old place comes round again", async () => {
    const table = await tableAfter(mira(), foe(), set("mira", "pool", 0), fight("mira", "ogre"), delay("mira"));
    expect(await following(table, 1)).toBe("mira2");
    expect(track(table, "mira")).toMatchObject({ pool: 6, tapped: 6 });
  });

  test("a delay can run into the next round, where it is that round's turn", async () => {
    const table = await tableAfter(...abc, fight("a", "b", "c"), next, next, delay("c"), resume("c"));
    expect(await following(table, 3)).toBe("c2 b2 a3");
  });

  test("only one who has not acted may delay, though another has interrupted", async () => {
    const table = await tableAfter(...abc, fight("a", "b", "c"), ready("a"));
    expect(await outcome(table, delay("a"))).toBe("no-action");
    expect(await outcome(table, delay("b"))).toBe("not-your-turn");
    expect(await outcome(table, resume("b"))).toBe("wrong-time");
    await table.play(next, { type: "ready.act", by: "a" }, { type: "act", by: "a", action: "standard" }, next);
    expect(await outcome(table, delay("b", "a"))).toBe("invalid");
    expect(await outcome(table, delay("b", "c"))).toBe("ok");
  });
});

describe("T12: ready", () => {
  const strike = (by: string) => ({ type: "ready.act", by });

  test("a cast waits for an action readied against it, whose trigger is told; its turn then goes on with the same points", async () => {
    const table = await tableAfter(
      mira(6, { concentration: 20 }),
      foe(),
      fight("ogre", "mira"),
      ready("ogre", ["mira"]),
      next,
    );
    await table.play(cast("mira", "Magic Missile", { targets: ["ogre"], rolls: { damage: 4 } }));
    expect(await story(table)).toContain("ogre's readied action is set off: when it moves a finger");
    expect([table.view.encounter.acting, lost(table, "ogre")]).toEqual(["ogre", 0]);
    await table.play(hurt("mira", 3), next);
    expect(table.view.encounter).toMatchObject({
      acting: "mira",
      round: 1,
      readied: {},
      actions: { standard: false, move: true },
    });
    expect([lost(table, "ogre"), track(table, "mira").tapped]).toEqual([5, 3]);
  });

  test("the one who acts moves to just before the one it interrupted", async () => {
    const table = await tableAfter(...abc, fight("a", "b", "c"), ready("a"), next, next, strike("a"), next);
    expect(await following(table, 3)).toBe("b2 a2 c2");
  });

  test("an action taken in the next round is that round's turn", async () => {
    const table = await tableAfter(...abc, fight("a", "b", "c"), next, next, ready("c"), next, strike("c"), next);
    expect(await following(table, 3)).toBe("b2 c3 a3");
  });

  test("it is so even if the foe it strikes is taken off the table at once", async () => {
    const table = await tableAfter(...abc, fight("a", "b", "c"), next, next, ready("c"), next, strike("c"), {
      type: "character.remove",
      id: "a",
    });
    expect(table.view.encounter).toMatchObject({ turn: "b", order: ["c", "b"] });
    expect(await following(table, 1)).toBe("c3");
  });

  test("and even if the one who took it leaves the order and joins it again", async () => {
    const table = await tableAfter(
      ...abc,
      fight("a", "b", "c"),
      next,
      next,
      ready("c"),
      next,
      strike("c"),
      next,
      leave("c"),
      join("c", 0),
    );
    expect(await following(table, 2)).toBe("b2 a3");
  });

  test("a spell cast as a readied action lasts its whole time from the new place", async () => {
    const table = await tableAfter(
      mira(),
      foe("a"),
      foe("b"),
      oneRound,
      fight("mira", "a", "b"),
      ready("mira"),
      next,
      next,
    );
    await table.play(strike("mira"), cast("mira", "Heroism", { targets: ["a"] }), next);
    expect([await following(table, 1), borne(table, "a")]).toEqual(["a2", ["Heroism"]]);
    expect([await following(table, 1), borne(table, "a")]).toEqual(["mira2", []]);
  });

  test("a trigger can be let pass, and the action lapses when its own turn comes", async () => {
    const table = await tableAfter(
      mira(),
      foe(),
      fight("ogre", "mira"),
      ready("ogre", ["mira"]),
      next,
      cast("mira", "Shield"),
    );
    await table.play({ type: "ready.pass", by: "ogre" });
    expect([spells(table, "mira"), Object.keys(table.view.encounter.readied)]).toEqual([["Shield"], ["ogre"]]);
    await table.play(next, next);
    expect(await outcome(table, strike("ogre"))).toBe("wrong-time");
  });
});
