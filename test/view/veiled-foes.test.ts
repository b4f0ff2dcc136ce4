import { describe, expect, test } from "vitest";
import { monsters } from "../../shared/content/creatures/bestiary.js";
import { gmSeat } from "../../shared/history/seat.js";
import { tell } from "../../shared/view/story/tell.js";
import { casting, foe, mira } from "../support/party.js";
import { newTable, player, spectator, type TestTable, tableAfter } from "../support/table.js";

const seat = player("mira");
const amend = (seq: number, command: object) => ({ type: "amend", seq, command });

/** The present, the log and every past table, as one text. */
async function allKnownTo(table: TestTable, as = seat) {
  const moments = Array.from({ length: table.view.seq }, (_, at) => ({ type: "sightAt", seq: at + 1 }));
  return JSON.stringify(await Promise.all([{ type: "log" }, ...moments].map((query) => table.ask(query, as))));
}

describe("a monster that arrives hidden", () => {
  const vampire = { monster: "Vampire Spawn", visibility: "hidden" };

  test.each([
    [[{ type: "monster.add", ...vampire }]],
    [[{ type: "monster.add", ...vampire, count: 2 }]],
    [
      [
        { type: "encounter.prepare", name: "Crypt", monsters: [vampire] },
        { type: "encounter.bring", name: "Crypt" },
      ],
    ],
  ])("can come into view under another name: %j", async (commands) => {
    const table = await tableAfter(mira, ...commands);
    const id = Object.keys(table.state.characters)[1]!;
    await table.play({ type: "character.edit", id, name: "Stranger", visibility: "masked" });
    await table.play({ type: "damage", target: id, amount: 1 });
    expect(table.viewFor(seat).characters[id].name).toBe("Stranger");
    expect(await allKnownTo(table)).not.toMatch(/vampire/i);
  });

  test.each([
    ["hidden", "masked"],
    ["masked", "hidden"],
  ])("keeps its id when a ruling makes %s %s", async (was, is) => {
    const adding = (visibility: string) => ({ type: "monster.add", monster: "Ogre", count: 2, visibility });
    const table = await tableAfter(adding(was));
    const ids = Object.keys(table.state.characters);
    await table.play(amend(1, { ...table.entry(1).command, visibility: is }));
    expect(Object.keys(table.state.characters)).toEqual(ids);
  });
});

test.each([
  { type: "undo" },
  { type: "strike", seq: 2 },
  amend(2, { type: "condition.add", targets: ["mira"], name: "A chill" }),
])("a condition's name that is taken back by $type is gone from the table as it stood", async (ruling) => {
  const table = await tableAfter(mira, { type: "condition.add", targets: ["mira"], name: "Xvorqath's curse" }, ruling);
  expect(JSON.stringify(await table.ask({ type: "sightAt", seq: 2 }))).toContain("Xvorqath");
  for (const as of [seat, spectator]) expect(await allKnownTo(table, as)).not.toContain("Xvorqath");
});

describe("a player's command with a total that the dice cannot show", () => {
  const sendAt = async (secret: string, command: object, ...before: object[]) => {
    const table = await newTable(secret);
    const armed = { ...mira, concentration: 8, attacks: [{ name: "Staff", bonuses: [0], damage: "1d6" }] };
    await table.play({ type: "table.rules", rules: { playerRolls: true } }, armed, foe(), ...before);
    return (await table.send({ ...command, rolls: { damage: 999 } }, seat)).ok;
  };
  const fireball = casting("mira", "Fireball", { targets: ["ogre"] });

  test.each([
    { ...fireball, defensively: true },
    { type: "attack", by: "mira", target: "ogre" },
    { type: "attack", by: "mira", target: "ogre", cover: 4 },
  ])("is answered alike whatever the server's dice would do: %j", async (command) => {
    const answers = await Promise.all(Array.from({ length: 16 }, (_, secret) => sendAt(`secret ${secret}`, command)));
    expect(new Set(answers).size).toBe(1);
  });

  test("is refused though a hidden foe has a counterspell ready", async () => {
    const ambush = [
      { ...mira, id: "lich", visibility: "hidden" },
      { type: "encounter.start", order: ["lich", "mira"] },
      { type: "ready", by: "lich", trigger: "she casts", against: ["mira"] },
      { type: "turn.end" },
    ];
    expect(await sendAt("secret", fireball, ...ambush)).toBe(false);
  });
});

test("one blow of two kinds is one hit on a masked foe that regenerates", async () => {
  const flail = { name: "Flail", bonuses: [9], damage: "1d8", extra: [{ amount: "1d6", kind: "fire" }] };
  const table = await tableAfter(
    { ...mira, attacks: [flail] },
    { type: "monster.add", monster: "Troll", name: "Stranger" },
    { type: "attack", by: "mira", target: "stranger", rolls: { attack: 15 } },
  );
  const { entries } = await table.ask({ type: "log", from: 3 }, seat);
  expect(entries[0].text).toBe("Mira hits Stranger with Flail (24). Stranger is hit.");
});

const victim = { ...mira, hp: 5000, alignment: "N", saves: { fort: -30, ref: -30, will: -30 } };

/** The text of every note anywhere in some rules. */
function notesIn(rules: any): string[] {
  if (typeof rules !== "object" || rules === null) return [];
  return rules.type === "note" ? [rules.text] : Object.values(rules).flatMap(notesIn);
}

test.each(["masked", "hidden"])("no %s monster's victim reads the words of its stat block", async (visibility) => {
  let readByGm = 0;
  for (const { name, attacks = [], powers = [] } of monsters) {
    const notes = notesIn([attacks, powers]);
    if (notes.length === 0) continue;
    const table = await tableAfter(victim, { type: "monster.add", monster: name, name: "X", id: "x", visibility });
    for (const deed of [
      ...attacks.map((attack) => ({ type: "attack", attack: attack.name, target: "mira", damage: 3 })),
      ...powers.map((power) => ({ type: "use", power: power.name, targets: ["mira"], force: true })),
    ]) {
      const { ok, seq } = await table.send({ ...deed, by: "x" });
      if (!ok) continue;
      const read = (as: typeof seat) => {
        const seen = JSON.stringify([
          tell(table.entry(seq), table.state, as)?.lines,
          table.sightFor(as).characters.mira,
        ]);
        return notes.filter((note) => note.length > 25 && seen.includes(note));
      };
      expect(read(seat), name).toEqual([]);
      readByGm += read(gmSeat).length;
    }
  }
  expect(readByGm).toBeGreaterThan(50);
});

test.each([
  ["Heal", "lifted by"],
  ["Slow", "dispelled by"],
  ["Plane Shift", "another plane"],
])("a hidden caster's %s is not given away by a line about its target", async (spell, words) => {
  const table = await tableAfter(
    victim,
    foe("lurker", { visibility: "hidden", innate: [{ spell, casterLevel: 15 }] }),
    casting("mira", "Haste", { targets: ["mira"] }),
    { type: "condition.add", targets: ["mira"], name: "blinded" },
    { type: "encounter.start", order: ["lurker", "mira"] },
    casting("lurker", spell, { from: "innate", targets: ["mira"] }),
  );
  expect((await table.ask({ type: "log", from: 6 })).entries[0].text).toContain(words);
  expect(await allKnownTo(table)).not.toMatch(new RegExp(`${spell}|another plane`));
});

test("a disguised ghoul is not named by its fever, even once it is gone", async () => {
  const bite = { type: "attack", by: "stranger", attack: "Bite", target: "mira", damage: 1 };
  const table = await tableAfter(victim, { type: "monster.add", monster: "Ghoul", name: "Stranger" }, bite, bite);
  await table.play({ type: "wait", days: 1 }, { type: "character.remove", id: "stranger" }, { type: "wait", days: 3 });
  expect(table.view.characters.mira.affectedBy).toMatchObject([{ name: "Ghoul fever" }]);
  expect(await allKnownTo(table)).not.toMatch(/ghoul/i);
});

test("a masked foe that regenerates looks as battered as one that does not", async () => {
  const table = await tableAfter(
    { type: "monster.add", monster: "Troll" },
    foe("ogre", { hp: 63, visibility: "masked" }),
    { type: "damage", targets: ["troll", "ogre"], amount: 40, kind: "weapon" },
  );
  const looks = { looks: "badly hurt" };
  expect(table.viewFor(seat).characters).toMatchObject({ troll: looks, ogre: looks });
});
