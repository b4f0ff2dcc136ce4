import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { withTables } from "../../scripts/command-tables.js";
import { commandGroups } from "../../shared/core/command.js";

const folder = new URL("../../docs/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), "utf8");

test("the manual's tables are as the declarations give them", () => {
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".md")))
    expect(read(name), `docs/${name} is stale: run "npm run docs"`).toBe(withTables(read(name)));
});

test("every group of commands has its table", () => {
  for (const group of commandGroups) expect(read("commands.md")).toContain(`<!-- commands ${group} -->`);
});

test("a table that has lost a row gets it back", () => {
  const page = withTables(read("commands.md"));
  const stale = page.replace(/^\| `heal` \| `target`.*\n/m, "");
  expect(stale).not.toBe(page);
  expect(withTables(stale)).toBe(page);
});

test("a marker for what is not declared is an error", () => {
  expect(() => withTables("<!-- fields cast wands -->\n<!-- end -->")).toThrow('No field "wands"');
});
