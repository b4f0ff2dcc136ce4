import { describe, expect, test } from "vitest";
import { bolt, isolde, sit, until, wizardOf } from "../server/party.js";
import { stores } from "../support/server.js";
import { via } from "./load.js";
import { testCable, testServer } from "./scene.js";

/** A GM beside the server, and a player at the end of a cable. */
async function scene(store: (typeof stores)[number]) {
  const server = await testServer({ store });
  const cable = await testCable(server.port);
  const { links } = await server.createTable();
  const gm = await sit(links.gm);
  await gm.send(isolde);
  const link = await gm.invite("isolde");
  return { server, cable, links, gm, link, player: await sit(via(`http://${cable.address}`, link)) };
}

describe.each(stores)("on %s", (store) => {
  test("a cast acknowledged just before a SIGKILL is there afterwards, once", async () => {
    const { server, links, player } = await scene(store);
    expect(await player.send(bolt)).toEqual({ ok: true, seq: 2 });
    const seen = wizardOf(player);
    await server.restart();
    const fresh = await sit(links.gm);
    expect(wizardOf(fresh)).toEqual(seen);
    expect((await fresh.log()).map(({ command }) => command.type)).toEqual(["character.add", "cast"]);
  });

  test("a cast whose reply is lost with the link is charged once, and all views agree", async () => {
    const { cable, gm, player } = await scene(store);
    const { view: once } = (await gm.preview(bolt)) as any;
    cable.stall();
    const reply = player.send(bolt);
    await until(() => expect(gm.view.seq).toBe(2));
    expect(player.view.seq).toBe(1);
    cable.unplug();
    cable.plugIn();
    expect(await reply).toEqual({ ok: true, seq: 2 });
    for (const table of [gm, player]) expect(wizardOf(table)).toEqual(once.characters.isolde.magicka.wizard);
    expect(await gm.log()).toHaveLength(2);
  });

  test("a player who is away for 50 entries and a restart has the same character, and its check still waits", async () => {
    const { server, cable, gm, link, player } = await scene(store);
    await gm.send({ type: "table.rules", rules: { dice: "table" } });
    await gm.send({ type: "save", target: "isolde", save: "will", dc: 15 });
    await until(() => expect(player.view.checks).toHaveLength(1));
    const { seat, view } = player;
    const told: number[] = [];
    player.onEntry(({ seq }) => told.push(seq));

    cable.unplug();
    for (let count = 0; count < 50; count++) await gm.send({ type: "note", text: `Rumour ${count}` });
    // No memory of the player is left, so it makes no difference how long they stay away.
    await server.restart();
    cable.plugIn();

    await until(() => expect(told).toEqual(Array.from({ length: 50 }, (_, index) => index + 4)));
    for (const back of [player, await sit(link)]) {
      expect([back.seat, back.view.characters, back.view.checks]).toEqual([seat, view.characters, view.checks]);
    }
    expect(await player.send({ type: "check.roll", check: view.checks[0]!.id })).toEqual({ ok: true, seq: 54 });
  });
});

test("a reader that stalls for megabytes and then reads on sees every state as it was", async () => {
  const { cable, gm, player } = await scene("lmdb");
  const seen = new Map<number, unknown>();
  const due = new Map<number, unknown>();
  const texts: string[] = [];
  player.onChange(({ seq, characters }) => seen.set(seq, characters));
  player.onEntry(({ text }) => texts.push(text));
  gm.onChange(({ seq, characters }) => due.set(seq, characters));
  await player.log();

  // Less than gets a reader cut off.
  cable.stall();
  for (let count = 0; count < 250; count++) {
    await gm.send({ type: "note", text: `${count} `.padEnd(10_000, "x") });
    await gm.send({ type: "character.edit", id: "isolde", name: `Isolde ${count}` });
  }
  expect([gm.view.seq, player.view.seq]).toEqual([501, 1]);
  cable.flow();
  await until(() => expect(texts).toHaveLength(500));
  expect(player.sight.characters).toEqual(gm.sight.characters);
  for (const [seq, characters] of seen) expect(characters).toEqual(due.get(seq));
});
