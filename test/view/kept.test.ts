import { expect, test } from "vitest";
import { gmSeat } from "../../shared/history/seat.js";
import { viewAfter, viewOf } from "../../shared/view/sheet/view.js";
import { type Look, sightOf } from "../../shared/view/visibility/sight.js";
import { casting, foe, mira, tam } from "../support/party.js";
import { newTable, player, spectator, tableAfter } from "../support/table.js";

const hanging = (target: string, name: string, fields: object = {}) => ({
  type: "condition.add",
  targets: [target],
  name,
  ...fields,
});
const veil = (id: string, visibility: string) => ({ type: "character.edit", id, visibility });
const harm = (target: string, amount: number, fields: object = {}) => ({ type: "damage", target, amount, ...fields });
const antimagic = { elements: [{ type: "antimagic" }] };
const witch = { ...mira, id: "witch", name: "Witch", classes: [{ class: "wizard", level: 12 }] };

/** Plays the commands, and after each compares what is built on the last look with what is built from nothing. */
async function expectNothingStale(...commands: object[]) {
  const table = await newTable();
  const seats = [gmSeat, player("mira"), player("witch"), spectator].map((seat) => {
    const look: Look = { table: table.state, seat, sight: table.sightFor(seat) };
    return { look, shown: viewAfter(undefined, look.sight) };
  });
  for (const command of commands) {
    await table.play(command);
    const { state, chronicle } = table;
    for (const at of seats) {
      const { seat } = at.look;
      const afresh = sightOf(structuredClone(state), chronicle.seq, seat);
      at.look = { table: state, seat, sight: sightOf(state, chronicle.seq, seat, at.look) };
      at.shown = viewAfter(at.shown, at.look.sight);
      expect(at.look.sight, JSON.stringify(command)).toEqual(afresh);
      expect(at.shown.view, JSON.stringify(command)).toEqual(viewOf(afresh));
    }
  }
  return table;
}

test("a character that is masked, hidden and opened again keeps nothing from before", () =>
  expectNothingStale(
    mira,
    witch,
    casting("witch", "Mage Armor", { targets: ["mira"] }),
    ...["masked", "open", "hidden", "masked", "hidden", "open"].flatMap((visibility) => [
      veil("witch", visibility),
      harm("witch", 4),
      harm("mira", 1),
    ]),
  ));

test.each(["constructor", "toString", "12"])("a character may have the id %s", (id) =>
  expectNothingStale(
    mira,
    foe(id, { visibility: "hidden" }),
    harm("mira", 1),
    veil(id, "masked"),
    harm(id, 150),
    veil(id, "open"),
    harm(id, 1),
    { type: "character.remove", id },
    harm("mira", 1),
  ),
);

test("what follows from wounds alone is not kept", async () => {
  const table = await expectNothingStale(
    mira,
    foe("ogre", { visibility: "masked", hp: 20 }),
    ...["mira", "ogre"].flatMap((id) => [harm(id, 10, { kind: "nonlethal" }), harm(id, 10)]),
    harm("mira", 10),
  );
  expect(table.view.characters.mira.conditions).toEqual(["staggered"]);
  expect(table.viewFor(spectator).characters.ogre.conditions).toEqual([]);
});

test("a running spell's figures follow its caster's scores, and the house rules", async () => {
  const table = await expectNothingStale(
    tam,
    casting("tam", "Mage Armor", { hold: "conscious", targets: ["tam"] }),
    hanging("tam", "Inspired", { modifiers: [{ to: "wis", amount: 4 }] }),
    { type: "table.rules", rules: { powerPerLevel: 2 } },
  );
  expect(table.view.characters.tam.effects[0].power).toBe(36);
});

test("a secret condition shows on a masked character neither at once nor later", async () => {
  const table = await expectNothingStale(
    foe("ogre", { visibility: "masked" }),
    hanging("ogre", "shaken", { secret: true }),
    harm("ogre", 150),
    hanging("ogre", "prone"),
  );
  const { ogre } = table.viewFor(spectator).characters;
  expect(ogre.conditions).toEqual(["prone"]);
  expect(JSON.stringify(ogre)).not.toContain("shaken");
});

test("antimagic holds a hidden caster's spell off in the player's view as in the GM's", async () => {
  const table = await expectNothingStale(
    mira,
    { ...witch, visibility: "hidden" },
    casting("witch", "Mage Armor", { targets: ["mira"], willing: ["mira"] }),
  );
  const armor = () => [gmSeat, player("mira")].map((seat) => table.viewFor(seat).characters.mira.armorClass.normal);
  expect(armor()).toEqual([14, 14]);
  await table.play(hanging("mira", "Dead magic", antimagic));
  expect(armor()).toEqual([10, 10]);
  expect(JSON.stringify(table.sightFor(player("mira")))).not.toMatch(/witch|Mage Armor/i);
});

test.each([
  ["compulsion", 0],
  ["fear", -2],
])("a hidden caster's %s spell is held off or not by keywords that the player is not told", async (what, will) => {
  const table = await tableAfter(mira, { ...witch, visibility: "hidden" });
  const dread = { type: "condition", name: "shaken" } as const;
  const marks = [
    { id: "e1", name: "Dread", by: "witch", secret: true, level: 5, keywords: ["compulsion"], elements: [dread] },
    { id: "e2", name: "Calm", elements: [{ type: "suspend", what: [what] }] },
  ];
  const { characters } = table.state;
  const state: any = { ...table.state, characters: { ...characters, mira: { ...characters.mira, marks } } };
  const sights = [gmSeat, player("mira")].map((seat) => sightOf(state, 2, seat));
  expect(sights.map((sight) => viewOf(sight).characters.mira?.saves?.will)).toEqual([will, will]);
  expect(JSON.stringify(sights[1]?.characters.mira?.marks[0])).not.toMatch(/compulsion|Dread|witch/);
});

test.each([
  ["Mage Armor", "armor", { armorClass: { normal: 14 } }],
  ["Blur", "concealment", { missChance: 0 }],
])("a hidden caster's %s counts alike for player and GM while %s is forbidden", async (spell, what, numbers) => {
  const table = await expectNothingStale(
    { ...mira, abilities: { int: 20 } },
    { ...witch, visibility: "hidden" },
    { type: "cast", by: "witch", spell, targets: ["mira"] },
    hanging("mira", "Changed", { elements: [{ type: "forbid", what }] }),
  );
  for (const seat of [gmSeat, player("mira")])
    expect(viewOf(table.sightFor(seat)).characters.mira).toMatchObject(numbers);
  expect(JSON.stringify(table.sightFor(player("mira")))).not.toContain(spell);
});

test("audiences that see a character alike share its view, and one that is told less has its own", async () => {
  const table = await tableAfter(mira, tam, { ...witch, visibility: "hidden" });
  await table.play(casting("witch", "Mage Armor", { targets: ["mira"], willing: ["mira"] }));
  const [gm, other] = [gmSeat, spectator].map((seat) => viewOf(table.sightFor(seat)).characters);
  expect(other?.tam).toBe(gm?.tam);
  expect(gm?.mira?.affectedBy[0]).toMatchObject({ name: "Mage Armor", by: "witch" });
  expect(JSON.stringify(other?.mira)).not.toMatch(/witch|Mage Armor/i);
});

test("a character keeps its view when another comes, whoever else has looked at it since", async () => {
  const table = await tableAfter(mira, { ...witch, visibility: "hidden" });
  await table.play(casting("witch", "Mage Armor", { targets: ["mira"], willing: ["mira"] }));
  const before = viewAfter(undefined, table.sightFor(gmSeat));
  viewOf(table.sightFor(spectator));
  await table.play(foe("ogre"));
  expect(viewAfter(before, table.sightFor(gmSeat)).view.characters.mira).toBe(before.view.characters.mira);
});
