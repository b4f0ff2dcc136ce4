import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { waitForLock } from "fs-native-extensions";
import { root, setup } from "./build-folder.js";

/** Builds a part once a run, however many test processes ask for it, and gives the run's folder. */
async function built(part: "server" | "web"): Promise<string> {
  // Outside vitest, as in the benchmark, nothing has made the folder yet.
  if (!process.env.MANALOG_TEST_BUILD) process.once("exit", setup());
  const folder = process.env.MANALOG_TEST_BUILD!;
  const done = join(folder, `${part}.done`);
  const lock = await open(join(folder, `${part}.lock`), "a");
  try {
    await waitForLock(lock.fd);
    if (!existsSync(done)) {
      await promisify(execFile)(process.execPath, [join(root, "scripts/build.mjs"), "--out", folder, part]);
      await writeFile(done, "");
    }
  } finally {
    await lock.close();
  }
  return folder;
}

/** The path of the built command line. With `web`, the server it starts has the web client to serve. */
export async function builtCli({ web = false } = {}): Promise<string> {
  if (web) await built("web");
  return join(await built("server"), "cli.js");
}
