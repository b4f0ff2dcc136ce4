import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { backUp, deleteTable, renameTable, restoreBackup, runJob } from "../../client-sdk/index.js";
import { builtCli } from "../support/build.js";
import type { TestRedis } from "../support/redis.js";
import { type ServerOptions, startServer } from "../support/server.js";
import { testFolder, testRedis, testStore } from "../support/stores.js";
import { sit } from "./party.js";
import { gm as gmSeat, newTable, owned, stored } from "./store/support.js";

const note = { type: "note", text: "Hello." } as const;

async function serverOn(redis: TestRedis, options: ServerOptions = {}) {
  const server = await startServer({ redis, ...options });
  onTestFinished(() => server.stop());
  return server;
}

async function playsAndRunsJobs(server: Awaited<ReturnType<typeof serverOn>>) {
  const table = await server.createTable();
  const gm = await sit(table.links.gm);
  expect(await gm.send(note)).toEqual({ ok: true, seq: 1 });
  expect(await runJob(table.links.gm, { kind: "verify" })).toMatchObject({ ok: true, seq: 1 });
  return { ...table, gm };
}

test("a server and a worker run on a Redis that blocks INFO", async () => {
  const redis = await testRedis(["--rename-command", "INFO", ""]);
  const worker = spawn(process.execPath, [await builtCli(), "worker", "--redis", redis.url]);
  onTestFinished(() => void worker.kill("SIGKILL"));
  expect(String(await once(worker.stdout, "data"))).toContain("waiting for jobs");
  const server = await serverOn(redis);
  await playsAndRunsJobs(server);
  expect(server.stderr()).not.toContain("INFO");
});

test("the rights that the manual gives are enough for two servers, with every key and channel under manalog:", async () => {
  const redis = await testRedis();
  const manual = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const rule = /^ACL SETUSER .*$/m.exec(manual)![0];
  expect(rule).toContain(" ~manalog:* &manalog:* ");
  await redis.command(...rule.split(" "));
  const limited = { ...redis, url: redis.url.replace("//", "//manalog:PASSWORD@") };
  const [first, second] = await Promise.all([serverOn(limited), serverOn(limited)]);

  const { id, links, gm } = await playsAndRunsJobs(first);
  const elsewhere = await sit(links.gm.replace(first.url, second.url));
  expect(await elsewhere.send({ type: "undo" })).toEqual({ ok: true, seq: 2 });
  await renameTable(second.url, id, { key: second.key, name: "Saturday" });
  await vi.waitFor(() => expect(gm.name).toBe("Saturday"), 20_000);
  await gm.fork();
  const backup = await new Response(await backUp(second.url, second)).text();
  await deleteTable(second.url, id, second);
  expect((await restoreBackup(first.url, backup, first)).tables).toContainEqual(
    expect.objectContaining({ id, outcome: "restored" }),
  );
  await Promise.all([first.kill("SIGTERM"), second.kill("SIGTERM")]);
  expect(await redis.command("ACL", "LOG")).toEqual([]);
});

test("every connection over TLS names the server that it wants", async () => {
  const [redis, folder] = [await testRedis(), await testFolder()];
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "pipe" });
  const names = new Set<unknown>();
  const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
    names.add(socket.servername);
    const back = connect(redis.port, "127.0.0.1").on("error", () => socket.destroy());
    socket
      .on("error", () => back.destroy())
      .pipe(back)
      .pipe(socket);
  }).listen(0, "localhost");
  onTestFinished(() => void front.close());
  await once(front, "listening");
  const url = `rediss://localhost:${(front.address() as AddressInfo).port}`;
  await playsAndRunsJobs(await serverOn({ ...redis, url }, { env: { NODE_EXTRA_CA_CERTS: cert } }));
  expect([...names]).toEqual(["localhost"]);
});

test("a Redis whose settings are changed under a store takes no writes until they are put back", async () => {
  const redis = await testRedis();
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const store = await testStore({ redis: redis.url });
  const at = await owned(store);
  await redis.command("CONFIG", "SET", "appendfsync", "everysec");
  vi.runOnlyPendingTimers();
  const advice = expect.stringContaining('set "appendfsync always"');
  await vi.waitFor(async () => expect(await store.health()).toEqual({ ok: false, problem: advice }), 20_000);
  expect(await store.append(at(1))).toEqual({ outcome: "unknown", cause: advice });
  await expect(store.putSeat("t", gmSeat)).rejects.toThrow("appendfsync always");
  await expect(store.createTable(newTable("u"), "header")).rejects.toThrow("appendfsync always");
  expect(await store.log("t").head()).toBe(0);
  expect(warn).toHaveBeenCalledExactlyOnceWith(advice);

  await redis.command("CONFIG", "SET", "appendfsync", "always");
  expect(await store.append(at(1))).toEqual(stored);
});

test("a Redis that restarts with other settings is checked before the first write", async () => {
  const redis = await testRedis(["--appendfsync", "no"]);
  await redis.command("CONFIG", "SET", "appendfsync", "always");
  vi.useFakeTimers({ toFake: ["setInterval"] });
  vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const store = await testStore({ redis: redis.url });
  vi.clearAllTimers();
  const at = await owned(store);
  await redis.restart();
  await vi.waitFor(() => store.tables(), 20_000);
  expect(await store.append(at(1))).toEqual({ outcome: "unknown", cause: expect.stringContaining("(it is no)") });
});
