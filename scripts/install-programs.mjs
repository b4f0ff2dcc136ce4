// Installs the programs that the tests drive where it may, and otherwise says how.
import { spawnSync } from "node:child_process";
import which from "which";
import { findProgram, howToInstall, programs } from "./programs.mjs";

const missing = () => Object.values(programs).filter((program) => !findProgram(program));
const apt = (...args) =>
  spawnSync("apt-get", args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });

if (missing().length > 0 && process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true })) {
  apt("update", "-qq");
  apt("install", "-y", "-qq", "--no-install-recommends", ...missing().map((program) => program.apt));
}
if (missing().length > 0) {
  console.error(howToInstall(missing()));
  process.exitCode = 1;
}
