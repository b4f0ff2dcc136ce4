import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "esbuild";
import { writeBundledLicenses } from "./bundled-licenses.mjs";

const entry = "client-sdk/web/main.tsx";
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
    target: "es2022",
    metafile: true,
    logLevel: "warning",
  });
  await cp(join(root, "client-sdk/web/public"), outdir, { recursive: true });
  const page = await readFile(join(root, "client-sdk/web/index.html"), "utf8");
  await writeFile(join(outdir, "index.html"), linkAssets(page, metafile.outputs));
  await writeBundledLicenses(root, metafile, outdir);
  await precompress(outdir);
}

function linkAssets(page, outputs) {
  const [script, { cssBundle, imports }] = Object.entries(outputs).find(([, output]) => output.entryPoint === entry);
  const url = (path) => `/assets/${basename(path)}`;
  // Without these, the browser learns of the script's chunks only once it has fetched the script.
  const preloads = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`);
  return page
    .replace("/main.js", url(script))
    .replace("/main.css", url(cssBundle))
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
