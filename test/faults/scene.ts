import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished } from "vitest";
import { type NewTable, runJob } from "../../client-sdk/index.js";
import { type ServerOptions, startServer, type TestServer } from "../support/server.js";
import { startLoad } from "./load.js";

// Each of these lasts until the test that asked for it ends.

export async function testServer(options?: ServerOptions) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

/** Random games under way at these tables. `holds` ends them, and fails if a promise was broken. */
export async function testLoad(tables: readonly NewTable[]) {
  const load = await startLoad(tables);
  onTestFinished(() => void load.leave());
  await load.progress();
  return {
    ...load,
    async holds() {
      await load.progress();
      expect((await load.audit()).breaches).toEqual([]);
    },
  };
}

export function tablesAt(server: TestServer, count = 2) {
  return Promise.all(Array.from({ length: count }, () => server.createTable()));
}

export async function health({ url }: TestServer) {
  const response = await fetch(`${url}/healthz`);
  return { status: response.status, ...(await response.json()) };
}

export async function tablesOpenAt({ url, key }: TestServer) {
  const metrics = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${key}` } });
  return Number(/^manalog_tables (\d+)/m.exec(await metrics.text())![1]);
}

export async function expectIntact(gmLink: string, seq: number) {
  expect(await runJob(gmLink, { kind: "verify" })).toMatchObject({ ok: true, seq });
}

/** A stretch of network in front of a port on this machine. */
export async function testCable(port: number) {
  const pairs = new Set<{ near: Socket; far: Socket }>();
  let plugged = true;
  const server = createServer((near) => {
    if (!plugged) return void near.destroy();
    const pair = { near, far: connect(port, "127.0.0.1") };
    pairs.add(pair);
    near.pipe(pair.far).pipe(near);
    for (const socket of [near, pair.far]) {
      socket.on("error", () => {});
      socket.on("close", () => {
        pairs.delete(pair);
        near.destroySoon();
        pair.far.destroySoon();
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cable = {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Stops reading what the far end sends on the connections there are now. What it is sent still arrives. */
    stall() {
      for (const { near, far } of pairs) far.unpipe(near);
    },
    flow() {
      for (const { near, far } of pairs) far.unpipe(near).pipe(near);
    },
    unplug() {
      plugged = false;
      for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
    },
    plugIn() {
      plugged = true;
    },
  };
  onTestFinished(() => {
    cable.unplug();
    server.close();
  });
  return cable;
}
