import { createTable, joinTable } from "../../client-sdk/index.js";
import { startLoad, via } from "../faults/load.js";
import type { TestServer } from "../support/server.js";

/** Each does its harm to a server, and gives the way to mend it. */
export const harms = {
  SIGKILL(server: TestServer) {
    const dead = server.kill();
    return () => dead.then(server.restart);
  },
  SIGTERM(server: TestServer) {
    const stopped = server.kill("SIGTERM");
    return async () => {
      if ((await stopped) !== 0) throw new Error(`The server did not stop cleanly:\n${server.stderr()}`);
      await server.restart();
    };
  },
  SIGSTOP(server: TestServer) {
    server.pause();
    return async () => server.resume();
  },
};

/** Harms the owner of a table that is being played at through the proxy, and times ten more entries. */
export async function takeOver(proxy: string, owner: TestServer, harm: keyof typeof harms) {
  const { id, links } = await createTable(owner.url, { key: owner.key });
  const first = await joinTable(links.spectator);
  const load = await startLoad([{ id, links: { gm: via(proxy, links.gm), spectator: via(proxy, links.spectator) } }]);
  try {
    await first.leave();
    await load.progress();
    const start = performance.now();
    const mend = harms[harm](owner);
    await load.progress();
    const seconds = (performance.now() - start) / 1000;
    await mend();
    await load.progress();
    return { seconds, ...(await load.audit()) };
  } finally {
    void load.leave();
  }
}
