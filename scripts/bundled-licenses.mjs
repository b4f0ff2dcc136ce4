import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return [`===== ${name} ${version} (${license}) =====`, ...texts.map((text) => text.trim())].join("\n\n");
}

/** A bundle is a copy of the packages in it, and their licences ask to go with every copy. */
export async function writeBundledLicenses(root, { inputs }, outdir) {
  const folders = Object.keys(inputs).flatMap((path) => path.match(/^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  const notices = await Promise.all([...new Set(folders)].sort().map((folder) => noticeOf(join(root, folder))));
  await writeFile(join(outdir, "bundled-licenses.txt"), `${notices.join("\n\n")}\n`);
}
