import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { withTables } from "./command-tables.js";

const folder = new URL("../docs/", import.meta.url);

for (const name of readdirSync(folder).filter((file) => file.endsWith(".md"))) {
  const page = readFileSync(new URL(name, folder), "utf8");
  const fresh = withTables(page);
  if (fresh === page) continue;
  writeFileSync(new URL(name, folder), fresh);
  console.log(`Wrote the tables of docs/${name}.`);
}
