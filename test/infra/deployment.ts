import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import getPort from "get-port";
import { parse } from "yaml";
import { programPath } from "../../scripts/programs.mjs";
import { builtCli } from "../support/build.js";
import { root } from "../support/build-folder.js";
import { startRedis } from "../support/redis.js";
import { startServer } from "../support/server.js";

const password = "opensesame";

export function infra(file: string) {
  return readFile(join(root, "infra", file), "utf8");
}

/** The compose file, with its variables filled in as Compose would. */
export async function composition(variables: Record<string, string>) {
  const text = (await infra("compose.yaml")).replace(
    /\$\{(\w+)(?::-([^}]*)|:\?[^}]*)?\}/g,
    (_, name, otherwise) => variables[name] ?? otherwise,
  );
  return parse(text, { merge: true });
}

function started(child: ChildProcess, isReady: (output: string) => boolean) {
  let output = "";
  return new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on("data", (chunk) => {
        output += chunk;
        if (isReady(output)) resolve();
      });
    }
    child.once("close", () => reject(new Error(`${child.spawnfile} did not start:\n${output}`)));
  });
}

/** What the compose file describes, as processes on loopback. Only addresses and paths are changed. */
export async function deploy() {
  const undo: (() => unknown)[] = [];
  const stop = async () => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  function run(program: string, args: readonly string[], env = process.env) {
    const child = spawn(program, args, { env });
    const end = () => child.kill("SIGTERM");
    process.once("exit", end);
    undo.push(() => process.off("exit", end) && end() && once(child, "close"));
    return child;
  }

  try {
    const port = await getPort();
    const url = `http://127.0.0.1:${port}`;
    const key = "the-host-key";
    const { services } = await composition({ MANALOG_KEY: key, REDIS_PASSWORD: password, MANALOG_URL: url });

    // The tests' own safe settings are undone first, so that it is the file that makes this Redis acceptable.
    const unsafe = ["--appendonly", "no", "--appendfsync", "no", "--maxmemory-policy", "allkeys-lru"];
    const settings = ["--include", join(root, "infra/redis.conf"), ...services.redis.command.slice(2)];
    const plain = await startRedis([...unsafe, ...settings]);
    undo.push(plain.stop);
    const redisUrl = services.worker.environment.REDIS_URL.replace("redis:6379", `127.0.0.1:${plain.port}`);
    const redis = { ...plain, url: redisUrl };

    let configuration = await infra("nginx.conf");
    const servers = [];
    for (const name of ["server1", "server2"]) {
      const { command, environment } = services[name];
      const args = command.slice(1).map((word: string) => ([name, "0.0.0.0"].includes(word) ? "127.0.0.1" : word));
      const server = await startServer({ redis, args, env: { MANALOG_KEY: environment.MANALOG_KEY } });
      undo.push(server.stop);
      servers.push(server);
      configuration = configuration.replace(`${name}:2567`, `127.0.0.1:${server.port}`);
    }

    const env = { ...process.env, REDIS_URL: redisUrl };
    const worker = run(process.execPath, [await builtCli(), ...services.worker.command], env);
    await started(worker, (output) => output.includes("waiting for jobs"));

    const folder = await mkdtemp(join(tmpdir(), "manalog-nginx-"));
    undo.push(() => rm(folder, { recursive: true, force: true }));
    const file = join(folder, "nginx.conf");
    await writeFile(
      file,
      configuration
        .replaceAll("/tmp/", `${folder}/`)
        .replace("listen 8080;", `listen 127.0.0.1:${port};`)
        .replace("stderr warn;", "stderr notice;"),
    );
    const proxy = run(programPath("nginx"), ["-p", folder, "-c", file, "-e", "stderr", "-g", "daemon off;"]);
    await started(proxy, (output) => output.includes("start worker process "));
    return { url, key, password, redis, servers, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
