import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { builtCli } from "../../support/build.js";
import { startServer, type TestServer } from "../../support/server.js";
import { bolt, isolde, sit } from "../party.js";

let cli: string;
beforeAll(async () => {
  cli = await builtCli();
});

function run(args: string[], input?: string | Buffer) {
  const env = { ...process.env, REDIS_URL: undefined, MANALOG_KEY: undefined };
  return spawnSync(process.execPath, [cli, ...args], { input, env, encoding: "utf8", maxBuffer: 1e8, timeout: 50_000 });
}

const game = [isolde, bolt, { type: "turn.end" }].map((command) => JSON.stringify(command));
const linesOf = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("play", () => {
  test("prints a reply and a view for each command, and exits 0 though one is refused", () => {
    const { stdout, status } = run(["play", "-"], game.join("\n"));
    expect(linesOf(stdout)).toMatchObject([
      { ok: true, seq: 1 },
      { ok: true, seq: 2, view: { characters: { isolde: { magicka: { wizard: { pool: 26 } } } } } },
      { ok: false, code: "wrong-time", view: { seq: 2 } },
    ]);
    expect(status).toBe(0);
  });

  test("reads a file as Notepad or PowerShell saves it, and with a seed rolls the same dice", () => {
    const lines = [
      ...game,
      JSON.stringify({ type: "encounter.start" }),
      '{"type":"concentrate","target":"isolde","dc":11}',
    ];
    const play = (input: string | Buffer) => run(["play", "-", "--seed", "7"], input).stdout;
    const saved = `\ufeff${lines.join("\r\n\r\n")}\r\n`;
    const clean = play(lines.join("\n"));
    expect(linesOf(clean)).toHaveLength(lines.length);
    expect([play(saved), play(Buffer.from(saved, "utf16le"))]).toEqual([clean, clean]);
  });

  test("names a line that is not JSON, and goes on", () => {
    const { stdout, stderr } = run(["play", "-"], [game[0], "", "{oops", game[1]].join("\n"));
    expect(linesOf(stdout)).toMatchObject([
      { seq: 1 },
      { code: "invalid", message: expect.stringMatching(/Line 3/) },
      { seq: 2 },
    ]);
    expect(stderr).toMatch(/Line 3/);
  });

  test("names the cause when the file is not Unicode, missing or a folder", () => {
    const ansi = Buffer.from(JSON.stringify({ ...isolde, name: "Zoë" }), "latin1");
    expect(run(["play", "-"], ansi)).toMatchObject({ status: 1, stderr: expect.stringContaining("ANSI") });
    expect(run(["play", "nowhere.jsonl"]).stderr).toBe(
      "manalog: nowhere.jsonl cannot be read: no such file or directory.\n",
    );
    expect(run(["play", tmpdir()]).stderr).toMatch(/directory/);
  });

  test("keeps lines and letters whole across the pieces of a long file", () => {
    const line = JSON.stringify({ type: "wait", rounds: 1 });
    const named = JSON.stringify({ ...isolde, name: "語".repeat(30) });
    const lines = linesOf(run(["play", "-"], `${" ".repeat(65_450)}${named}\n${`${line}\n`.repeat(5000)}`).stdout);
    expect(lines.at(-1)).toMatchObject({ seq: 5001, view: { characters: { isolde: { name: "語".repeat(30) } } } });
  });

  test("answers each line as it arrives", async () => {
    const child = spawn(process.execPath, [cli, "play", "-"]);
    child.stdin.write(`${game[0]}\n`);
    expect(`${await once(child.stdout, "data")}`).toContain('"seq":1');
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

describe("with a server running", () => {
  let server: TestServer;
  let folder: string;
  beforeAll(async () => {
    server = await startServer({ env: { MANALOG_KEY: "" }, args: ["--public-url", "https://table.example/"] });
    folder = await mkdtemp(join(tmpdir(), "manalog-second-"));
  });
  afterAll(() => Promise.all([server.stop(), rm(folder, { recursive: true })]));

  test("serve prints the host's link and where others reach it, and no banner", () => {
    expect(server.stdout().trim().split("\n")).toEqual([
      expect.stringContaining(server.folder),
      expect.stringMatching(/http:\/\/localhost:\d+\/host#[0-9a-f]{32}$/),
      "Other devices can use https://table.example",
    ]);
  });

  test("a second serve says what is in its way, in one line", async () => {
    const failures = [
      [["--port", `${server.port}`, "--data", folder], /Port \d+ is taken/],
      [["--port", "0", "--data", server.folder], /another|in use|locked/i],
      [["--port", "0", "--redis", `redis://127.0.0.1:${await getPort()}`], /Redis/],
      [["--port", "many"], /whole number/],
    ] as const;
    for (const [args, message] of failures) {
      const { status, stderr } = run(["serve", ...args]);
      expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
      expect(stderr).not.toMatch(/\n\s+at /);
    }
  });

  test("links lists the tables and replaces a GM's link", async () => {
    const { id } = await server.createTable("Fri\u001b[2Jday");
    const host = ["--url", server.url, "--key", server.key];
    expect(run(["links", ...host]).stdout).toBe(`${id}  Fri\\u001b[2Jday  (0 entries)\n`);
    expect((await sit(run(["links", id, ...host]).stdout)).seat.role).toBe("gm");
    expect(run(["links", ...host, "--key", "wrong"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/host key/),
    });
  });
});
