import { describe, expect, test } from "vitest";
import { allSpells } from "../../../shared/engine.js";
import { newTable, tableAfter } from "../../support/table.js";
import { cast, edit, outcome, rest, seen, tam } from "../../table/party.js";

const held = (spell: string) => cast("tam", spell, { hold: "subconscious" });
const define = (name: string, mindspace: object) => ({ type: "spell.define", spells: [{ name, mindspace }] });

describe("S4: one pool of spells", () => {
  test.each([
    ["the wizard's level", "Hold Person", 3],
    ["else the cleric's", "Neutralize Poison", 4],
    ["else the druid's", "Barkskin", 2],
    ["else the lowest", "Holy Sword", 4],
    ["but Animate Dead is first level, and sustained", "Animate Dead", 1],
  ])("a spell has %s", async (_, spell, used) => {
    expect(seen(await tableAfter(tam(), held(spell)), "tam").mindspace.used).toBe(used);
  });

  test("a first-level Scholar raises a minion, which lasts as long as it is given room", async () => {
    const raise = { ...held("Animate Dead"), summons: [{ name: "Skeleton", hp: 6, undead: true }] };
    const table = await tableAfter(tam(1), raise, rest(8));
    expect(seen(table, "e2-1")).toMatchObject({ name: "Skeleton", summoner: "tam" });
    await table.play({ type: "dismiss", by: "tam", effect: "e2" });
    expect(Object.keys(table.view.characters)).toEqual(["tam"]);
  });

  test("47 spells are out of the game", async () => {
    const table = await tableAfter(tam(20, { abilities: { int: 30 } }));
    const excluded = allSpells({})
      .filter(({ mindspace }) => mindspace.excluded)
      .map(({ name }) => name);
    expect(excluded).toHaveLength(47);
    expect(excluded).toEqual(
      expect.arrayContaining(["Blasphemy", "Teleport", "Bull's Strength, Mass", "Zone of Truth"]),
    );
    for (const spell of excluded) expect(await outcome(table, held(spell))).toBe("spell-unavailable");
  });

  test("the GM can bring a spell back, put one out, or give it another level", async () => {
    const table = await tableAfter(tam(1), define("Tongues", { excluded: false }), define("Fly", { excluded: true }));
    expect(await outcome(table, cast("tam", "Cone of Cold"))).toBe("not-enough-mindspace");
    expect(await outcome(table, held("Fly"))).toBe("spell-unavailable");
    await table.play(define("Cone of Cold", { level: 2 }), cast("tam", "Cone of Cold"), held("Tongues"));
  });
});

describe("S5: known spells", () => {
  test("there is no limit to how often a spell is cast", async () => {
    const table = await tableAfter(tam());
    const before = seen(table, "tam");
    await table.play(...Array(50).fill(cast("tam", "Fireball")));
    expect(seen(table, "tam")).toEqual(before);
  });

  test("a list holds as many spells as a sorcerer knows, and nothing else is cast", async () => {
    const known = ["Fireball", "Bless", "Entangle", "Light", "Shield", "Sleep"];
    const table = await tableAfter(tam(1, { spells: known }));
    expect(await outcome(table, held("Haste"))).toBe("spell-unavailable");
    expect(await outcome(table, edit("tam", { spells: [...known, "Haste"] }))).toBe("invalid");
  });

  test("the Scholar draws on every Discipline; a class the GM builds, on those chosen", async () => {
    const pyromancer = {
      type: "class.define",
      class: { id: "pyromancer", system: "mindspace", disciplines: ["fire"] },
    };
    const table = await tableAfter(pyromancer, tam(), tam(6, { id: "ash" }, { class: "pyromancer" }));
    await table.play(held("Charm Person"), cast("tam", "Fireball"), cast("ash", "Fireball"));
    expect((await table.send({ ...held("Charm Person"), by: "ash" })).message).toContain("Charm Discipline");
  });

  test("schools and domains have no place on a Mindspace sheet", async () => {
    expect(await outcome(await newTable(), tam(6, {}, { specialty: "Evocation" }))).toBe("invalid");
  });
});
