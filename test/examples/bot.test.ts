import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { sit, until } from "../server/party.js";
import { startServer } from "../support/server.js";
import { fight, foe, mira, next, rules } from "../table/party.js";

// Node 22 has a WebSocket of its own, which the SDK then uses in place of ws.
const sockets = ["--no-experimental-websocket", "--experimental-websocket"];

test.each(sockets)(
  "the bot rolls its checks, plays its turns, and stops when its link is revoked (%s)",
  async (flag) => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const gm = await sit((await server.createTable()).links.gm);
    const send = async (command: any) => expect(await gm.send(command)).toMatchObject({ ok: true });
    for (const command of [
      mira(7),
      foe("ogre", { visibility: "masked" }),
      rules({ dice: "table" }),
      fight("ogre", "mira"),
    ])
      await send(command);

    // The examples' tsconfig points `manalog/client` at its source.
    const env = { ...process.env, TSX_TSCONFIG_PATH: "examples/tsconfig.json" };
    const bot = spawn(process.execPath, [flag, "--import", "tsx", "examples/bot.ts", await gm.invite("mira")], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void bot.kill());
    let printed = "";
    bot.stdout.on("data", (chunk) => {
      printed += chunk;
    });

    await send({ type: "save", target: "mira", save: "will", dc: 10 });
    await until(() => expect(gm.view.checks).toEqual([]));
    for (const round of [2, 3]) {
      await send(next);
      await until(() => expect(gm.view.encounter).toMatchObject({ round, turn: "ogre" }));
    }
    const casts = await gm.log({ kind: "cast" });
    expect(casts).toMatchObject(
      Array(2).fill({ role: "player", command: { spell: "Scorching Ray", targets: ["ogre", "ogre"] } }),
    );

    const closed = once(bot, "close");
    await gm.revoke(casts[0]!.seat);
    expect((await closed)[0]).toBe(0);
    expect(printed).toContain("Mira casts Scorching Ray on ogre.");
  },
);
