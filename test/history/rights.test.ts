import { expect, test } from "vitest";
import { casting, mira, ogre, tam } from "../support/party.js";
import { player, spectator, tableAfter } from "../support/table.js";

const seat = player("mira");

test("a player acts for their own characters only, and never by force", async () => {
  const table = await tableAfter(mira, tam);
  const code = async (command: object, as = seat) => (await table.send(command, as)).code;
  expect(await code(casting("tam", "Fireball"))).toBe("forbidden");
  expect(await code(casting("mira", "Wish", { force: true }))).toBe("forbidden");
  expect(await code(casting("mira", "Hold Person", { targets: ["tam"], willing: ["tam"] }))).toBe("forbidden");
  expect(await code({ type: "heal", target: "mira", amount: 1 })).toBe("forbidden");
  expect(await code({ type: "counter" })).toBe("forbidden");
  expect(await code(casting("mira", "Shield"), spectator)).toBe("forbidden");
  expect(await code(casting("tam", "Fireball"), player("mira", "tam"))).toBeUndefined();
});

test("a player ends only their own turn, and two who end one turn at once end only that", async () => {
  const table = await tableAfter(mira, tam, { type: "encounter.start", order: ["mira", "tam"] });
  expect(await table.send({ type: "turn.end" }, player("tam"))).toMatchObject({ code: "not-your-turn" });
  expect(await table.send({ type: "turn.end", of: "mira" }, seat)).toMatchObject({ ok: true });
  expect(await table.send({ type: "turn.end", of: "mira" })).toMatchObject({ code: "not-your-turn" });
});

test("players type in only their own rolls, where the house rule allows, and the log marks them", async () => {
  const table = await tableAfter(mira, ogre);
  const fireball = (rolls: object) => table.send(casting("mira", "Fireball", { targets: ["ogre"], rolls }), seat);
  expect(await fireball({ damage: 36 })).toMatchObject({ code: "forbidden" });
  await table.play({ type: "table.rules", rules: { playerRolls: true } });
  expect(await fireball({ "save:ogre": 1 })).toMatchObject({ code: "forbidden" });
  expect(await fireball({ damage: 36 })).toMatchObject({ ok: true, seq: 4 });
  await table.play({ type: "amend", seq: 1, command: { ...mira, abilities: { int: 22 } } });
  expect(table.entry(4).rolls.damage).toEqual({ source: "player", total: 36 });
  expect(table.entry(5).changes.at(-1).step.rolls.damage.source).toBe("player");
});

test("a waiting check is its own player's to roll", async () => {
  const table = await tableAfter(
    mira,
    tam,
    { type: "table.rules", rules: { dice: "table" } },
    { type: "save", target: "mira", save: "will", dc: 10 },
  );
  const [{ id: check, roll }] = table.view.checks;
  expect(await table.send({ type: "check.roll", check }, player("tam"))).toMatchObject({ ok: false });
  expect(await table.send({ type: "check.roll" }, seat)).toMatchObject({ code: "forbidden" });
  expect(await table.send({ type: "check.roll", check, rolls: { [roll]: 12 } }, seat)).toMatchObject({ ok: true });
});

test("a player holds what their character summons, and a character they built once the GM accepts it", async () => {
  const table = await tableAfter(mira, casting("mira", "Summon Monster I", { summons: [{ name: "Hound", hp: 6 }] }));
  expect(await table.send({ type: "act", by: "e2-1", action: "standard" }, seat)).toMatchObject({ ok: true });
  const newcomer = player();
  const { seq } = await table.send({ ...tam, type: "character.propose" }, newcomer);
  expect(await table.send(casting("tam", "Fireball"), newcomer)).toMatchObject({ code: "unknown-character" });
  expect([table.viewFor(newcomer).proposals.length, table.viewFor(seat).proposals.length]).toEqual([1, 0]);
  await table.play({ type: "character.accept", proposal: seq });
  expect(await table.send(casting("tam", "Fireball"), newcomer)).toMatchObject({ ok: true });
});

test("a flag is between its player and the GM", async () => {
  const table = await tableAfter(mira, tam);
  await table.send({ type: "flag", seq: 1, note: "Int should be 22" }, seat);
  expect(table.view.flags).toMatchObject([{ id: 3, seq: 1, note: "Int should be 22" }]);
  expect(
    JSON.stringify([table.sightFor(player("tam")), await table.ask({ type: "log" }, player("tam"))]),
  ).not.toContain("should be");
  await table.play({ type: "flag.resolve", flag: 3 });
  expect(table.viewFor(seat).flags).toEqual([]);
  expect((await table.ask({ type: "log", from: 4 }, seat)).entries[0].text).toBe("The GM has looked into entry 1.");
});

test("a player who lets a foe's spell through does not type in its dice", async () => {
  const table = await tableAfter(
    mira,
    { ...mira, id: "foe" },
    { type: "table.rules", rules: { playerRolls: true } },
    { type: "encounter.start", order: ["mira", "foe"] },
    { type: "ready", by: "mira", trigger: "a spell", against: ["foe"] },
    { type: "turn.end" },
    casting("foe", "Fireball", { targets: ["mira"] }),
  );
  for (const move of [{ type: "ready.pass" }, { type: "counter", spell: "Dispel Magic" }])
    expect(await table.send({ ...move, by: "mira", rolls: { damage: 6 } }, seat)).toMatchObject({ code: "forbidden" });
  const counter = { type: "counter", by: "mira", spell: "Dispel Magic", rolls: { counter: 1, "save:mira": 20 } };
  expect(await table.send(counter, seat)).toMatchObject({ ok: true });
});

test("a player changes the hit points of their own characters only, unless a house rule forbids it", async () => {
  const table = await tableAfter({ ...mira, defences: { resist: { fire: 5 } } }, tam);
  const wounds = () => table.state.characters.mira!.wounds;
  await table.send({ type: "hp.lose", by: "mira", amount: 12, kind: "fire" }, seat);
  expect(wounds()).toBe(7);
  await table.send({ type: "hp.regain", by: "mira", amount: 3 }, seat);
  expect(wounds()).toBe(4);
  const tries = ["hp.lose", "hp.regain"].map((type) => ({ type, by: "mira", amount: 1 }));
  for (const command of tries)
    for (const other of [player("tam"), spectator])
      expect(await table.send(command, other)).toMatchObject({ code: "forbidden" });
  await table.play({ type: "table.rules", rules: { playerHitPoints: false } });
  for (const command of tries)
    expect(await table.send(command, seat)).toMatchObject({
      code: "forbidden",
      message: expect.stringContaining("playerHitPoints"),
    });
  expect(wounds()).toBe(4);
});
