import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { allSpells, findSpell } from "../../shared/catalogue/catalogue.js";
import { grimoire } from "../../shared/content/spells/grimoire.js";
import { spellRules } from "../../shared/core/operations.js";

const entries = Object.entries(grimoire);
const under = (value: any, keys: string[]): string[] =>
  typeof value !== "object"
    ? []
    : Object.entries(value).flatMap(([key, inner]: [string, any]) => (keys.includes(key) ? inner : under(inner, keys)));

test("the catalogue's rules are what `spell.define` takes", () => {
  for (const [name, { summary: _summary, ...rules }] of entries)
    expect(spellRules.safeParse(rules).data, name).toEqual(rules);
});

test("every spell can be read", () => {
  expect(
    allSpells({})
      .filter(({ summary }) => !summary)
      .map(({ name }) => name),
  ).toEqual([]);
});

test("rules name only spells and cases that exist", () => {
  for (const [name, rules] of entries) {
    for (const other of [name, ...under(rules, ["spells", "counters", "under"])])
      expect(findSpell({}, other)?.name, name).toBe(other);
    for (const variant of [...under(rules, ["variant"]), ...Object.keys(rules.says ?? {})])
      expect(["none", ...(rules.variants ?? [])], name).toContain(variant);
    if (JSON.stringify(rules).includes('"chosen"')) expect(rules.ask, name).toBeDefined();
  }
});

test("every spell that touches a sheet has a test", () => {
  const tests = readdirSync("test/spells")
    .map((file) => readFileSync(`test/spells/${file}`, "utf8"))
    .join();
  const untested = allSpells({}).filter(
    ({ name, automation }) => automation !== "narrative" && !tests.includes(`spell("${name}"`),
  );
  expect(untested.map(({ name }) => name)).toEqual([]);
});
