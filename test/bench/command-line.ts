import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { hostKey } from "./servers.js";

const tellPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Runs `manalog`, throws its output away, and gives the most memory it held, in MB. */
export async function manalog(...args: string[]) {
  const cli = fileURLToPath(new URL("cli.js", import.meta.url));
  const child = spawn(process.execPath, ["--import", tellPeak, cli, ...args], {
    env: { ...process.env, MANALOG_KEY: hostKey },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [said, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  if (code !== 0) throw new Error(`manalog ${args[0]} failed: ${said}`);
  return Number(said.trim().split("\n").at(-1)) / 1024;
}
