import { expect, test } from "vitest";
import { casting, mira, ogre, tam } from "../support/party.js";
import { player, tableAfter } from "../support/table.js";

const undo = { type: "undo" };
const redo = { type: "redo" };
const fireball = casting("mira", "Fireball", { targets: ["ogre"] });

test("an undone cast stays in the log, marked, and a fresh replay equals the live table", async () => {
  const table = await tableAfter(mira, ogre);
  const before = table.state;
  await table.play(fireball, undo);
  expect(table.state).toEqual(before);
  expect((await table.reopen()).state).toEqual(before);
  const { entries } = await table.ask({ type: "log", from: 3 });
  expect(entries).toMatchObject([
    { seq: 3, command: { spell: "Fireball" }, standing: { state: "undone", by: 4, role: "gm" } },
    { seq: 4, text: "The GM undoes entry 3.", target: 3 },
  ]);
});

test("undoing a knockout blow restores hit points, consciousness and the conscious spell", async () => {
  const table = await tableAfter(tam, casting("tam", "Fly", { hold: "conscious" }), {
    type: "damage",
    target: "tam",
    amount: 22,
  });
  expect(table.view.characters.tam).toMatchObject({ hp: -2, status: "unconscious", effects: [] });
  await table.play(undo);
  expect(table.view.characters.tam).toMatchObject({ hp: 20, status: "up", effects: [{ id: "e2", hold: "conscious" }] });
});

test("undo and redo walk one stack, and any other entry clears redo", async () => {
  const hit = (amount: number) => ({ type: "damage", target: "ogre", amount });
  const table = await tableAfter(ogre, hit(1), hit(2), hit(4));
  const lost = async (command: object) => 200 - (await table.play(command)).view.characters.ogre.hp;
  expect([await lost(undo), await lost(undo), await lost(redo), await lost(redo), await lost(undo)]).toEqual([
    3, 1, 3, 7, 3,
  ]);
  expect(await lost(hit(8))).toBe(11);
  expect(await table.send(redo)).toMatchObject({ ok: false, code: "invalid" });
  expect([await lost(undo), await lost(undo), await lost(undo)]).toEqual([3, 1, 0]);
  await table.play(undo);
  expect(await table.send(undo)).toMatchObject({ ok: false, code: "invalid" });
});

test("a player undoes only while the newest entry is their own", async () => {
  const table = await tableAfter(mira, ogre);
  const seat = player("mira");
  expect(await table.send(undo, seat)).toMatchObject({ code: "forbidden" });
  await table.send(fireball, seat);
  await table.send(fireball, seat);
  expect(await table.send(undo, player("ogre"))).toMatchObject({ code: "forbidden" });
  expect(await table.send(undo, seat)).toMatchObject({ ok: true });
  expect(await table.send(redo, seat)).toMatchObject({ code: "forbidden" });
  await table.play({ type: "wait", rounds: 1 }, undo);
  expect(await table.send(undo, seat)).toMatchObject({ code: "forbidden" });
});

test("the same act sent again inherits its dice, however it is spelled or aimed, and only once", async () => {
  const table = await tableAfter(mira, ogre, { ...tam, hp: 200 }, fireball, fireball, undo, undo);
  await table.play({ type: "wait", rounds: 3 }, casting("mira", "FIREBALL", { targets: ["tam", "ogre"] }));
  const reopened = await table.reopen();
  await reopened.play(fireball, fireball);
  expect(table.entry(9).rolls).toMatchObject(table.entry(4).rolls);
  expect(table.entry(10).rolls).toEqual(table.entry(5).rolls);
  expect(table.entry(11).rolls.damage.step).toBe(11);
});

test("a struck act's dice wait for it too, unless the strike is undone or the act redone", async () => {
  const table = await tableAfter(mira, ogre, fireball, { type: "strike", seq: 3 }, fireball);
  expect(table.entry(5).rolls).toEqual(table.entry(3).rolls);
  const restored = await tableAfter(mira, ogre, fireball, { type: "strike", seq: 3 }, undo, fireball);
  expect(restored.entry(6).rolls.damage.step).toBe(6);
  const redone = await tableAfter(mira, ogre, fireball, undo, redo, fireball);
  expect(redone.entry(6).rolls.damage.step).toBe(6);
});

test("undo stops at the close of a session", async () => {
  const table = await tableAfter(mira, { type: "session.close" }, ogre, undo);
  expect(await table.send(undo)).toMatchObject({ ok: false, code: "invalid" });
  expect(table.view.session.number).toBe(2);
});

test("an inserted act inherits waiting dice, and leaves its own when it is undone", async () => {
  const insert = { type: "insert", before: 3, command: fireball };
  const table = await tableAfter(mira, ogre, { type: "wait", rounds: 1 }, fireball, { type: "strike", seq: 4 }, insert);
  const { rolls } = table.entry(4);
  expect(table.entry(6).changes[0].step.rolls).toEqual(rolls);
  await table.play(undo, insert, undo, redo, fireball);
  expect(table.entry(8).changes[0].step.rolls).toEqual(rolls);
  expect(table.entry(11).rolls.damage.step).toBe(11);
});

test("undoing the strike of a strike sets the dice aside again", async () => {
  const table = await tableAfter(mira, ogre, fireball, { type: "strike", seq: 3 }, { type: "strike", seq: 4 }, undo);
  await table.play(fireball);
  expect(table.entry(7).rolls).toEqual(table.entry(3).rolls);
});

test("a check keeps its die when the cast that called for it is undone too", async () => {
  const table = await tableAfter(mira, { type: "table.rules", rules: { dice: "table" } });
  const seat = player("mira");
  const attempt = async () => {
    await table.send(casting("mira", "Shield", { defensively: true }), seat);
    const { seq } = await table.send({ type: "check.roll", check: table.view.checks[0].id }, seat);
    await table.send(undo, seat);
    await table.send(undo, seat);
    return table.entry(seq).rolls["concentration:mira"];
  };
  expect(await attempt()).toEqual(await attempt());
});
