import { setTimeout as sleep } from "node:timers/promises";
import { Chance } from "../support/chance.js";
import { startServer, type stores } from "../support/server.js";
import { startLoad } from "./load.js";

const tables = 4;

/** SIGKILLs a busy server again and again. On Redis, every fourth time Redis is killed with it. */
export async function killUnderLoad(store: (typeof stores)[number], kills: number, seed = 1) {
  const chance = new Chance(seed);
  const server = await startServer({ store });
  try {
    const load = await startLoad(await Promise.all(Array.from({ length: tables }, () => server.createTable())), seed);
    let redisKills = 0;
    try {
      for (let kill = 0; kill < kills; kill++) {
        await load.progress();
        await sleep(chance.int(0, 50));
        const redis = kill % 4 === 1 ? server.redis : undefined;
        await Promise.all([server.kill(), redis?.restart()]);
        if (redis) redisKills++;
        await server.restart();
      }
      await load.progress();
      return { store, kills, redisKills, ...(await load.audit()) };
    } finally {
      await server.kill();
      await load.leave();
    }
  } finally {
    await server.stop();
  }
}
