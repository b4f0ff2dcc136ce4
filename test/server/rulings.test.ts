import { describe, expect, onTestFinished, test } from "vitest";
import { casting, mira, ogre, tam } from "../support/party.js";
import { startServer, stores } from "../support/server.js";
import { sit, until } from "./party.js";

describe.each(stores)("rulings on %s", (store) => {
  async function evening() {
    const server = await startServer({ store });
    onTestFinished(() => server.stop());
    const { links } = await server.createTable();
    const gm = await sit(links.gm);
    const seats = [gm, await sit(await gm.invite("mira")), await sit(links.spectator)];
    const live = seats.map((seat) => [seat.view]);
    const send = async (command: any, seat = gm) => {
      const reply: any = await seat.send(command);
      expect(reply).toMatchObject({ ok: true });
      await until(() => expect(seats.map(({ view }) => view.seq)).toEqual(seats.map(() => reply.seq)));
      for (const [index, { view }] of seats.entries()) live[index]!.push(view);
    };
    for (const command of [
      mira,
      tam,
      { ...ogre, visibility: "masked" },
      { ...ogre, id: "lurker", visibility: "hidden" },
    ])
      await send(command);
    return { server, links, gm, seats, live, send };
  }

  test("undo marks the cast, restores the fallen, and survives a restart", async () => {
    const { server, links, gm, seats, send } = await evening();
    await send(casting("tam", "Fly", { hold: "conscious" }));
    const before = gm.view;
    await send(casting("mira", "Fireball", { targets: ["ogre"] }), seats[1]);
    await send({ type: "undo" }, seats[1]);
    await send({ type: "damage", target: "tam", amount: 25 });
    expect(gm.view.characters.tam).toMatchObject({ status: "unconscious", effects: [] });
    await send({ type: "undo" });
    expect(gm.view).toEqual({ ...before, seq: 9 });
    await server.restart();
    const again = await sit(links.gm);
    expect(again.view).toEqual({ ...before, seq: 9 });
    expect(await again.log({ from: 6, to: 7 })).toMatchObject([
      { standing: { state: "undone", by: 7, role: "player" } },
      { command: { type: "undo" } },
    ]);
  });

  test("a ruling reaches every seat as previewed, and each seat's scrubbed view is what it saw live", async () => {
    const { gm, seats, live, send } = await evening();
    await send(casting("mira", "Shield"));
    await send({ type: "encounter.start", order: ["mira", "lurker", "ogre"] });
    await send(casting("mira", "Fireball", { targets: ["ogre", "lurker"] }));
    await send({ type: "turn.end" });
    await send({ type: "dismiss", by: "mira", effect: "e5" });
    expect(await gm.send({ type: "strike", seq: 5 })).toMatchObject({ code: "conflict", conflicts: [9] });
    const amend: any = {
      type: "amend",
      seq: 7,
      command: casting("mira", "Magic Missile", { targets: ["ogre"] }),
      reason: "wrong spell",
    };
    const preview: any = await gm.preview(amend);
    await send(amend);
    expect(gm.view).toEqual(preview.view);
    expect(seats[2]!.view.characters.mira).toMatchObject({ magicka: { wizard: { usage: 4 } } });
    for (const [index, seat] of seats.entries()) {
      for (const view of live[index]!) expect(await seat.viewAt(view.seq)).toEqual(view);
    }
  });
});
