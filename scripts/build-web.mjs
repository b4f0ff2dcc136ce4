import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "esbuild";
import { checkBrowsers } from "./browsers/check.mjs";
import { esbuildTargets } from "./browsers/support.mjs";
import { buildVersion } from "./build-version.mjs";
import { writeBundledLicenses } from "./bundled-licenses.mjs";

const entry = "client-sdk/web/main.tsx";
/** Nearly every visit is to a table, and a GM's desk shares most of a player's code. */
const preloaded = [entry, "client-sdk/web/session/table-page.tsx", "client-sdk/web/player/player-page.tsx"];
const compressors = { br: promisify(brotliCompress), gz: promisify(gzip) };

/** Builds the page. Whatever is under assets/ has a hash in its name and can be cached for ever. */
export async function buildWeb(root, outdir) {
  await rm(outdir, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: join(outdir, "assets"),
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: esbuildTargets,
    define: buildVersion(root),
    metafile: true,
    logLevel: "warning",
  });
  await checkBrowsers(root, metafile);
  await cp(join(root, "client-sdk/web/public"), outdir, { recursive: true });
  const page = await readFile(join(root, "client-sdk/web/index.html"), "utf8");
  await writeFile(join(outdir, "index.html"), linkAssets(page, metafile.outputs));
  await writeBundledLicenses(root, metafile, outdir);
  await precompress(outdir);
}

function linkAssets(page, outputs) {
  const outputOf = (source) => Object.keys(outputs).find((path) => outputs[path].entryPoint === source);
  const script = outputOf(entry);
  const url = (path) => `/assets/${basename(path)}`;
  // Without these, the browser learns of each chunk only once it has fetched, or run, the one before.
  const chunks = preloaded
    .map(outputOf)
    .flatMap((path) => [
      path,
      ...outputs[path].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
    ]);
  const preloads = [...new Set(chunks)]
    .filter((path) => path !== script)
    .map((path) => `<link rel="modulepreload" href="${url(path)}">`);
  return page
    .replace("/main.js", url(script))
    .replace("/main.css", url(outputs[script].cssBundle))
    .replace("</head>", `${preloads.join("")}</head>`);
}

async function precompress(outdir) {
  const files = await readdir(outdir, { recursive: true });
  const texts = files.filter((file) => /\.(html|js|css|svg|json|webmanifest|txt)$/.test(file));
  await Promise.all(
    texts.flatMap((file) =>
      Object.entries(compressors).map(async ([extension, compress]) => {
        const path = join(outdir, file);
        await writeFile(`${path}.${extension}`, await compress(await readFile(path)));
      }),
    ),
  );
}
