import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { notation } from "../../shared/core/formula.js";
import { limits } from "../../shared/core/limits.js";
import { commandTypes } from "../../shared/protocol/command.js";
import { systems } from "../../shared/systems/systems.js";
import { moveDeclarations } from "../../shared/table/commands.js";
import { houseRules } from "../../shared/table/homebrew/house-rules.js";
import { readings } from "../../shared/table/homebrew/readings.js";
import { spellDraft } from "../../shared/table/homebrew/spell-shapes.js";
import { tableAfter } from "../support/table.js";
import { borne, cast, fen, fight, foe, hang, lost, mira, seen, spells, tam, track, wait } from "../table/party.js";

const read = (path: string) => readFileSync(path, "utf8");
const commands = read("docs/commands.md");
const rulePages = ["table", "magicka", "mindspace"].map((page) => read(`docs/${page}.md`)).join("\n");

/** The rows of the table whose first heading is `heading`. */
function rowsUnder(heading: string) {
  return commands
    .split("\n\n")
    .filter((block) => block.startsWith(`| ${heading} |`))
    .flatMap((block) => block.split("\n"));
}

const rowOf = (type: string) => rowsUnder("Type").find((row) => row.split("|")[1]!.includes(`\`${type}\``));
const missingFrom = (text: string, names: string[]) =>
  names.filter((name) => !new RegExp(`[\`{ ]${name}\\??[\`,}]`).test(text));

test("every command has a row that names each of its fields", () => {
  expect(commandTypes.filter((type) => !rowOf(type))).toEqual([]);
  for (const { type, shape } of moveDeclarations) {
    const row = rowOf(type)!;
    const shared = row.includes("a sheet") ? "A sheet" : row.includes("a cast's options") && "A cast's options";
    const text = [row, ...(shared ? rowsUnder(shared) : [])].join("\n");
    const fields = Object.keys(shape.shape).filter((field) => field !== "type" && field !== "rolls");
    expect(missingFrom(text, fields), row).toEqual([]);
  }
});

test("so do the parts of a homebrew spell and class", () => {
  expect(missingFrom(rowsUnder("A spell").join(), Object.keys((spellDraft as any).shape))).toEqual([]);
  expect(
    missingFrom(
      commands,
      systems.flatMap(({ classParts }) => Object.keys(classParts)),
    ),
  ).toEqual([]);
});

test("the examples play", async () => {
  const lines = [...commands.matchAll(/```jsonl\n([^`]*)\n```/g)].flatMap(([, block]) => block!.split("\n"));
  expect((await tableAfter(...lines.map((line) => JSON.parse(line)))).view.seq).toBe(9);
});

test("every refusal code, limit and field of the view is listed", async () => {
  const codes = [...read("shared/core/refusal.ts").matchAll(/\| "([a-z-]+)"/g)].map(([, code]) => code!);
  for (const path of readdirSync("shared/systems", { recursive: true, encoding: "utf8" }))
    if (path.endsWith(".ts")) codes.push(...(read(`shared/systems/${path}`).match(/not-enough-[a-z]+/g) ?? []));
  expect(codes).toContain("not-enough-magicka");
  expect(codes).toContain("conflict");
  expect(missingFrom(rowsUnder("Code").join(), codes)).toEqual([]);
  for (const [name, most] of Object.entries(limits))
    expect(commands).toContain(`| \`${name}\` | ${most.toLocaleString("en")} |`);
  const table = await tableAfter(mira(), tam(), fight("mira"));
  const parts = [
    table.view,
    table.view.encounter,
    seen(table, "mira"),
    track(table, "mira"),
    seen(table, "tam").mindspace,
  ];
  expect(missingFrom(commands.split("## The view")[1]!, parts.flatMap(Object.keys))).toEqual([]);
});

test("every house rule and reading is on a page of rules", () => {
  for (const { name, options = [] } of houseRules) {
    const row = rulePages.split("\n").find((line) => line.startsWith(`| \`${name}\` |`));
    expect(missingFrom(row ?? "", [name, ...options.map(String)])).toEqual([]);
  }
  for (const { rule, reading, why } of readings) {
    expect(rulePages).toContain(`| ${rule} | ${reading}`);
    expect(rulePages).toContain(`| ${why} |`);
  }
});

test("every rule that the engine cites has a heading", () => {
  const sources = readdirSync("shared", { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  const cited = new Set(sources.flatMap((path) => read(`shared/${path}`).match(/\b[TMSE]\d{1,2}\b/g) ?? []));
  expect(cited.size).toBeGreaterThan(45);
  const isHeaded = (rule: string) =>
    rulePages.includes(`\n## ${rule}. `) || read("docs/monsters.md").includes(`\n**${rule} `);
  expect([...cited].filter((rule) => !isHeaded(rule))).toEqual([]);
});

test("the examples of homebrew rules play, and do what the page says", async () => {
  const blocks = [...read("docs/rules-as-data.md").matchAll(/```json\n([^`]*)\n```/g)];
  const table = await tableAfter(mira(), foe(), ...blocks.map(([, block]) => JSON.parse(block!)));
  await table.play(cast("mira", "Rime Lash", { targets: ["ogre"], rolls: { damage: 12, "save:ogre": 1 } }));
  expect([lost(table, "ogre"), seen(table, "ogre").conditions]).toEqual([12, ["entangled"]]);
  await table.play(hang("ogre", "burning"), { ...wait(2), rolls: { damage: 4, "save:ogre": 1, "save:ogre#2": 20 } });
  expect(lost(table, "ogre")).toBe(16);
  expect(borne(table, "ogre")).not.toContain("Burning");
});

test("its amounts come to what it says", () => {
  const rows = [...read("docs/rules-as-data.md").matchAll(/^\| `(\d[^`]*)` \| ([^|]+) \|/gm)];
  expect(rows).toHaveLength(4);
  for (const [, written, atSeven] of rows) expect(notation(written!, 7)).toBe(atSeven);
});

test("the examples on the page of monsters play", async () => {
  const lines = [...read("docs/monsters.md").matchAll(/```json\n([^`]*)\n```/g)].flatMap(([, block]) =>
    block!.split("\n"),
  );
  const table = await tableAfter(
    { ...mira(9), hp: 200 },
    foe("tam", { hp: 200, level: 9 }),
    fen(9),
    ...["Hellhound", "Ogre Mage", "Troll"].map((monster) => ({ type: "monster.add", monster })),
    ...lines.map((line) => JSON.parse(line)),
  );
  expect(spells(table, "mira")).toEqual(["Summon Monster III", "Polymorph"]);
});
