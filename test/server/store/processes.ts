import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import type { StoreLocation } from "../../../server/store/location.js";

const script = fileURLToPath(new URL("writer-process.ts", import.meta.url));

/** Starts writer-process.ts. `fileBlocksMax` makes the disk seem full once a file is that long. */
export function startWriter(location: StoreLocation, { mode = "append", fileBlocksMax = "unlimited" } = {}) {
  const command = [process.execPath, "--import", "tsx", script, JSON.stringify(location), mode];
  const child = spawn("sh", ["-c", `ulimit -f ${fileBlocksMax} && exec "$@"`, "sh", ...command]);
  const closed = once(child, "close");
  const said: any[] = [];
  let errors = "";
  createInterface(child.stdout).on("line", (line) => said.push(JSON.parse(line)));
  child.stderr.on("data", (chunk) => (errors += chunk));
  async function kill() {
    child.kill("SIGKILL");
    await closed;
  }
  onTestFinished(kill);
  const until = (ready: () => boolean) =>
    vi.waitFor(
      () => {
        if (!ready()) throw new Error(`The writer last said ${JSON.stringify(said.at(-1))}\n${errors}`);
      },
      { timeout: 30_000, interval: 10 },
    );
  return { child, said, kill, until };
}
