import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTable, type NewTable } from "../../client-sdk/index.js";
import { builtCli } from "./build.js";
import { startRedis, type TestRedis } from "./redis.js";

export const stores = ["lmdb", "redis"] as const;

export interface ServerOptions {
  /** `lmdb` if absent. With `redis`, the server gets a Redis of its own. */
  readonly store?: (typeof stores)[number];
  /** A Redis to share with other servers. The caller stops it. */
  readonly redis?: TestRedis;
  /** Builds and serves the web client too. */
  readonly web?: boolean;
  /** A build of the command line other than the usual one. */
  readonly cli?: string;
  readonly args?: readonly string[];
  /** Over `MANALOG_KEY` and `MANALOG_RATE=0`. An empty value is as good as none. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface TestServer {
  /** Stays the same across restarts. */
  readonly url: string;
  readonly port: number;
  readonly key: string;
  /** The data folder; unused with Redis. */
  readonly folder: string;
  readonly redis: TestRedis | undefined;
  pid(): number;
  /** What it has printed, and what it has logged, over all its lives. */
  stdout(): string;
  stderr(): string;
  createTable(name?: string): Promise<NewTable>;
  /** SIGKILL unless told otherwise. Gives the exit code. The data stays. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Kills it if it runs, and starts it on the same port and data. */
  restart(): Promise<void>;
  pause(): void;
  resume(): void;
  /** Kills it and removes its data. */
  stop(): Promise<void>;
}

/** Starts the built `manalog serve` on a free port. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const cli = options.cli ?? (await builtCli({ web: options.web }));
  const folder = await mkdtemp(join(tmpdir(), "manalog-data-"));
  const ownRedis = options.store === "redis" && !options.redis ? await startRedis() : undefined;
  const redis = options.redis ?? ownRedis;
  const env = { ...process.env, REDIS_URL: undefined, MANALOG_KEY: "test-host-key", MANALOG_RATE: "0", ...options.env };
  const output = { stdout: "", stderr: "" };
  let port = 0;
  let key = env.MANALOG_KEY;
  let child: ChildProcess;
  const killNow = () => child.kill("SIGKILL");

  function start(): Promise<void> {
    const place = redis ? ["--redis", redis.url] : ["--data", folder];
    child = spawn(process.execPath, [cli, "serve", "--port", String(port), ...place, ...(options.args ?? [])], { env });
    const from = output.stdout.length;
    child.stderr!.on("data", (chunk) => {
      output.stderr += chunk;
    });
    return new Promise((resolve, reject) => {
      child.stdout!.on("data", (chunk) => {
        output.stdout += chunk;
        const hostLink = /:(\d+)\/host#?(\S*)\n/.exec(output.stdout.slice(from));
        if (!hostLink) return;
        port = Number(hostLink[1]);
        key = hostLink[2] || key;
        resolve();
      });
      child.once("close", () => reject(new Error(`The server did not start:\n${output.stderr}`)));
    });
  }

  async function kill(signal: NodeJS.Signals = "SIGKILL"): Promise<number | null> {
    if (child.kill(signal)) await once(child, "close");
    return child.exitCode;
  }

  async function stop(): Promise<void> {
    process.off("exit", killNow);
    await kill();
    await ownRedis?.stop();
    await rm(folder, { recursive: true, force: true });
  }

  process.setMaxListeners(process.getMaxListeners() + 1).once("exit", killNow);
  await start().catch(async (error) => {
    await stop();
    throw error;
  });
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    port,
    key,
    folder,
    redis,
    kill,
    stop,
    pid: () => child.pid!,
    stdout: () => output.stdout,
    stderr: () => output.stderr,
    createTable: (name = "Friday") => createTable(url, { name, key }),
    restart: () => kill().then(start),
    pause: () => void child.kill("SIGSTOP"),
    resume: () => void child.kill("SIGCONT"),
  };
}
