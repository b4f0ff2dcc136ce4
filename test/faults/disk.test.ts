import { execFileSync, spawn } from "node:child_process";
import { open } from "node:fs/promises";
import getPort from "get-port";
import { expect, onTestFinished, test } from "vitest";
import { createTable } from "../../client-sdk/index.js";
import { isolde, sit, until } from "../server/party.js";
import { builtCli } from "../support/build.js";
import { testFolder } from "../support/stores.js";
import { health, tablesAt, testLoad, testServer } from "./scene.js";

const elsewhere = process.platform !== "linux";

test("the disk fills under load: commands are refused, and play goes on when there is room", async ({ skip }) => {
  skip(
    elsewhere,
    "Only Linux can change a running process's limit on file size. test/server/store/lmdb.test.ts fills a store.",
  );
  const server = await testServer();
  const load = await testLoad(await tablesAt(server));
  // Anyone may lower and raise the soft limits of a process of their own.
  const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${server.pid()}`, `--fsize=${bytes}:`]);

  for (const ending of ["room is made", "the server is killed"]) {
    load.refusals.clear();
    limitFiles("1000");
    await until(() => expect([...load.refusals]).toEqual([expect.stringContaining("no room")]));
    expect(await health(server)).toMatchObject({ status: 503, problem: expect.stringContaining("is full") });
    await expect(server.createTable()).rejects.toMatchObject({ code: "unavailable" });
    if (ending === "room is made") limitFiles("unlimited");
    else await server.restart();
    await load.progress();
    expect((await health(server)).status).toBe(200);
  }
  await load.holds();
});

test("a server whose own log is on a full disk goes on serving", async ({ skip }) => {
  skip(elsewhere, "Only Linux has /dev/full.");
  const [full, port, key] = [await open("/dev/full", "w"), await getPort(), "key"];
  const args = [await builtCli(), "serve", "--port", String(port), "--data", await testFolder()];
  const env = { ...process.env, REDIS_URL: undefined, MANALOG_KEY: key };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", full.fd] });
  onTestFinished(() => void child.kill("SIGKILL"));
  await full.close();
  const url = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${url}/healthz`));

  // Each table that is made is logged.
  await createTable(url, { key });
  const gm = await sit((await createTable(url, { key })).links.gm);
  expect(await gm.send(isolde)).toEqual({ ok: true, seq: 1 });
  child.kill("SIGTERM");
  await until(() => expect(child.exitCode).toBe(0));
});

test("of servers started at once on a busy data folder, each is refused, and play does not notice", async () => {
  const server = await testServer();
  const load = await testLoad(await tablesAt(server));
  const rivals = await Promise.allSettled([1, 2].map(() => testServer({ args: ["--data", server.folder] })));
  const refused = { status: "rejected", reason: { message: expect.stringContaining("another manalog server") } };
  expect(rivals).toMatchObject([refused, refused]);
  await load.holds();
});
