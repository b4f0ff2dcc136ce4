import { expect, test } from "vitest";
import { findCreature } from "../../shared/catalogue/templates.js";
import { monsters } from "../../shared/content/creatures/bestiary.js";
import { isNatural } from "../../shared/rules/bodies.js";
import { monsterMechanics } from "../../shared/view/mechanics/monsters.js";
import { fight, wait } from "../table/party.js";
import { hits, meeting, statBlock, uses } from "./meeting.js";

const fails = { "save:hero": 1 };
const told = (name) =>
  monsterMechanics(statBlock(name))
    .lines.map(({ text }) => text)
    .join("\n");
const lastEntry = (table) => table.log.lines.at(-1);

test.each([
  ["Phase Spider", "1d8 Con damage, Fortitude DC 17"],
  ["Shadow", "1d6 Str damage"],
  ["Rat Swarm", "Filth fever (1d3 Dex and 1d3 Con damage after 1d3 days"],
  ["Young Gold Dragon", "ready again in 1d4 rounds"],
  ["Young Gold Dragon", "40-foot cone"],
  ["Androsphinx", "3 uses a day"],
  ["Androsphinx", "good, healing and protection"],
  ["Grig", "Self only"],
  ["Elf, 1st-Level Warrior", "against enchantment"],
  ["Wereboar, Hybrid Form", "ights on while dying"],
])("the stat block of the %s says: %s", (name, words) => {
  expect(told(name)).toContain(words);
});

test("a stat block names each immunity of the undead once", () => {
  expect(told("Wight").match(/mmune to fortitude|, fortitude/g)).toHaveLength(1);
});

test.each(["Formian Queen", "Shrieker"])("the %s, which has no Dex, fails every Reflex save", async (name) => {
  const table = await meeting(name, { powers: statBlock("Hellhound").powers });
  await table.play({ type: "save", target: "it", save: "ref", dc: 1 });
  expect(lastEntry(table)).toContain('"passed":false');
  await table.play({ type: "use", by: "hero", power: "Breath weapon", targets: ["it"] });
  expect(lastEntry(table)).toContain("always fails");
});

test.each([
  ["Satyr with Pipes", uses("Pipes: sleep", fails)],
  ["Pixie", { ...hits("Sleep arrow", { attack: 20, ...fails }), damage: undefined }],
])("a wound ends the sleep that the %s brings", async (name, deed) => {
  const table = await meeting(name, { level: 2 }, deed);
  expect(table.view.characters.hero.conditions).toContain("asleep");
  await table.play({ type: "damage", target: "hero", amount: 1 });
  expect(table.view.characters.hero.conditions).not.toContain("asleep");
});

test("an elf's bonus counts against a grig's fiddle", async () => {
  const elf = { elements: statBlock("Elf, 1st-Level Warrior").elements };
  const table = await meeting("Grig", elf, uses("Fiddle", { "save:hero": 10 }));
  expect(lastEntry(table)).toContain('"passed":true');
});

test("every charm and compulsion is an enchantment", () => {
  const lists = monsters.flatMap(({ name, powers = [], attacks = [] }) =>
    [...powers, ...powers.flatMap(({ stages }) => stages), ...attacks.flatMap(({ onHit = [] }) => onHit)].map(
      ({ keywords = [] }) => ({ name, keywords }),
    ),
  );
  const swaying = lists.filter(({ keywords }) => keywords.includes("charm") || keywords.includes("compulsion"));
  expect(swaying.length).toBeGreaterThan(10);
  expect(swaying.filter(({ keywords }) => !keywords.includes("enchantment"))).toEqual([]);
});

test.each([
  [35, "Add a bone devil"],
  [36, "Nothing answers"],
])("a fiend's summoning rolls its chance, and spends the use that its choices share: %i", async (chance, words) => {
  const table = await meeting(
    "Bone Devil (Osyluth)",
    {},
    { type: "use", by: "it", power: "Summon (35%)", rolls: { "chance:it": chance } },
  );
  expect(lastEntry(table)).toContain(words);
  expect(await table.send({ type: "use", by: "it", power: "Summon (50%)" })).toMatchObject({
    code: "spell-unavailable",
  });
});

test("a summoned fiend cannot summon in turn", async () => {
  const innate = [{ spell: "Summon Monster III", casterLevel: 5 }];
  const cast = {
    type: "cast",
    by: "hero",
    spell: "Summon Monster III",
    from: "innate",
    summons: [{ monster: "Dretch" }],
  };
  const table = await meeting("Cat", { innate, alignment: "CE" }, cast);
  const dretch: any = Object.values(table.state.characters).find(({ sheet }) => sheet.monster === "Dretch");
  expect(dretch.sheet.powers).toEqual([]);
});

test("a rake or a charge is part of a body, and is lost with its life", () => {
  for (const name of ["Lion", "Rhinoceros", "Manticore"]) expect(statBlock(name).attacks!.every(isNatural)).toBe(true);
  expect(findCreature(monsters, "Lion Skeleton")!.attacks!.map(({ name }) => name)).toEqual(["Claw", "Bite"]);
  expect(findCreature(monsters, "Celestial Lion")!.attacks!.at(-1)).toMatchObject({
    name: "Rake",
    bypasses: expect.arrayContaining(["magic"]),
  });
});

const innately = (spell, more = {}) => ({ type: "cast", by: "it", spell, from: "innate", targets: ["hero"], ...more });
const usesLeft = (table, spell) => table.view.characters.it.sources.find((source) => source.spell === spell).left;

test("a pit fiend quickens a Fireball only when it has a swift action, and can cast a second in the same turn", async () => {
  const table = await meeting("Pit Fiend", {}, innately("Fireball"));
  expect(usesLeft(table, "Fireball")).toBe(3);
  await table.play(fight("it", "hero"), innately("Fireball"), innately("Fireball"));
  expect(usesLeft(table, "Fireball")).toBe(2);
  expect(await table.send(innately("Fireball"))).toMatchObject({ code: "no-action" });
});

test("its quickened uses can be kept", async () => {
  const table = await meeting("Pit Fiend", {}, fight("it", "hero"), innately("Fireball", { as: "unquickened" }));
  expect(usesLeft(table, "Fireball")).toBe(3);
});

test.each([
  ["Ice Mephit", "Magic Missile", 0, 1],
  ["Marut", "Geas/Quest", 24, 6 * 24],
])("the %s must wait to use %s again", async (name, spell, tooFew, rest) => {
  const pass = (hours) => (hours ? [{ type: "rest", hours }] : []);
  const table = await meeting(name, {}, innately(spell), ...pass(tooFew));
  expect((await table.send(innately(spell))).message).toContain("is ready again in");
  await table.play(wait(rest * 600), innately(spell));
});

test("fire mends an iron golem, from a spell or a breath, and other magic does nothing to it", async () => {
  const innate = ["Fireball", "Lightning Bolt"].map((spell) => ({ spell, casterLevel: 6 }));
  const at = (spell) => ({ ...innately(spell), by: "hero", targets: ["it"], rolls: { damage: 18 } });
  const table = await meeting("Iron Golem", { innate, powers: statBlock("Hellhound").powers });
  await table.play({ type: "damage", target: "it", amount: 8 }, at("Lightning Bolt"), at("Fireball"));
  expect(table.view.characters.it.hp).toBe(127);
  await table.play({
    type: "use",
    by: "hero",
    power: "Breath weapon",
    targets: ["it"],
    rolls: { damage: 12 },
  });
  expect(table.view.characters.it).toMatchObject({ hp: 129, tempHp: 2 });
});

test("two saves in a row end a disease", async () => {
  const table = await meeting(
    "Dire Rat",
    { saves: { fort: 0, ref: 0, will: 0 } },
    hits("Bite", { ...fails, "chance:hero": 1 }),
  );
  const day = (save) => ({ ...wait(14_400), ...(save && { rolls: { "save:hero": save } }) });
  await table.play(day(0), day(20), day(1), day(20));
  expect(table.view.characters.hero.affectedBy).toHaveLength(1);
  await table.play(day(20));
  expect(table.view.characters.hero.affectedBy).toEqual([]);
});

test("the dead have their own shape", async () => {
  const hero = { system: "magicka", classes: [{ class: "druid", level: 5 }] };
  const table = await meeting("Cat", hero, { type: "shape.wild", by: "hero", form: "Eagle" });
  expect(table.view.characters.hero.size).toBe("small");
  await table.play({ type: "damage", target: "hero", amount: 1000 });
  expect(table.view.characters.hero).toMatchObject({ status: "dead", size: "medium" });
});

test.each([
  ["Dire Rat", "Bite", "Filth fever", { "chance:hero": 1 }],
  ["Mummy", "Slam", "Mummy rot", {}],
  ["Werebear, Hybrid Form", "Bite", "Lycanthropy", {}],
])("what the %s passes on is listed by its own name, and caught only once", async (name, attack, affliction, rolls) => {
  const table = await meeting(name, {}, hits(attack, { ...fails, ...rolls }));
  const before = table.state.characters.hero!.marks;
  expect(before.map((mark) => mark.name)).toContain(affliction);
  await table.play(hits(attack, name === "Mummy" ? {} : fails));
  expect(table.state.characters.hero!.marks).toEqual(before);
});

test("antimagic suppresses a wild shape", async () => {
  const innate = [{ spell: "Antimagic Field", casterLevel: 11 }];
  const hero = { system: "magicka", classes: [{ class: "druid", level: 5 }], innate };
  const table = await meeting("Cat", hero, { type: "shape.wild", by: "hero", form: "Eagle" });
  expect(table.view.characters.hero.size).toBe("small");
  await table.play(innately("Antimagic Field", { by: "hero" }));
  expect(table.view.characters.hero.size).toBe("medium");
});
