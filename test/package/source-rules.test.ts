import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/build-folder.js";
import { testFolder } from "../support/stores.js";

const checkSource = [join(root, "scripts/check-source.mjs")];
const lint = [join(root, "node_modules/@biomejs/biome/bin/biome"), "lint", "--vcs-enabled=false", "--reporter=github"];

/** Runs a check on a project of just these files. */
async function check(args: string[], files: Record<string, string>) {
  const cwd = await testFolder();
  cpSync(join(root, "biome.json"), join(cwd, "biome.json"));
  for (const folder of ["shared", "server", "client-sdk"]) mkdirSync(join(cwd, folder));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return { status, output: stdout + stderr };
}

test("imports that point down, and a system named in its own folders, pass", async () => {
  const files = {
    "shared/table/a.ts": 'import { b } from "../core/b.js"; import * as z from "zod/mini";',
    "shared/systems/registered.ts": 'export { magicka } from "./magicka/magicka.js";',
    "shared/systems/magicka/magicka.ts": 'export const magicka = "Magicka";',
    "server/tables/a.ts": 'import "node:fs"; import "../store/b.js";',
    "client-sdk/web/systems/mindspace/a.tsx": "export const a = <b>Mindspace</b>;",
  };
  expect(await check(checkSource, files)).toEqual({ status: 0, output: "" });
});

test.each([
  ["shared/core/a.ts", 'import { b } from "../table/b.js";', "shared/core may import nothing else"],
  ["shared/rules/a.ts", 'import type { B } from "../catalogue/b.js";', "may import shared/core, shared/content."],
  ["shared/table/deep/a.ts", 'export * from "../../view/b.js";', "shared/table may import"],
  ["shared/table/a.ts", 'export type { B } from "../engine.js";', "shared/table may import"],
  ["shared/table/a.ts", 'type B = import("../view/b.js").B;', "shared/table may import"],
  ["server/store/a.ts", 'await import("../rooms/b.js");', "server/store may import shared."],
  ["client-sdk/web/a.tsx", 'import "../../server/b.js"; const a = <b />;', "client-sdk/web may import shared/core"],
  ["client-sdk/a.ts", 'import "../server/b.js";', "client-sdk may import shared."],
  ["shared/view/a.ts", 'import "fs";', "Only server/"],
  ["shared/view/a.ts", "Math.random();", "no randomness"],
  ["shared/new/a.ts", 'import "../core/b.js";', "does not say"],
  ["server/cli/a.ts", "\nconst a = isMagicka;", "names magicka on line 2"],
  ["shared/systems/magicka/a.ts", 'import "../mindspace/b.js";', "names mindspace"],
])("%s may not hold %s", async (path, text, fault) => {
  expect(await check(checkSource, { [path]: text })).toEqual({ status: 1, output: expect.stringContaining(fault) });
});

test("the linter refuses a circle of types, and a clock in shared/", async () => {
  const { status, output } = await check(lint, {
    "server/a.ts": 'import type { B } from "./b.js"; export type A = B[];',
    "server/b.ts": 'import type { A } from "./a.js"; export type B = A[];',
    "shared/core/c.ts": "export const c = Date.now();",
  });
  expect(status).toBe(1);
  expect(output).toMatch(/noImportCycles.*a\.ts/);
  expect(output).toMatch(/noRestrictedGlobals.*c\.ts/);
});
