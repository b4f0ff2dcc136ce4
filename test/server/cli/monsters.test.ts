import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { builtCli } from "../../support/build.js";

let cli;
beforeAll(async () => {
  cli = await builtCli();
}, 60_000);

const monsters = (...words) =>
  spawnSync(process.execPath, [cli, "monsters", ...words], { encoding: "utf8", maxBuffer: 1e8 });

test("prints the bestiary, or the one monster named, as JSON", () => {
  expect(JSON.parse(monsters("--json").stdout).length).toBeGreaterThan(500);
  expect(JSON.parse(monsters("adult", "red", "dragon", "--json").stdout)).toMatchObject([
    { cr: 15, hp: 253, level: 22 },
  ]);
});

test("prints a stat block, and a table of those that fit", () => {
  expect(monsters("troll").stdout).toMatch(/^Armor Class +16, touch 11, flat-footed 14$/m);
  const { stdout } = monsters("--type", "giant", "--cr", "5-7");
  expect(stdout).toMatch(/^Hill Giant +7 +12 +102 +Large giant$/m);
  expect(stdout).not.toContain("Stone Giant");
});

test("says what is wrong with a name, a type or a rating", () => {
  expect(monsters("tax", "collector")).toMatchObject({ status: 1, stderr: expect.stringContaining("no monster") });
  expect(monsters("--type", "gaint").stderr).toContain("giant");
  expect(monsters("--cr", "8-5").stderr).toContain("range");
});
