import { describe, expect, test } from "vitest";
import { player, spectator, tableAfter } from "../support/table.js";
import {
  ada,
  borne,
  cast,
  events,
  fen,
  fight,
  foe,
  hang,
  hurt,
  mira,
  next,
  outcome,
  seen,
  spells,
  story,
  sum,
  track,
  wait,
} from "./party.js";

const on = (by: string, spell: string, fields = {}) => cast(by, spell, { targets: ["ogre"], ...fields });
const modifier = (name: string, to: string, amount: number, type?: string) =>
  hang("ogre", name, { modifiers: [{ to, amount, type }] });

describe("T10: modifiers", () => {
  test.each(["str", "dex"])("a bonus for being alert is lost at %s 0, as under any paralysis", async (ability) => {
    const alert = (to: string) => ({ type: "modify", to, amount: 2, alert: true });
    const quick = hang("ogre", "Quick", { elements: [alert("will"), alert(ability)] });
    const table = await tableAfter(foe("ogre", { saves: { will: 5 } }), quick);
    expect(seen(table, "ogre").saves.will).toBe(7);
    await table.play({ type: "ability.damage", target: "ogre", ability, amount: 12 });
    expect(seen(table, "ogre")).toMatchObject({ abilities: { [ability]: 0 }, saves: { will: 5 } });
  });

  test("a spell shows on its target, changes its numbers, and takes that back as it ends", async () => {
    const table = await tableAfter(ada(), foe("ogre", { saves: { will: 5 } }), on("ada", "Owl's Wisdom"));
    expect(seen(table, "ogre")).toMatchObject({
      abilities: { wis: 14 },
      saves: { will: 7 },
      affectedBy: [{ name: "Owl's Wisdom", by: "ada" }],
    });
    await table.play(wait(60));
    expect(seen(table, "ogre")).toMatchObject({ abilities: { wis: 10 }, saves: { will: 5 }, affectedBy: [] });
  });

  test("bonuses of one type overlap; those of different types add up", async () => {
    const table = await tableAfter(
      ada(),
      mira(),
      foe(),
      on("ada", "Bull's Strength"),
      modifier("Belt", "str", 2, "enhancement"),
      on("mira", "Enlarge Person"),
    );
    expect(seen(table, "ogre").abilities).toMatchObject({ str: 16, dex: 8 });
    await table.play({ type: "effect.end", effect: "e4" });
    expect(seen(table, "ogre").abilities.str).toBe(14);
  });

  test.each([undefined, "dodge", "circumstance"])(
    "%s modifiers add up unless they come from the same source",
    async (type) => {
      const table = await tableAfter(
        foe(),
        modifier("Cover", "ref", 2, type),
        modifier("Cover", "ref", 1, type),
        modifier("Luck", "ref", 1, type),
      );
      expect(seen(table, "ogre").saves.ref).toBe(3);
    },
  );

  test("a condition's modifier to all saves and its modifier to one both count", async () => {
    const table = await tableAfter(
      foe(),
      hang("ogre", "Dread", {
        modifiers: [
          { to: "saves", amount: -1 },
          { to: "will", amount: -2 },
        ],
      }),
    );
    expect(seen(table, "ogre").saves).toEqual({ fort: -1, ref: -1, will: -3 });
  });

  test("penalties leave a score at least 1", async () => {
    expect(seen(await tableAfter(foe(), modifier("Curse", "int", -30)), "ogre")).toMatchObject({
      status: "up",
      abilities: { int: 1 },
    });
  });

  test("hit points that came with Con go with it, and that can fell their bearer", async () => {
    const table = await tableAfter(
      { type: "table.rules", rules: { dying: "still" } },
      ada(),
      foe("ogre", { level: 4, hp: 30 }),
      on("ada", "Bear's Endurance"),
      hurt("ogre", 35),
    );
    expect(seen(table, "ogre")).toMatchObject({ hp: 3, maxHp: 38 });
    await table.play(wait(60));
    expect(seen(table, "ogre")).toMatchObject({ hp: -5, status: "unconscious" });
  });

  test("tolerance and save DCs follow a raised casting score", async () => {
    const table = await tableAfter(
      mira(),
      foe(),
      cast("mira", "Fox's Cunning", { targets: ["mira"] }),
      on("mira", "Fireball"),
    );
    expect([track(table, "mira").tolerance, sum(events(table, "checked")[0].dc)]).toEqual([19, 20]);
  });

  test("temporary hit points go first, overlap within a source, and are not healed", async () => {
    const aid = (buff: number) => on("ada", "Aid", { rolls: { buff } });
    const table = await tableAfter(ada(), foe(), aid(2), aid(4), hang("ogre", "Vigour", { tempHp: 5 }));
    expect(seen(table, "ogre").tempHp).toBe(15);
    await table.play(hurt("ogre", 17), { type: "heal", target: "ogre", amount: 1 });
    expect(seen(table, "ogre")).toMatchObject({ tempHp: 0, hp: 199 });
  });

  test("a save keeps a spell off; one that holds nobody ends; the willing make none", async () => {
    const slow = (fields: object) => cast("mira", "Slow", { targets: ["ogre", "imp"], ...fields });
    const table = await tableAfter(mira(), foe(), foe("imp"), slow({ rolls: { "save:ogre": 20, "save:imp": 20 } }));
    expect(spells(table, "mira")).toEqual([]);
    await table.play(slow({ willing: ["imp"], rolls: { "save:ogre": 20 } }));
    expect([borne(table, "ogre"), borne(table, "imp"), events(table, "checked").length]).toEqual([[], ["Slow"], 1]);
  });

  test("a spell that offers a choice applies nothing until it is made", async () => {
    const curse = (fields = {}) => on("ada", "Bestow Curse", { rolls: { "save:ogre": 1 }, ...fields });
    const table = await tableAfter(ada(), foe(), curse());
    expect([events(table, "left-to-gm").length, seen(table, "ogre").abilities.str]).toEqual([1, 10]);
    await table.play(curse({ variant: "STR" }));
    expect(seen(table, "ogre").abilities.str).toBe(4);
  });

  test("a personal spell needs no target", async () => {
    expect(borne(await tableAfter(mira(), cast("mira", "Shield")), "mira")).toEqual(["Shield"]);
  });

  test("a secret condition changes the numbers, and players do not learn its name", async () => {
    const table = await tableAfter(foe(), { ...modifier("Mummy rot", "cha", -4), secret: true });
    expect(table.viewFor(player("ogre")).characters.ogre.abilities.cha).toBe(6);
    expect(JSON.stringify([table.sightFor(player("ogre")), await story(table, spectator)])).not.toContain("Mummy");
  });
});

describe("T8: summons", () => {
  const wolves = cast("fen", "Summon Nature's Ally II", { summons: [{ name: "Wolf", hp: 13, count: 2 }] });
  const bite = { type: "act", by: "e4-1", action: "full" };
  const pack = () => tableAfter(fen(), foe(), fight("fen", "ogre"), wolves);
  const present = (table: any) => Object.keys(table.view.characters);

  test("the caster's player controls them, on the caster's turn, with actions of their own", async () => {
    const table = await pack();
    expect(seen(table, "e4-2")).toMatchObject({ name: "Wolf 2", hp: 13, summoner: "fen" });
    expect(await outcome(table, bite, player("ogre"))).toBe("forbidden");
    expect(await outcome(table, bite, player("fen"))).toBe("ok");
    expect(await outcome(table, bite)).toBe("no-action");
    await table.play(next);
    expect(await outcome(table, bite)).toBe("not-your-turn");
    expect(await outcome(table, { type: "encounter.join", id: "e4-1" })).toBe("invalid");
  });

  test.each([{ type: "dismiss", by: "fen", effect: "e4" }, hurt("fen", 110), { type: "counter" }])(
    "they vanish with the spell ($type)",
    async (command) => {
      expect(present(await (await pack()).play(command))).toEqual(["fen", "ogre"]);
    },
  );

  test("they are finished at 0 hit points, and dispelled one by one", async () => {
    const table = await (await pack()).play(hurt("e4-1", 13), mira());
    expect(seen(table, "e4-1").status).toBe("dead");
    await table.play(cast("mira", "Dispel Magic", { force: true, targets: ["e4-2"], rolls: { "dispel:e4": 20 } }));
    expect(present(table)).toEqual(["fen", "ogre", "e4-1", "mira"]);
  });

  test("only a spell that summons may name creatures", async () => {
    expect(await outcome(await tableAfter(fen()), { ...wolves, spell: "Barkskin" })).toBe("invalid");
  });
});
