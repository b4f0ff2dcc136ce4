import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { createClient } from "redis";
import { programPath } from "../../scripts/programs.mjs";

export interface TestRedis {
  readonly url: string;
  readonly port: number;
  /** Where its files are. */
  readonly folder: string;
  pid(): number;
  /** Sends one command on a connection of its own. */
  command(...words: string[]): Promise<unknown>;
  /** SIGKILL. The files stay. */
  kill(): Promise<void>;
  /** Kills it if it runs, and starts it on the same port and files. */
  restart(): Promise<void>;
  pause(): void;
  resume(): void;
  /** Kills it and removes its files. */
  stop(): Promise<void>;
}

/** Starts a Redis that flushes every write, on a free port. `args` follow its own: `["--appendfsync", "no"]`. */
export async function startRedis(args: readonly string[] = []): Promise<TestRedis> {
  const folder = await mkdtemp(join(tmpdir(), "manalog-redis-"));
  const port = await getPort();
  const url = `redis://127.0.0.1:${port}`;
  const settings = { bind: "127.0.0.1", port, dir: folder, save: "", appendonly: "yes", appendfsync: "always" };
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let child: ChildProcess;
  const killNow = () => child.kill("SIGKILL");

  function start(): Promise<void> {
    child = spawn(programPath("redis"), [...flags, ...args], { stdio: ["ignore", "pipe", "pipe"] });
    return new Promise((resolve, reject) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output += chunk;
        if (output.includes("Ready to accept connections")) resolve();
      };
      child.stdout!.on("data", read);
      child.stderr!.on("data", read);
      child.once("error", reject);
      child.once("close", () => reject(new Error(`Redis did not start:\n${output}`)));
    });
  }

  async function kill(): Promise<void> {
    if (killNow()) await once(child, "exit");
  }

  process.once("exit", killNow);
  await start();
  return {
    url,
    port,
    folder,
    kill,
    pid: () => child.pid!,
    pause: () => void child.kill("SIGSTOP"),
    resume: () => void child.kill("SIGCONT"),
    restart: () => kill().then(start),
    async command(...words) {
      const client = await createClient({ url, RESP: 2, socket: { reconnectStrategy: false } }).connect();
      return client.sendCommand(words).finally(() => client.destroy());
    },
    async stop() {
      process.off("exit", killNow);
      await kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
