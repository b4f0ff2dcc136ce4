import { expect, onTestFinished, test } from "vitest";
import { playSampleEvening, sampleEvening, sampleParty, seatSampleParty, type Table } from "../../client-sdk/index.js";
import { sit, until } from "../server/party.js";
import { startServer, stores } from "../support/server.js";
import { newTable } from "../support/table.js";

const secrets = /Vexmoor|"lich"|phylactery/;

test("the evening needs no force and no adjustment, and goes the same way whatever the server's dice", async () => {
  expect(JSON.stringify(sampleEvening())).not.toMatch(/"force"|"adjust"/);
  const [one, another] = await Promise.all([newTable("one seed"), newTable("another seed")]);
  for (const table of [one, another]) await playSampleEvening(table);
  expect(one.view).toEqual(another.view);
  expect(one.log.lines.join("\n")).not.toContain('"source":"server"');
});

test("it can follow other entries", async () => {
  const table = await (await newTable()).play({ type: "note", text: "Welcome." });
  await seatSampleParty(table);
  await playSampleEvening(table);
  expect(table.view.session.number).toBe(2);
});

test.each(stores)(
  "a GM, three players and a spectator play the evening on %s, and come back to its recap",
  async (store) => {
    const server = await startServer({ store });
    onTestFinished(() => server.stop());
    const { links } = await server.createTable();
    const [gm, watcher] = await Promise.all([sit(links.gm), sit(links.spectator)]);
    await seatSampleParty(gm);
    const seats: Record<string, Table> = { gm };
    const playerLinks = [];
    for (const characters of [["ysolde"], ["wren"], ["brannoc", "torvald"]]) {
      playerLinks.push(await gm.invite(characters));
      const table = await sit(playerLinks.at(-1)!);
      for (const id of characters) seats[id] = table;
    }
    const others = [...new Set([...Object.values(seats), watcher])].filter((table) => table !== gm);

    const seenSoFar = async (table: Table) => JSON.stringify([table.sight, await table.log()]);
    for (const { from, command } of sampleEvening()) {
      if (command.type === "character.edit" && command.id === "lich") {
        // The ambush is over, and nobody has yet seen who threw the fireball.
        for (const table of others) expect(await seenSoFar(table)).not.toMatch(secrets);
        expect(watcher.view.characters.brannoc?.hp).toBe(24);
      }
      expect(await seats[from]!.send(command), JSON.stringify(command)).toMatchObject({ ok: true });
    }
    const { seq } = gm.view;
    await until(() => expect([gm, ...others].map(({ view }) => view.session.number)).toEqual([2, 2, 2, 2, 2]));
    expect(watcher.view.characters.lich).toMatchObject({ masked: true, status: "dead" });
    const lastSeen = seats.ysolde!.view;
    await Promise.all([gm, ...others].map((table) => table.leave()));

    await server.restart();
    const ysolde = await sit(playerLinks[0]!);
    expect(ysolde.view).toEqual(lastSeen);
    for (const { id } of sampleParty) expect(ysolde.view.characters[id]).toMatchObject({ level: 7, status: "up" });
    expect(ysolde.view.characters.ysolde).toMatchObject({
      effects: [{ spell: "Mage Armor" }],
      magicka: { wizard: { maxPool: 35, usage: 0 } },
    });
    const { recap } = await ysolde.ask({ type: "recap" });
    expect(recap).toMatchObject({
      session: 1,
      to: seq,
      encounters: 1,
      summary: expect.stringContaining("Gallows Hill"),
    });
    expect(recap!.highlights.map(({ text }) => text)).toContain(
      "Vexmoor the Lich's Fireball is countered: it is paid for and does nothing.",
    );
    expect(JSON.stringify([recap, await ysolde.log()])).not.toContain("phylactery");
  },
);
