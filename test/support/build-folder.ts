import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Gives a run its own folder to build into, inside the project so that the build finds node_modules. */
export function setup() {
  mkdirSync(join(root, ".cache"), { recursive: true });
  const folder = mkdtempSync(join(root, ".cache", "build-"));
  process.env.MANALOG_TEST_BUILD = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
