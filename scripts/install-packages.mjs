// Installs the npm packages unless those that the lock file names are there. It can import none of them.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesOf = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, "utf8")).packages : {});
const installed = packagesOf("node_modules/.package-lock.json");
const lacking = Object.entries(packagesOf("package-lock.json")).some(
  ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
);

if (lacking) {
  console.error("Installing npm packages…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { shell: true, stdio: "inherit" });
  process.exitCode = status ?? 1;
}
