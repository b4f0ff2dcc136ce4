import { spawnSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { actor, packed, packOf, pcg, sheet } from "../../importers/files.js";
import { builtCli } from "../../support/build.js";

let cli;
beforeAll(async () => {
  cli = await builtCli();
}, 60_000);

const manalog = (line, input?) => spawnSync(process.execPath, [cli, ...line.split(" ")], { input, encoding: "utf8" });
const json = (line, input?) => JSON.parse(manalog(`${line} --json`, input).stdout);

describe("manalog spells", () => {
  test("prints the catalogue, or the one spell named, as JSON", () => {
    expect(json("spells")).toHaveLength(605);
    expect(json("spells FIREBALL")).toMatchObject([
      {
        name: "Fireball",
        school: "Evocation",
        levels: { wizard: 3, sorcerer: 3 },
        mindspace: { level: 3, discipline: "Fire", excluded: false },
      },
    ]);
  });

  test("explains a specialist's price", () => {
    expect(manalog("spells fireball --class Wizard --level 6 --specialty evocation").stdout).toMatch(/^Cost .*7 = 10/m);
  });

  test("describes a spell, and works its mechanics out for a class", () => {
    const [{ summary, automation }] = json("spells fireball");
    expect(automation).toBe("full");
    expect(manalog("spells fireball").stdout).toContain(`\n${summary}\n`);
    expect(manalog("spells fireball --class wizard --level 7").stdout).toMatch(/^Does +7d6 fire, Reflex DC 17 half$/m);
  });

  test("lists what a class can cast at its level", () => {
    const { stdout } = manalog("spells --class cleric --level 1 --domains fire");
    expect(stdout).toMatch(/^Burning Hands +1 +Evocation +3 +- +Instantaneous$/m);
    expect(stdout).toMatch(/^Entropic Shield +1 +Abjuration +0 +0\.5 /m);
    expect(stdout).not.toContain("Hold Person");
  });

  test("shows Mindspace's levels and exclusions", () => {
    const { stdout } = manalog("spells telep --system mindspace");
    expect(stdout).toMatch(/^Teleport +5 +Travel +excluded$/m);
    expect(stdout).toMatch(/^Telepathic Bond +5 +Divination +sustained$/m);
  });

  test.each([
    ["spells Firebal", 0, /Did you mean Fireball\?/],
    ["spells Wireball", 1, /Did you mean Fireball\?/],
    ["spells --class wizzard", 1, /Did you mean wizard\?/],
    ["spells --class wizard --level 21", 1, /--level/],
    ["spells --level 3", 1, /needs --class/],
    ["spells fireball --class druid", 1, /not on the druid list/],
    ["spells --from nowhere.csv", 1, /nowhere\.csv: It cannot be read/],
  ])("%s exits %i and says why", (line, status, message) => {
    expect(manalog(line)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });

  test("prices a sheet's spells, and reads its own CSV back", () => {
    const spells = json("spells --from -", sheet);
    expect(spells.map((spell) => spell.price)).toEqual([
      { level: 3, lasts: "sustained", cost: 5, sustain: 0.5 },
      { level: 1, lasts: "none", cost: 3 },
    ]);
    expect(json("spells --from -", manalog("spells --from - --csv", sheet).stdout)).toEqual(spells);
  });

  test.each(["", " --json", " --csv"])("spells --from -%s keeps control characters from the terminal", (format) => {
    const { stdout, stderr } = manalog(`spells --from -${format}`, sheet.replace("Ash Veil", "Ash\u001b[2J\u009bVeil"));
    expect(stdout).toContain("Ash\\u001b[2J\\u009bVeil");
    expect((stdout + stderr).replace(/\r?\n/g, "")).not.toMatch(/\p{Cc}/u);
  });
});

test("a description keeps its line breaks through --csv", () => {
  const saved = manalog("spells --from - --csv", 'Name,Description\nFireball,"One\nTwo"').stdout;
  expect(JSON.parse(manalog("spells --from - --json", saved).stdout)[0].summary).toBe("One\nTwo");
});

describe("manalog character", () => {
  test.each([
    ["PCGen", "magicka", pcg, "ysolde-the-grey", 25],
    ["PCGen", "none", pcg, "ysolde-the-grey", 25],
    ["Foundry", "mindspace", JSON.stringify(actor()), "brannoc-elan", 31],
  ])("a %s file under %s gives a command that a table takes", (_, system, file, id, maxHp) => {
    const { stdout, stderr } = manalog(`character - --system ${system}`, file);
    expect(JSON.parse(stdout).system).toBe(system);
    expect(stderr).toContain("Left out:");
    expect(JSON.parse(manalog("play -", stdout).stdout)).toMatchObject({
      ok: true,
      view: { characters: { [id]: { maxHp } } },
    });
  });

  test("a pack gives a command for each actor, and a table takes them all", () => {
    const { stdout } = manalog("character -", packOf(packed("Guard"), { ...packed("Guard"), _id: "twin" }, actor()));
    const { view } = JSON.parse(manalog("play -", stdout).stdout.trim().split("\n").at(-1));
    expect(Object.keys(view.characters).sort()).toEqual(["brannoc-elan", "guard", "guard-2"]);
  });

  test("a wrong file prints no command", () => {
    expect(manalog("character -", sheet)).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/neither/),
    });
  });
});
