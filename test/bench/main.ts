// npm run bench [-- SECTION...] [--quick] [--only CONTENDER,...] [--runs N] [--profile DIR]
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";

import { build } from "esbuild";
import { builtCli } from "../support/build.js";
import { root } from "../support/build-folder.js";

// Everything that is timed runs as a bundle, as the product does: tsx names each closure as it is made, which is slow.
const folder = dirname(await builtCli());
await build({
  absWorkingDir: join(root, "test/bench"),
  entryPoints: ["run.ts", "clients.ts", "peer.ts", "probe.ts"],
  outdir: folder,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});

// In a process of its own: with tsx loaded, the engine runs a quarter slower on every thread.
const { status } = spawnSync(process.execPath, [join(folder, "run.js"), ...process.argv.slice(2)], {
  stdio: "inherit",
});
process.exitCode = status ?? 1;
