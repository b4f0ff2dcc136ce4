import { describe, expect, test } from "vitest";
import { player, type TestTable, tableAfter } from "../support/table.js";
import {
  cast,
  edit,
  fight,
  foe,
  hang,
  hurt,
  lost,
  mira,
  next,
  outcome,
  rules,
  seen,
  spells,
  story,
  tam,
  wait,
} from "./party.js";

const realDice = rules({ dice: "table" });
const fireball = (damage = 20) => cast("mira", "Fireball", { targets: ["ogre"], rolls: { damage } });

/** Throws the first waiting check's die. */
function roll(table: TestTable, face: number) {
  const [{ id, roll }] = table.view.checks;
  return table.play({ type: "check.roll", check: id, rolls: { [roll]: face } });
}

describe("with real dice", () => {
  test("E1, E7: spell resistance and then the save wait, and the defences follow in order", async () => {
    const ogre = foe("ogre", { subtypes: ["cold"], defences: { spellResistance: 15, resist: { fire: 5 } } });
    const table = await tableAfter(realDice, mira(), ogre, fireball(35));
    expect(table.view.checks).toMatchObject([{ who: "mira", roll: "resistance:ogre", die: "plain", bonus: 6, dc: 15 }]);
    await roll(table, 9);
    expect(table.view.checks).toMatchObject([{ who: "ogre", die: "save", dc: 18 }]);
    expect(lost(await roll(table, 18), "ogre")).toBe(18);
    await table.play({ type: "undo" }, { type: "undo" });
    await roll(table, 8);
    expect([table.view.checks, lost(table, "ogre")]).toEqual([[], 0]);
  });

  test("E1: a ruling that adds a defence plays the waiting save again with it", async () => {
    const table = await roll(await tableAfter(realDice, mira(), foe(), fireball()), 18);
    expect(lost(table, "ogre")).toBe(10);
    await table.play({ type: "insert", before: 4, command: edit("ogre", { defences: { evasion: true } }) });
    expect(lost(await table.reopen(), "ogre")).toBe(0);
  });

  test("S12: an opposed test says that its die is multiplied", async () => {
    const table = await tableAfter(
      realDice,
      tam(),
      foe("ogre", { level: 13 }),
      cast("tam", "Fireball", { targets: ["ogre"], rolls: { power: 8, damage: 30 } }),
    );
    expect(table.view.checks).toMatchObject([{ die: "times", bonus: 13, dc: 96 }]);
    expect(lost(await roll(table, 8), "ogre")).toBe(15);
  });

  test("E5: the dying roll d% as each turn begins", async () => {
    const table = await tableAfter(realDice, mira(), foe(), fight("mira", "ogre"), hurt("ogre", 201), next);
    expect(table.view.checks).toMatchObject([{ roll: "stabilize:ogre", die: "percent", dc: 10 }]);
    await (await roll(table, 11)).play(next, next);
    await (await roll(table, 10)).play(next, next);
    expect([seen(table, "ogre"), table.view.checks]).toMatchObject([{ hp: -2, stable: true }, []]);
  });

  test("E6: a repeated save waits as its victim's turn begins, and a wait has the server roll it", async () => {
    const table = await tableAfter(
      realDice,
      mira(),
      foe(),
      fight("mira", "ogre"),
      cast("mira", "Hold Person", { targets: ["ogre"] }),
    );
    await (await roll(table, 1)).play(next);
    expect([seen(table, "ogre").conditions, table.view.checks.length]).toEqual([["paralyzed"], 1]);
    expect(spells(await roll(table, 20), "mira")).toEqual([]);
    await table.play({ type: "undo" }, { type: "encounter.end" }, wait(1));
    expect(table.view.checks).toEqual([]);
  });

  test("E4: a silenced caster is refused a verbal spell, until the silence is struck", async () => {
    const table = await tableAfter(mira(), hang("mira", "Gagged", { elements: [{ type: "forbid", what: "speech" }] }));
    expect(await outcome(table, cast("mira", "Shield"))).toBe("spell-unavailable");
    await table.play(
      cast("mira", "Shield", { metamagic: ["Silent"] }),
      { type: "strike", seq: 2 },
      cast("mira", "Mage Armor"),
    );
    expect(spells(table, "mira")).toEqual(["Shield", "Mage Armor"]);
  });

  test("E8: negative levels take from saves, caster level and hit points, kill at the level, and are undone", async () => {
    const drain = (amount: number) => hang("mira", "Drained", { elements: [{ type: "negativeLevels", amount }] });
    const table = await tableAfter(mira(), foe(), drain(2));
    expect(seen(table, "mira")).toMatchObject({
      negativeLevels: 2,
      maxHp: 90,
      saves: { will: -2 },
      magicka: { wizard: { maxPool: 30 } },
    });
    expect((await table.send(fireball(25))).message).toContain("4d6");
    expect(seen(await table.play(drain(4)), "mira").status).toBe("dead");
    expect(seen(await table.play({ type: "undo" }), "mira").status).toBe("up");
  });
});

describe("E6: offers", () => {
  const zone = (offered: string) => ({
    type: "spell.define",
    spells: [
      {
        name: "Embers",
        school: "Evocation",
        levels: { wizard: 1 },
        area: "A square",
        duration: "1 min./level",
        rules: { trigger: { offered, stages: [{ do: [{ type: "damage", amount: 2, energy: "fire" }] }] } },
      },
    ],
  });
  const start = (offered: string, sheet = {}) =>
    tableAfter(
      zone(offered),
      mira(6, sheet),
      foe(),
      foe("lurker", { visibility: "hidden" }),
      fight("mira", "ogre", "lurker"),
      cast("mira", "Embers"),
    );
  const offer = (...targets: string[]) => [{ by: "mira", effect: "e6", spell: "Embers", targets }];
  const trigger = (...targets: string[]) => ({ type: "trigger", by: "mira", effect: "e6", targets });

  test("come on the caster's later turns until they are taken, with those last struck that the seat knows", async () => {
    const table = await start("caster's turn");
    expect([table.view.offers, (await table.play(next)).view.offers]).toEqual([[], []]);
    expect((await table.play(next, next)).view.offers).toEqual(offer());
    expect((await table.play(trigger("ogre", "lurker"))).view.offers).toEqual([]);
    expect((await table.play(next, next, next)).view.offers).toEqual(offer("ogre", "lurker"));
    expect(table.viewFor(player("mira")).offers).toEqual(offer("ogre"));
    expect(JSON.stringify(table.sightFor(player("mira")))).not.toContain("lurker");
  });

  test("come in everyone's turn, but not to players in that of someone hidden", async () => {
    const table = await (await start("every turn")).play(next);
    expect(table.view.offers).toEqual(offer("ogre"));
    expect((await table.play(trigger("ogre"))).view.offers).toEqual([]);
    await table.play(next);
    expect([table.view.offers, table.viewFor(player("mira")).offers]).toEqual([offer("lurker"), []]);
  });

  test("are not used up by a trigger in another's turn of the same round", async () => {
    const table = await (await start("caster's turn")).play(
      next,
      next,
      { type: "encounter.order", order: ["ogre", "mira", "lurker"] },
      next,
    );
    expect(table.view.encounter).toMatchObject({ round: 2, turn: "ogre" });
    expect((await table.play(trigger("ogre"), next)).view.offers).toEqual(offer("ogre"));
  });

  test("of a masked caster are the GM's alone", async () => {
    const table = await (await start("every turn", { visibility: "masked" })).play(next);
    expect([table.view.offers, table.viewFor(player("ogre")).offers]).toEqual([offer("ogre"), []]);
  });
});

describe("a masked foe's defences", () => {
  const seat = player("mira");
  const guarded = [
    { defences: { spellResistance: 7 } },
    { defences: { resist: { fire: 10 }, evasion: true } },
    { defences: { immune: ["fire"] } },
    { defences: { regeneration: { amount: 5, unless: ["acid"] } } },
    { defences: { fastHealing: 3 } },
    { creatureType: "undead", abilities: { con: null } },
  ];
  const facing = (sheet: object) =>
    tableAfter(realDice, mira(), foe("ogre", { visibility: "masked", ...sheet }), fight("mira", "ogre"));

  async function allThatIsLearnt(sheet: object) {
    const table = await facing(sheet);
    const learnt: unknown[] = [];
    for (const spell of ["Fireball", "Hold Person", "Ray of Frost"]) {
      const aimed = cast("mira", spell, { targets: ["ogre"] });
      learnt.push(await table.ask({ type: "preview", command: aimed }, seat));
      learnt.push(
        await table.send(
          { ...aimed, rolls: { damage: 999, power: 1, amount: 999, "resistance:ogre": 99 }, targets: ["ogre", "ogre"] },
          seat,
        ),
      );
    }
    learnt.push(await table.send(fireball(999), seat));
    learnt.push(
      await table.send({ ...fireball(), rolls: { damage: 20, "resistance:ogre": 99 } }, seat),
      table.viewFor(seat),
    );
    await (await roll(table, 2)).play(next);
    const { entries } = await table.ask({ type: "log" }, seat);
    // Once the spell has landed, anyone can see whether it left a wound.
    const view = table.viewFor(seat);
    const characters = { ...view.characters, ogre: { ...view.characters.ogre, looks: undefined } };
    return [...learnt, entries.map(({ text, lines }) => ({ text, lines })), { ...view, characters }];
  }

  test.each(guarded)("%j shows in no preview, refusal, waiting check or entry", async (sheet) => {
    expect(await allThatIsLearnt(sheet)).toEqual(await allThatIsLearnt({}));
  });

  test("a total is refused alike whether or not its dice would be thrown", async () => {
    const refusals = [];
    for (const sheet of [{}, { defences: { immune: ["magic"] } }])
      refusals.push(await (await facing(sheet)).send(fireball(999), seat));
    expect(refusals).toEqual([expect.objectContaining({ code: "invalid" }), refusals[0]]);
  });

  test("a spell that its resistance stops is only said to do nothing", async () => {
    const table = await facing({ defences: { spellResistance: 40 } });
    await table.send(fireball(), seat);
    expect(await story(table)).toContain("spell resistance");
    expect(await story(table, seat)).toBe("Mira casts Fireball on ogre. ogre is unaffected.");
  });
});
