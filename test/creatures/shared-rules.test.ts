import { expect, test } from "vitest";
import { findCreature } from "../../shared/catalogue/templates.js";
import { monsters } from "../../shared/content/creatures/bestiary.js";
import { isNatural } from "../../shared/rules/bodies.js";
import { monsterMechanics } from "../../shared/view/mechanics/monsters.js";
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
