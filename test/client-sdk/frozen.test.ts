import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { silenceMsMax } from "../../client-sdk/api/patience.js";
import { backUp, createTable, importTable, listTables, runJob } from "../../client-sdk/index.js";

const key = { key: "key" };
const frozen = { code: "unreachable", message: expect.stringContaining("has stopped answering") };

/** A server that answers only when the test does. The SDK's clock is the test's too. */
async function silentServer() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const heard: ServerResponse[] = [];
  server.on("request", (_, response) => heard.push(response));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  async function next(path: string) {
    while (heard.length === 0) await once(server, "request");
    const response = heard.shift()!;
    expect(`${response.req.method} ${response.req.url}`).toContain(path);
    return response;
  }
  return { url, link: `${url}/t/t#token`, next };
}

const failureOf = (call: Promise<unknown>) => call.catch((error) => error);
const silence = () => vi.advanceTimersByTimeAsync(silenceMsMax);

test("a read of a frozen server fails", async () => {
  const { url, next } = await silentServer();
  const failure = failureOf(listTables(url, key));
  await next("GET /api/tables");
  await silence();
  expect(await failure).toMatchObject(frozen);
});

test.each([
  ["createTable", (url: string) => createTable(url, key)],
  ["importTable", (url: string) => importTable(url, "file", key)],
  ["backUp", (url: string) => backUp(url, key)],
  ["runJob", (url: string) => runJob(`${url}/t/t#token`, { kind: "verify" })],
])("%s fails once the server answers nothing else either", async (_, call) => {
  const { url, next } = await silentServer();
  const failure = failureOf(call(url));
  await next("/api/");
  await silence();
  await next("/healthz");
  await silence();
  expect(await failure).toMatchObject(frozen);
});

test("long work is waited for while the server is awake", async () => {
  const { url, next } = await silentServer();
  const fetches = vi.spyOn(globalThis, "fetch");
  onTestFinished(() => fetches.mockRestore());
  const table = importTable(url, "file", key);
  const importing = await next("/api/import");
  for (const _ of [1, 2, 3]) {
    await silence();
    (await next("/healthz")).end();
    await fetches.mock.results.at(-1)!.value;
  }
  importing.end(JSON.stringify({ id: "t", tokens: { gm: "a", spectator: "b" } }));
  expect((await table).id).toBe("t");
});

test("a download fails when the server freezes halfway, or ends it early", async () => {
  const { url, next } = await silentServer();
  const starting = backUp(url, key);
  (await next("/api/backup")).write("{}\n");
  const reader = (await starting).getReader();
  await reader.read();
  const failure = failureOf(reader.read());
  await silence();
  await next("/healthz");
  await silence();
  expect(await failure).toMatchObject(frozen);

  const short = backUp(url, key);
  (await next("/api/backup")).end("{}\n");
  await expect(new Response(await short).text()).rejects.toThrow("cut off");
});

test("a signal ends runJob on a frozen server, and the job is cancelled if that wakes", async () => {
  const { link, next } = await silentServer();
  const stop = new AbortController();
  const failure = failureOf(runJob(link, { kind: "verify" }, { signal: stop.signal }));
  const order = await next("POST /api/tables/t/jobs");
  stop.abort("Never mind.");
  await vi.advanceTimersByTimeAsync(1000);
  expect(await failure).toBe("Never mind.");
  order.end('{"id":"late"}');
  await next("DELETE /api/tables/t/jobs/late");
});
