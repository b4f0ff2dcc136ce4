import { describe, expect, test } from "vitest";
import type { TestTable } from "../support/table.js";
import { borne, fight, hang, lost, mira, outcome, seen, turns, wait } from "../table/party.js";
import { hits, meeting, statBlock, uses } from "./meeting.js";

const fails = { "save:hero": 1 };
const saves = { "save:hero": 20 };
const day = 14_400;
const hero = (table: TestTable) => seen(table, "hero");
const onItself = (power: string) => ({ ...uses(power), targets: ["it"] });
const touches = (attack: string, rolls: object) => ({ ...hits(attack, { attack: 15, ...rolls }), damage: undefined });
const innately = (spell: string) => ({ type: "cast", by: "it", spell, from: "innate", targets: ["hero"] });

test.each([
  ["Earth Elemental, Elder", 22, [27, 27]],
  ["Storm Giant", 27, [14, 9, 4]],
  ["Werewolf Lord, Dire Wolf Form", 19, [25]],
  ["Werewolf Lord, Human Form", 26, [17, 12, 7]],
  ["Formian Queen", 23, undefined],
])("%s has Armor Class %i, and a last attack at %j", async (name, normal, bonuses) => {
  const { armorClass, attacks } = seen(await meeting(name), "it");
  expect([armorClass.normal, attacks?.at(-1)?.bonuses]).toEqual([normal, bonuses]);
});

describe("E and F", () => {
  test.each([
    [16, 9],
    [17, 1],
  ])("a save of %i against a large fire elemental's slam costs %i in all", async (save, total) => {
    const table = await meeting(
      "Fire Elemental, Large",
      {},
      hits("Slam", { "save:hero": save, ...(save < 17 && { amount: 2 }) }),
    );
    for (let round = 0; round < 4; round++) await table.play({ ...wait(1), rolls: { damage: 4 } });
    expect(lost(table, "hero")).toBe(total);
  });

  test("a whirlwind carries off one who fails the second save", async () => {
    const table = await meeting("Air Elemental, Large", {}, uses("Whirlwind", { ...fails, "save:hero#2": 1 }));
    expect(hero(table).abilities.dex).toBe(6);
    expect(hero(await table.play(wait(4))).abilities.dex).toBe(10);
  });

  test("a drow's bolt fells even an elf, for hours if the second save fails too", async () => {
    const table = await meeting("Drow, 1st-Level Warrior", { subtypes: ["elf"] }, hits("Hand crossbow", fails));
    expect(hero(table).status).toBe("unconscious");
    await table.play({ ...wait(10), rolls: fails }, wait(600));
    expect(hero(table).status).toBe("unconscious");
  });

  test("a frost worm's breath allows no save to one whom its trill holds", async () => {
    const blast = uses("Breath weapon", { ...saves, damage: 50 });
    expect(lost(await meeting("Frost Worm", {}, blast), "hero")).toBe(25);
    const table = await meeting("Frost Worm", {}, uses("Trill", fails), uses("Breath weapon", { damage: 50 }));
    expect([lost(table, "hero"), await outcome(table, blast)]).toEqual([50, "wrong-time"]);
  });

  test.each([
    ["medium", true],
    ["large", false],
  ])("an ettercap's web holds a %s foe: %s", async (size, held) => {
    const table = await meeting("Ettercap", { size }, touches("Web", {}));
    expect(hero(table).conditions.includes("entangled")).toBe(held);
  });
});

describe("G", () => {
  test.each([
    ["Ghoul", [], true],
    ["Ghoul", ["elf"], false],
    ["Ghast", ["elf"], true],
  ])("a %s's claw paralyzes one of the subtypes %j: %s", async (name, subtypes, held) => {
    const table = await meeting(name, { subtypes, saves: { fort: -100 } }, hits("Claw", held ? fails : {}));
    expect(hero(table).conditions.includes("paralyzed")).toBe(held);
  });

  test.each([
    ["CE", 5, 17, "dead"],
    ["CE", 5, 18, "panicked"],
    ["CE", 6, 17, "panicked"],
    ["LG", 1, 17, "panicked"],
    ["LG", 1, 18, "shaken"],
  ])("a ghaele's gaze leaves a %s of %i Hit Dice who rolls %i %s", async (alignment, level, save, left) => {
    const table = await meeting("Ghaele", { alignment, level }, uses("Gaze", { "save:hero": save }));
    expect([hero(table).status, ...hero(table).conditions]).toContain(left);
  });

  test("an efreeti changes sizes twice a day, whichever way", async () => {
    const table = await meeting("Efreeti", {}, onItself("Enlarge"), uses("Reduce", fails));
    expect([seen(table, "it").abilities.str, hero(table).abilities.str]).toEqual([25, 8]);
    expect(await outcome(table, onItself("Enlarge"))).toBe("spell-unavailable");
  });

  test("a clay golem hastes itself for three rounds, and Magic Missile does nothing to it", async () => {
    const missile = { type: "cast", by: "mira", spell: "Magic Missile", targets: ["it"] };
    const table = await meeting("Clay Golem", {}, mira(), missile, onItself("Haste"));
    expect([lost(table, "it"), seen(table, "it").armorClass.normal]).toEqual([0, 23]);
    expect(seen(await table.play(wait(3)), "it").armorClass.normal).toBe(22);
  });

  test("a gargoyle's claws count as magic", async () => {
    const defences = { damageReduction: { amount: 10, unless: "magic" } };
    expect(lost(await meeting("Gargoyle", { defences }, hits("Claw")), "hero")).toBe(1);
  });
});

describe("H and I", () => {
  test("a sea hag's evil eye kills only one who fails both saves", async () => {
    const stared = async (rolls: object) => hero(await meeting("Sea Hag", {}, uses("Evil eye", rolls)));
    expect(await stared(saves)).toMatchObject({ status: "up", conditions: [] });
    expect((await stared({ ...fails, "save:hero#2": 13 })).conditions).toContain("dazed");
    expect((await stared({ ...fails, "save:hero#2": 12 })).status).toBe("dead");
  });

  test("a pyrohydra is a hydra of fire, two steps harder, with a jet for each head", async () => {
    expect(statBlock("Seven-Headed Pyrohydra")).toMatchObject({ cr: 8, hp: 77, subtypes: ["fire"] });
    const jets = uses("Breath weapon", { "save:hero": 18, damage: 126 });
    expect(lost(await meeting("Seven-Headed Pyrohydra", {}, jets), "hero")).toBe(63);
  });

  test("a kolyarut keeps what its touch takes, and its ray takes levels for 13 hours", async () => {
    const table = await meeting("Kolyarut", {}, touches("Vampiric touch", { damage: 20 }));
    expect([lost(table, "hero"), seen(table, "it").tempHp]).toEqual([20, 20]);
    await table.play(touches("Enervation ray", { amount: 3 }), wait(13 * 600 - 1));
    expect(hero(table).saves.will).toBe(-3);
    expect(hero(await table.play(wait(1))).saves.will).toBe(0);
  });

  test("a kolyarut's quickened Suggestion leaves it its standard action", async () => {
    const table = await meeting("Kolyarut", {}, fight("it", "hero"), innately("Suggestion"));
    expect(await outcome(table, innately("Hold Person"))).toBe("ok");
  });

  test("a howler's quill stays in one who fails", async () => {
    const table = await meeting("Howler", {}, hits("Quill", fails), wait(day));
    expect(hero(table).saves.will).toBe(-1);
  });

  test("an invisible stalker stays unseen as it strikes", async () => {
    expect(seen(await meeting("Invisible Stalker", {}, hits("Slam")), "it").conditions).toContain("invisible");
  });
});

describe("K and L", () => {
  test.each([
    ["humanoid", { "save:hero": 14 }, 1],
    ["humanoid", { "save:hero": 15 }, 0],
    ["fey", {}, 0],
  ])("a werewolf's bite leaves a %s who rolls %j with %i curses", async (creatureType, rolls, curses) => {
    const table = await meeting("Werewolf, Wolf Form", { creatureType }, hits("Bite", rolls));
    expect(borne(table, "hero")).toHaveLength(curses);
  });

  test("a wererat's curse and fever each have their own DC", async () => {
    const bite = hits("Bite", { "save:hero": 14, "save:hero#2": 12 });
    const table = await meeting("Wererat, Dire Rat Form", {}, bite, wait(4 * day));
    expect([borne(table, "hero").length, hero(table).abilities.dex]).toEqual([1, 10]);
  });

  test("a lamia drains Wisdom and gains nothing", async () => {
    const table = await meeting("Lamia", {}, touches("Touch", { amount: 3 }));
    expect([hero(table).abilities.wis, seen(table, "it").tempHp]).toEqual([7, 0]);
  });

  test.each([
    ["NE", true],
    ["NG", false],
  ])("a leonal's roar hurts a %s, and paralyzes it: %s", async (alignment, held) => {
    const table = await meeting("Leonal", { alignment }, uses("Roar", { ...fails, damage: 7 }));
    expect([lost(table, "hero"), hero(table).conditions.includes("paralyzed")]).toEqual([7, held]);
  });
});

describe("M and N", () => {
  test("mummy rot sets in after a minute, and two saves in a row do not end it", async () => {
    const table = await meeting("Mummy", { abilities: { con: 30, cha: 30 } }, hits("Slam", fails), wait(9));
    expect(hero(table).abilities.cha).toBe(30);
    expect(hero(await table.play(wait(1))).abilities.cha).toBeLessThan(30);
    await table.play({ ...wait(day), rolls: saves }, { ...wait(day), rolls: saves });
    const { cha } = hero(table).abilities;
    await table.play({ ...wait(day), rolls: { ...fails, amount: 6, "amount#2": 6 } });
    expect(hero(table).abilities.cha).toBeLessThan(cha);
  });

  test("one who saves against mummy rot bears nothing", async () => {
    expect(borne(await meeting("Mummy", {}, hits("Slam", saves)), "hero")).toEqual([]);
  });

  test("a magmin's second touch lights no second fire, and the first burns out", async () => {
    const table = await meeting("Magmin", {}, hits("Burning touch", fails), hits("Slam", fails));
    expect(borne(table, "hero")).toHaveLength(1);
    expect(borne(await table.play(wait(6)), "hero")).toEqual([]);
  });

  test("a dust mephit's breath torments for three rounds", async () => {
    const table = await meeting("Dust Mephit", {}, uses("Breath weapon", { "save:hero": 11, damage: 3 }));
    expect([lost(table, "hero"), hero(table).armorClass.normal]).toEqual([3, 6]);
    expect(hero(await table.play(wait(3))).armorClass.normal).toBe(10);
  });

  test("a minotaur is not flat-footed before its first turn", async () => {
    const table = await meeting("Minotaur", {}, fight("hero", "it"));
    expect(seen(table, "it").conditions).toEqual([]);
    expect(seen(await table.play(hang("it", "Flat-footed"), ...turns(1)), "it").conditions).toEqual([]);
  });

  test("a nightcrawler's gizzard crushes, burns and drains", async () => {
    const table = await meeting("Nightcrawler", {}, uses("Swallow whole", { damage: 9 }));
    expect([lost(table, "hero"), hero(table).saves.will, seen(table, "it").tempHp]).toEqual([33, -1, 5]);
  });
});
