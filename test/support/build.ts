import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root, setup } from "./build-folder.js";

/** Builds a part once a run, however many test processes ask for it, and gives the run's folder. */
async function built(part: "server" | "web"): Promise<string> {
  // Outside vitest, as in the benchmark, nothing has made the folder yet.
  if (!process.env.MANALOG_TEST_BUILD) process.once("exit", setup());
  const folder = process.env.MANALOG_TEST_BUILD!;
  const report = join(folder, `${part}.report`);
  const firstToAsk = mkdirSync(join(folder, `${part}.begun`), { recursive: true }) !== undefined;
  if (firstToAsk) {
    execFile(process.execPath, [join(root, "scripts/build.mjs"), "--out", folder, part], (error) => {
      writeFileSync(`${report}.new`, error?.message ?? "");
      renameSync(`${report}.new`, report);
    });
  }
  while (!existsSync(report)) await sleep(25);
  const failure = readFileSync(report, "utf8");
  if (failure) throw new Error(failure);
  return folder;
}

/** The path of the built command line. With `web`, the server it starts has the web client to serve. */
export async function builtCli({ web = false } = {}): Promise<string> {
  if (web) await built("web");
  return join(await built("server"), "cli.js");
}
