import { expect, test } from "vitest";
import { player, tableAfter } from "../support/table.js";
import { cast, fen, foe, hurt, mira, rest, seen, wait } from "./party.js";

const wild = (form?: string) => ({ type: "shape.wild", by: "fen", form });
const become = (spell: string, form: string, target = "mira") => cast("mira", spell, { form, targets: [target] });

test("a druid takes an animal's body and keeps her hit points, until she changes back", async () => {
  const table = await tableAfter(fen(8, { baseAttack: 6 }), foe(), hurt("fen", 20), wild("brown bear"));
  expect(seen(table, "fen")).toMatchObject({
    size: "large",
    creatureType: "animal",
    abilities: { str: 27, dex: 13, con: 19, wis: 20 },
    hp: 88,
    maxHp: 100,
    speed: 40,
    saves: { fort: 4 },
    armorClass: { normal: 15 },
    attacks: [
      { name: "Claw", bonuses: [13, 13], damage: "1d8 + 8" },
      { name: "Bite", bonuses: [8], damage: "2d6 + 4" },
    ],
  });
  await table.play({ type: "attack", by: "fen", attack: "Bite", target: "ogre", rolls: { attack: 10, damage: 5 } });
  expect(seen(table, "ogre").hp).toBe(191);
  expect((await table.send(cast("fen", "Guidance"))).message).toContain("cannot speak");
  await table.play(wild());
  expect(seen(table, "fen")).toMatchObject({ size: "medium", abilities: { str: 10 }, hp: 88 });
});

test("wild shape goes by her level: its forms, its uses and its length", async () => {
  const table = await tableAfter(fen(5), mira());
  for (const form of ["Brown Bear", "Troll", "Rat"]) expect((await table.send(wild(form))).code).toBe("invalid");
  await table.play(wild("Wolf"), wait(2990));
  expect(seen(table, "fen").speed).toBe(50);
  await table.play(wait(10));
  expect([seen(table, "fen").speed, (await table.send(wild("Wolf"))).code]).toEqual([30, "spell-unavailable"]);
  await table.play(rest(8), wild("Eagle"));
  expect((await table.send({ ...wild("Wolf"), by: "mira" })).message).toContain("no wild shape");
});

test("Alter Self gives a like creature's body, without its scores", async () => {
  const table = await tableAfter(mira(), become("Alter Self", "Lizardfolk"));
  expect(seen(table, "mira")).toMatchObject({ abilities: { str: 10 }, armorClass: { normal: 15 } });
  expect((await table.send(become("Alter Self", "Wolf"))).message).toContain("not of the type humanoid");
  expect((await table.send(become("Shield", "Wolf"))).message).toContain("changes nobody's shape");
});

test("Baleful Polymorph takes the body on one failed save and the mind on a second", async () => {
  const toad = (will: number) => ({
    ...become("Baleful Polymorph", "Toad", "ogre"),
    rolls: { "save:ogre": 1, "save:ogre#2": will },
  });
  const scores = async (will: number) => seen(await tableAfter(mira(9), foe(), toad(will)), "ogre").abilities;
  expect([await scores(20), await scores(1)]).toMatchObject([
    { str: 1, wis: 10 },
    { str: 1, wis: 14 },
  ]);
});

test("a player's form is never one of the GM's monsters", async () => {
  const table = await tableAfter(fen());
  const before = await table.send(wild("Lurker"), player("fen"));
  await table.play({ type: "monster.define", monsters: [{ name: "Lurker", like: "Wolf" }] });
  expect(await table.send(wild("Lurker"), player("fen"))).toEqual(before);
});

test("Polymorph gives a body and not its regeneration, within the subject's Hit Dice, until it is dismissed", async () => {
  const table = await tableAfter(mira(7), foe("squire", { level: 2 }), become("Polymorph", "Troll"));
  expect(seen(table, "mira")).toMatchObject({
    creatureType: "giant",
    abilities: { str: 23, int: 20 },
    maxHp: 100,
    defences: [],
  });
  expect((await table.send(become("Polymorph", "Troll", "squire"))).message).toContain("the most is 2");
  expect((await table.send(become("Polymorph", "Lemure"))).message).toContain("not of the type");
  expect((await table.send({ type: "shape.change", by: "mira", effect: "e3", form: "Wolf" })).code).toBe("invalid");
  await table.play({ type: "dismiss", by: "mira", effect: "e3" });
  expect(seen(table, "mira")).toMatchObject({ creatureType: "humanoid", abilities: { str: 10 } });
});

test("a masked subject's Hit Dice do not show in a refusal", async () => {
  const table = await tableAfter(mira(7), foe("stranger", { level: 1, visibility: "masked" }));
  expect(await table.send(become("Polymorph", "Troll", "stranger"), player("mira"))).toMatchObject({ ok: true });
});

test("Shapechange gives a form's defences and powers, and can change form again", async () => {
  const table = await tableAfter(mira(17), become("Shapechange", "Troll"));
  expect(seen(table, "mira").defences.join()).toContain("regeneration 5");
  await table.play({ type: "shape.change", by: "mira", effect: "e2", form: "Young Red Dragon" });
  expect(seen(table, "mira").defences.join()).not.toContain("regeneration");
  expect(seen(table, "mira").powers).toContainEqual(expect.objectContaining({ name: "Breath weapon" }));
});
