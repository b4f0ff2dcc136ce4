import { expect, test } from "vitest";
import { ada, cast, hurt, lost, mira, outcome, seen, wait } from "../table/party.js";
import { hits, meeting, statBlock, uses } from "./meeting.js";

const fails = { "save:hero": 2 };
const strikes = (damage: number) => ({ type: "attack", by: "hero", target: "it", damage });
const armed = (...bypasses: string[]) => ({ attacks: [{ name: "Weapon", bonuses: [0], damage: "1d8", bypasses }] });
const onItself = (power: string) => ({ type: "use", by: "it", power, targets: ["it"] });

test("an ogre barbarian rages for nine rounds, and is then fatigued", async () => {
  const table = await meeting("Ogre, 4th-Level Barbarian", {}, onItself("Rage"), wait(8));
  expect(seen(table, "it")).toMatchObject({ hp: 95, saves: { fort: 14, will: 4 }, abilities: { str: 30, con: 22 } });
  expect(seen(await table.play(wait(1)), "it")).toMatchObject({ hp: 79, conditions: ["fatigued"] });
});

test.each([
  ["Black Pudding", "slashing", 0],
  ["Black Pudding", "bludgeoning", 12],
  ["Owlbear Skeleton", "piercing", 7],
  ["Minotaur Zombie", "slashing", 12],
  ["Tendriculos", "bludgeoning", 12],
  ["Tendriculos", "slashing", 0],
  ["Spider Swarm", "bludgeoning", 0],
])("%s, hit for 12 %s damage, loses %i hit points", async (name, quality, loss) => {
  expect(lost(await meeting(name, armed(quality), strikes(12)), "it")).toBe(loss);
});

test.each([
  ["Engulf", 13, 0, []],
  ["Engulf", 12, 100, ["grappling"]],
  ["Engulf", 12, -20, ["grappling", "paralyzed"]],
  ["Digest", 10, 10, []],
  ["Digest", 9, 10, ["paralyzed"]],
])("a gelatinous cube's %s, met with a roll of %i and Fortitude %i, leaves %j", async (power, roll, fort, left) => {
  const saves = { fort, ref: 0, will: 0 };
  const table = await meeting("Gelatinous Cube", { saves }, uses(power, { "save:hero": roll }));
  expect(seen(table, "hero").conditions).toEqual(left);
});

test("a ravid's touch harms only the undead", async () => {
  const touch = { type: "attack", by: "it", target: "hero", attack: "Tail touch", rolls: { attack: 15 } };
  expect(lost(await meeting("Ravid", {}, touch), "hero")).toBe(0);
  expect(lost(await meeting("Ravid", { undead: true }, touch), "hero")).toBeGreaterThan(1);
});

test("a shadow saps Strength, but not through Death Ward", async () => {
  const touch = { type: "attack", by: "it", target: "hero", rolls: { attack: 15 } };
  const table = await meeting("Shadow", {}, touch);
  const { str } = seen(table, "hero").abilities;
  await table.play(ada(9), cast("ada", "Death Ward", { targets: ["hero"] }), touch);
  expect([str < 10, seen(table, "hero").abilities.str]).toEqual([true, str]);
});

test("three shocker lizards deal 6d8, halved at DC 13", async () => {
  const table = await meeting("Shocker Lizard", {}, uses("Lethal shock of 3 lizards", { damage: 48, "save:hero": 13 }));
  expect(lost(table, "hero")).toBe(24);
});

test("an androsphinx has three roars a day among all its kinds", async () => {
  const table = await meeting("Androsphinx", {}, uses("First roar"), uses("Second roar"), uses("Third roar"));
  expect(await outcome(table, uses("First roar"))).toBe("spell-unavailable");
});

test("a spider eater's venom paralyzes after a minute, for weeks", async () => {
  const table = await meeting("Spider Eater", {}, hits("Sting"), wait(9));
  expect(seen(table, "hero").conditions).toEqual([]);
  await table.play({ ...wait(1), rolls: fails }, wait(14 * 14_400));
  expect(seen(table, "hero").conditions).toEqual(["paralyzed"]);
});

test("a spectre's touch takes two levels and feeds it", async () => {
  const table = await meeting("Spectre", {}, hits("Incorporeal touch"));
  expect([seen(table, "hero").saves.will, seen(table, "it").tempHp]).toEqual([-2, 10]);
});

test("a dread wraith drains Constitution at DC 25", async () => {
  const stout = { saves: { fort: 10, ref: 0, will: 0 } };
  const touch = (save: number) => hits("Incorporeal touch", { "save:hero": save, amount: 8 });
  const table = await meeting("Dread Wraith", stout, touch(15), touch(14));
  expect([seen(table, "hero").abilities.con, seen(table, "it").tempHp]).toEqual([2, 5]);
});

test("only fire and acid really hurt a troll", async () => {
  const table = await meeting("Troll", {}, { ...hurt("it", 9), kind: "cold" }, { ...hurt("it", 4), kind: "acid" });
  expect(seen(table, "it")).toMatchObject({ hp: 59, nonlethal: 9 });
});

test.each([
  ["LE", []],
  ["LG", ["panicked"]],
])("a yeth hound's bay leaves a %s outsider %j", async (alignment, conditions) => {
  const table = await meeting("Yeth Hound", { creatureType: "outsider", alignment });
  await table.play(uses("Bay", alignment === "LG" ? fails : {}));
  expect(seen(table, "hero").conditions).toEqual(conditions);
});

test("a tiger's rakes are a routine of their own", () => {
  expect(statBlock("Tiger").attacks?.at(-1)).toMatchObject({ bonuses: [9, 9], damage: "1d8 + 3", routine: 2 });
});

test("a wolverine's rage adds 2 hit points a Hit Die", async () => {
  expect(seen(await meeting("Wolverine", {}, onItself("Rage")), "it").hp).toBe(34);
});

test.each([
  ["Snake, Huge Viper", "Bite", 14, "con", 6],
  ["Monstrous Centipede, Colossal", "Bite", 23, "dex", 9],
  ["Monstrous Scorpion, Large", "Sting", 14, "con", 4],
  ["Monstrous Spider, Gargantuan", "Bite", 20, "str", 9],
])("the venom of %s's %s has DC %i, and saps %s", async (name, attack, dc, score, amount) => {
  const hero = { saves: { fort: dc - 10, ref: 0, will: 0 } };
  const dose = (save: number) => hits(attack, { "save:hero": save, amount });
  const table = await meeting(name, hero, dose(10), dose(9));
  expect(seen(table, "hero").abilities[score]).toBe(10 - amount);
});

test("a spider's web holds its catch", async () => {
  const web = { type: "attack", by: "it", target: "hero", attack: "Web", rolls: { attack: 10 } };
  expect(seen(await meeting("Monstrous Spider, Medium", {}, web), "hero").conditions).toEqual(["entangled"]);
});

test("a bat swarm's wounds bleed 1 point a round, however many, until they are cured", async () => {
  const bites = uses("Swarm", { damage: 1 });
  const table = await meeting("Bat Swarm", {}, bites, bites, wait(20));
  expect(lost(table, "hero")).toBe(22);
  const before = lost(await table.play(ada(9), cast("ada", "Cure Minor Wounds", { targets: ["hero"] })), "hero");
  expect(lost(await table.play(wait(5)), "hero")).toBe(before);
});

test("a rat swarm takes half from a blade, and scatters at 0 hit points", async () => {
  const table = await meeting("Rat Swarm", armed("slashing"), strikes(13));
  expect(lost(table, "it")).toBe(6);
  expect(seen(await table.play(hurt("it", 7)), "it").status).toBe("dead");
  expect(lost(await meeting("Rat Swarm", armed("bludgeoning"), strikes(12)), "it")).toBe(12);
});

test("a swarm is missed by Magic Missile, and takes half as much again from Fireball", async () => {
  const table = await meeting("Centipede Swarm", {}, mira(9), cast("mira", "Magic Missile", { targets: ["it"] }));
  expect(lost(table, "it")).toBe(0);
  await table.play(cast("mira", "Fireball", { targets: ["it"], rolls: { damage: 20, "save:it": 1 } }));
  expect(lost(table, "it")).toBe(30);
});

test.each([
  ["Hellwasp Swarm", ["paralyzed"]],
  ["Bat Swarm", []],
])("Hold Monster leaves a %s %j", async (name, conditions) => {
  const rolls = conditions.length > 0 ? { "save:it": 1 } : {};
  const table = await meeting(name, {}, mira(9), cast("mira", "Hold Monster", { targets: ["it"], rolls }));
  expect(seen(table, "it").conditions).toEqual(conditions);
});

test("a will-o'-wisp shrugs off Fireball, but not Magic Missile", async () => {
  const table = await meeting("Will-O'-Wisp", {}, mira(9), cast("mira", "Fireball", { targets: ["it"] }));
  expect(lost(table, "it")).toBe(0);
  expect(lost(await table.play(cast("mira", "Magic Missile", { targets: ["it"] })), "it")).toBeGreaterThan(0);
});

test("a boar fights on while it is dying", async () => {
  const table = await meeting("Boar", {}, hurt("it", 30), hits("Gore"));
  expect([seen(table, "it").hp, seen(table, "it").status, lost(table, "hero")]).toEqual([-5, "up", 1]);
  await table.play({ ...wait(1), rolls: { "stabilize:it": 99 } });
  expect(seen(table, "it").hp).toBe(-6);
});

test("what would slay the tarrasque only knocks it out", async () => {
  const powers = [{ name: "Doom", stages: [{ do: [{ type: "slay" }] }] }];
  const table = await meeting("Tarrasque", { powers }, { type: "use", by: "hero", power: "Doom", targets: ["it"] });
  expect(seen(table, "it")).toMatchObject({ status: "unconscious", hp: 858, nonlethal: 868 });
});
