import fc from "fast-check";
import { expect, test } from "vitest";
import { changesFrom } from "../../../client-sdk/web/bestiary/changes.js";
import { forms } from "../../../client-sdk/web/forms/specs/all.js";
import { amountNotation } from "../../../client-sdk/web/forms/specs/amounts.js";
import { definedClasses } from "../../../client-sdk/web/forms/specs/rules.js";
import { commandFrom, openValues } from "../../../client-sdk/web/forms/values.js";
import { monsters } from "../../../shared/content/creatures/bestiary.js";
import { someElements } from "../../../shared/core/operations.js";
import { allSpells, gmSeat, sightOf } from "../../../shared/engine.js";
import { moveDeclarations } from "../../../shared/table/commands.js";
import { plausible } from "../../support/plausible.js";
import { newTable, type TestTable, tableAfter } from "../../support/table.js";

// A form never changes what was not touched.

function opened(table: TestTable, initial: any) {
  const [sight, spec] = [sightOf(table.state, 0, gmSeat), forms[initial.type]];
  const form = {
    values: openValues(spec, initial, sight) as any,
    command: (): any => commandFrom(spec, form.values, sight, true),
    clash: (typed: object) => spec.clash({ ...form.values, ...typed }, initial, sight),
    pick(key: string, value: unknown) {
      const here = { ...form.values, [key]: value };
      form.values = spec.fields
        .find((field) => field.key === key)
        .sets({ sight, gm: true, command: here, here }, form.values);
    },
  };
  return form;
}

const cleric = {
  type: "character.add",
  id: "io",
  name: "Io",
  hp: 30,
  system: "magicka",
  classes: [
    { class: "cleric", level: 5, domains: ["sun", "war"] },
    { class: "fighter", level: 2 },
    { class: "thaumaturgist", level: 1, advances: ["cleric"] },
  ],
  spells: ["Bless"],
};

test("every stat block, and the sheet made from it", async () => {
  const table = await newTable();
  for (const monster of monsters) {
    const { name } = monster;
    const [draft] = opened(table, { type: "monster.define", monsters: [{ ...monster }] }).command().monsters;
    expect(changesFrom(monster, draft)).toEqual({ name, like: name });
    await table.play({ type: "monster.add", monster: name, id: "it" });
    const edit = { type: "character.edit", id: "it" };
    expect(opened(table, edit).command(), name).toEqual(edit);
    await table.play({ type: "character.remove", id: "it" });
  }
});

test("random sheets", async () => {
  const fields: any = moveDeclarations.find(({ type }) => type === "character.add")!.fields;
  const edits = Object.keys(fields)
    .filter((key) => key !== "id")
    .map((key) => plausible(fields[key], 3).map((value) => ({ [key]: value })));
  const [table, edit] = [await tableAfter(cleric), { type: "character.edit", id: "io" }];
  let taken = 0;
  for (const change of fc.sample(fc.oneof(...edits), { seed: 4, numRuns: 400 })) {
    if ((await table.send({ ...edit, ...change })).ok) taken++;
    expect(opened(table, edit).command(), JSON.stringify(change)).toEqual(edit);
  }
  expect(taken).toBeGreaterThan(200);
});

test("every spell's rules, once something beside them is changed", async () => {
  const table = await newTable();
  for (const { name, rules } of allSpells({})) {
    const form = opened(table, { type: "spell.define", spells: [{ name }] });
    form.values.spells[0].rules = { ...form.values.spells[0].rules, leftToTable: "Rain." };
    expect(form.command().spells, name).toEqual([{ name, rules: { ...rules, leftToTable: "Rain." } }]);
  }
});

test("every class, the house rules, and random conditions", async () => {
  const table = await tableAfter({
    type: "class.define",
    class: { id: "sage", name: "Old One", system: "none", advancesFrom: 2 },
  });
  for (const definition of definedClasses(table.state.book)) {
    await table.play(opened(table, { type: "class.define", class: definition }).command());
    expect(table.state.book.classes[definition.id]).toEqual({ ...definition, origin: "homebrew" });
  }
  expect(opened(table, { type: "table.rules" }).command().rules).toEqual({});
  for (const elements of fc.sample(plausible(someElements), { seed: 4, numRuns: 100 })) {
    await table.play({ type: "condition.define", name: "Odd", elements });
    const stored = { type: "condition.define", ...table.state.book.conditions!.odd };
    expect(opened(table, stored).command()).toEqual(stored);
  }
});

test("magic that is switched away and back keeps its classes, by whatever way round", async () => {
  const [table, edit] = [await tableAfter(cleric), { type: "character.edit", id: "io" }];
  const detours = fc.array(fc.constantFrom("none", "mindspace", "magicka"), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(detours, (systems) => {
      const form = opened(table, edit);
      for (const system of [...systems, "magicka"]) form.pick("system", system);
      expect(form.command()).toEqual(edit);
    }),
    { seed: 4, numRuns: 30 },
  );
  const form = opened(table, edit);
  form.pick("system", "mindspace");
  expect(form.command().classes.slice(1)).toEqual([
    { class: "fighter", level: 2 },
    { class: "thaumaturgist", level: 1 },
  ]);
});

test("a name in use is refused, but for that of what the form was opened on", async () => {
  const sage = { id: "sage", name: "Old One", system: "none" };
  const table = await tableAfter(
    { type: "class.define", class: sage },
    { type: "condition.define", name: "Soggy" },
    { type: "encounter.prepare", name: "Bridge", monsters: [{ monster: "Troll" }] },
  );
  const named = (name: string) => ({ name });
  const spell = (name: string) => ({ spells: [{ name }] });
  for (const [type, typed, name] of [
    ["spell.define", spell, "Fireball"],
    ["condition.define", named, "Soggy"],
    ["encounter.prepare", named, "Bridge"],
  ] as const) {
    expect(opened(table, { type }).clash(typed(` ${name.toUpperCase()}`))).toContain(name);
    expect(opened(table, { type }).clash(typed("Unheard Of"))).toBeUndefined();
    expect(opened(table, { type, ...typed(name) }).clash({})).toBeUndefined();
  }
  for (const name of ["Wizard", "Archmage", "Old One"])
    expect(opened(table, { type: "class.define" }).clash({ class: { name } })).toContain(name);
  const form = opened(table, { type: "class.define", class: sage });
  expect([form.clash({}), form.clash({ class: { ...sage, name: "Elder" } })]).toEqual([undefined, undefined]);
});

test("an emptied stat line becomes what its empty field shows", async () => {
  const table = await newTable();
  const form = opened(table, { type: "spell.define", spells: [{ name: "Sleep" }] });
  for (const line of ["castingTime", "duration", "savingThrow", "range", "components", "spellResistance"])
    form.values.spells[0][line] = undefined;
  await table.play(form.command());
  expect(table.state.book.spells.sleep).toMatchObject({
    castingTime: { text: "1 standard action" },
    duration: { text: "Instantaneous", kind: "instantaneous" },
    defence: { text: "None" },
    range: "See text",
    components: "V, S",
    spellResistance: "No",
  });
});

test("an amount reads back as it was written, and what it cannot hold is not read", () => {
  const whole = (min: number) => fc.integer({ min, max: 20 });
  const growing = fc.record(
    { flat: whole(1), each: whole(1), every: whole(2), cap: whole(0) },
    { requiredKeys: ["each"] },
  );
  const scaling = fc.oneof(growing, fc.record({ flat: whole(1) }));
  const amount = fc.record(
    { dice: fc.record({ count: scaling, sides: whole(2) }), bonus: scaling },
    { requiredKeys: ["dice"] },
  );
  fc.assert(
    fc.property(
      amount,
      (given) => void expect(amountNotation.read(amountNotation.write(given as never))).toEqual(given),
    ),
    { seed: 4 },
  );
  for (const line of ["2d", "1d6 + 1d8", "1d6 - 1", "1/level after 3", "1 + 2"])
    expect(amountNotation.read(line)).toBeUndefined();
});
