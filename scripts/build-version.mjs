import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What esbuild is to `define` for shared/protocol/version.ts. The same source gives the same on every system. */
export function buildVersion(root) {
  const shared = join(root, "shared");
  const files = readdirSync(shared, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  const hash = createHash("sha256");
  for (const file of files.filter((name) => /\.(ts|json)$/.test(name)).sort())
    hash.update(readFileSync(join(shared, file), "utf8").replaceAll("\r\n", "\n"));
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return { MANALOG_BUILD: JSON.stringify({ release: version, code: hash.digest("hex").slice(0, 12) }) };
}
