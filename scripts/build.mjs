// node scripts/build.mjs [--out DIR] [PART...]: builds the parts named, or all of them, into dist/.
import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { buildVersion } from "./build-version.mjs";
import { buildWeb } from "./build-web.mjs";
import { writeBundledLicenses } from "./bundled-licenses.mjs";

import { shutBestiary } from "./shut-bestiary.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const common = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: "esm",
  packages: "external",
  define: buildVersion(root),
  logLevel: "warning",
};

/** Node takes longer to load these from their dozens of files than most commands take to run. */
const builtIn = ["zod", "@exodus/bytes"];

const parts = {
  // Split, so that a command loads only what it imports. Chunks stay flat, because code finds
  // the workers and the web client beside its own file.
  server: async (outdir) => {
    const { metafile } = await build({
      ...common,
      entryPoints: {
        cli: "server/cli/main.ts",
        "job-worker": "server/jobs/thread.ts",
        "lab-worker": "server/jobs/lab/tasks.ts",
        "copy-worker": "server/transfer/copy-thread.ts",
      },
      chunkNames: "server-[hash]",
      plugins: [shutBestiary],
      packages: "bundle",
      external: Object.keys(manifest.dependencies).filter((name) => !builtIn.includes(name)),
      platform: "node",
      target: "node20",
      metafile: true,
      outdir,
    });
    await writeBundledLicenses(root, metafile, outdir);
  },
  // Built apart from the server, so that a user's bundler meets no server code.
  library: (outdir) =>
    build({
      ...common,
      entryPoints: { client: "client-sdk/index.ts", engine: "shared/engine.ts" },
      chunkNames: "library-[hash]",
      platform: "neutral",
      target: "es2022",
      outdir,
    }),
  web: (outdir) => buildWeb(root, join(outdir, "web")),
  types: (outdir) =>
    execFileSync(
      process.execPath,
      [
        "node_modules/typescript/bin/tsc",
        "--project",
        "scripts/tsconfig.types.json",
        "--outDir",
        join(outdir, "types"),
      ],
      { cwd: root, stdio: "inherit" },
    ),
};

const { values, positionals } = parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(parts).join(", ")}.`);

const outdir = values.out ? resolve(values.out) : join(root, "dist");
const names = positionals.length > 0 ? positionals : Object.keys(parts);
// A whole build is what gets packed, so it must hold no chunks of an earlier one.
if (!values.out && positionals.length === 0) await rm(outdir, { recursive: true, force: true });
await Promise.all(names.map((name) => parts[name](outdir)));
