import fc from "fast-check";
import { expect, test } from "vitest";
import type { Field } from "../../../client-sdk/web/forms/field.js";
import { forms } from "../../../client-sdk/web/forms/specs/all.js";
import { commandFrom, openValues } from "../../../client-sdk/web/forms/values.js";
import { allSpells, gmSeat, sightOf } from "../../../shared/engine.js";
import { moveDeclarations } from "../../../shared/table/commands.js";
import { spellDraft } from "../../../shared/table/homebrew/spell-shapes.js";
import { Chance } from "../../support/chance.js";
import { randomMove } from "../../support/games.js";
import { newTable, type TestTable, tableAfter } from "../../support/table.js";

/** Every path to a named field within a zod shape. */
function shapePaths({ _zod: { def } }: any, path = ""): string[] {
  if (def.type === "object")
    return Object.entries(def.shape).flatMap(([key, inner]) => [
      `${path}.${key}`,
      ...shapePaths(inner, `${path}.${key}`),
    ]);
  const inner = def.options ?? [def.innerType ?? def.element ?? def.valueType].filter(Boolean);
  return inner.flatMap((shape) => shapePaths(shape, path));
}

/** It is typed as one line. */
const amountShape = (spellDraft as any).shape.buff.def.innerType.def.innerType.shape.tempHp;

const anyScope = { sight: sightOf((await newTable()).state, 0, gmSeat), gm: true, command: {}, here: {} };

function fieldPaths(fields: readonly Field[], path = ""): string[] {
  return fields.flatMap(({ key, control }) => {
    const here = `${path}.${key}`;
    if (control.kind === "text" && control.notation) return [here, ...shapePaths(amountShape, here)];
    if (control.kind === "either") return [here, ...fieldPaths([control.other], path)];
    if (control.kind === "each") return [here, ...control.options(anyScope).map(([option]) => `${here}.${option}`)];
    return [here, ...("fields" in control ? fieldPaths(control.fields, here) : [])];
  });
}

// A cast has the spellbook's own form. Dice are offered only where a command throws some.
test.each(moveDeclarations.map(({ type, shape }) => [type, shape] as const).filter(([type]) => type !== "cast"))(
  "%s has a form with a control for each of its fields",
  (type, shape) => {
    const offered = [".type", ".rolls", ...fieldPaths(forms[type].fields)];
    expect(shapePaths(shape).filter((path) => !offered.includes(path))).toEqual([]);
  },
);

function throughForm(table: TestTable, command: any, change = (values: any) => values): any {
  const sight = sightOf(table.state, 0, gmSeat);
  const spec = forms[command.type];
  return commandFrom(spec, change(openValues(spec, command, sight)), sight, true);
}

test("a command opened in its form and sent untouched leaves the same table", async () => {
  const game = fc.asyncProperty(fc.integer(), async (seed) => {
    const [direct, viaForm, chance] = [await newTable(), await newTable(), new Chance(seed)];
    for (let step = 0; step < 150; step++) {
      const move = randomMove(direct.view, chance);
      if (!(await direct.send(move)).ok) continue;
      expect(await viaForm.send(throughForm(viaForm, move)), JSON.stringify(move)).toMatchObject({ ok: true });
      expect(viaForm.view, JSON.stringify(move)).toEqual(direct.view);
    }
  });
  await fc.assert(game, { seed: 6, numRuns: 12 });
});

test("any catalogue spell, saved untouched, changes nothing", async () => {
  const table = await newTable();
  for (const { name } of allSpells({})) {
    const command = { type: "spell.define", spells: [{ name }] };
    expect(throughForm(table, command)).toEqual(command);
  }
});

test("what is emptied in a spell's form is taken off the spell", async () => {
  const emptied = { area: "", rules: undefined, descriptors: undefined, levels: { wizard: 4 } };
  const command = throughForm(await newTable(), { type: "spell.define", spells: [{ name: "Fireball" }] }, (values) => ({
    ...values,
    spells: [{ ...values.spells[0], ...emptied }],
  }));
  expect(command.spells).toEqual([
    { name: "Fireball", area: "", rules: null, descriptors: [], levels: { wizard: 4, sorcerer: null } },
  ]);
});

test("changing a spell's rules keeps the damage that its form shows beside them", async () => {
  const impact = { kind: "damage", energy: "cold", when: "cast", amount: { bonus: { flat: 3 } } };
  const table = await tableAfter({
    type: "spell.define",
    spells: [{ name: "Rime", school: "Evocation", levels: { wizard: 1 }, impact }],
  });
  const rules = { leftToTable: "Frost on the floor." };
  await table.play(
    throughForm(table, { type: "spell.define", spells: [{ name: "Rime" }] }, (values) => ({
      ...values,
      spells: [{ ...values.spells[0], rules }],
    })),
  );
  expect(Object.values(table.state.book.spells)).toMatchObject([{ impact, rules }]);
});

const knight = {
  type: "character.add",
  id: "zoe",
  name: "Zoë",
  system: "none",
  hp: 30,
  level: 3,
  initiative: 5,
  abilities: { dex: 14 },
  saves: { fort: 6, ref: 7 },
};

test("an edit sends only what changed, so that the rest follows a score", async () => {
  const table = await tableAfter(knight);
  const command = throughForm(table, { type: "character.edit", id: "zoe" }, (values) => ({
    ...values,
    abilities: { ...values.abilities, con: 12 },
    initiative: undefined,
    saves: { fort: 6 },
  }));
  expect(command).toEqual({
    type: "character.edit",
    id: "zoe",
    abilities: { con: 12 },
    initiative: null,
    saves: { ref: 2 },
  });
  await table.play(command);
  expect(table.view.characters.zoe).toMatchObject({ maxHp: 33, initiative: 2, saves: { fort: 7, ref: 2 } });
});

test.each([
  ["Zoë", "zoe-2"],
  ["Ser Æ. d'Or", "ser-d-or"],
  ["龍", "character-vil"],
])("a new character called %s gets the free id %s", async (name, id) => {
  expect(throughForm(await tableAfter(knight), { type: "character.add", name, hp: 5 })).toMatchObject({ id });
});

test("a choice that no longer applies is not sent", async () => {
  const wizard = { class: "wizard", level: 3, specialty: "Evocation" };
  const command = throughForm(
    await newTable(),
    { type: "character.add", name: "Io", hp: 5, system: "magicka", classes: [wizard] },
    (values) => ({
      ...values,
      classes: [{ ...wizard, class: "cleric", prohibited: ["Illusion"] }],
    }),
  );
  expect(command.classes).toEqual([{ class: "cleric", level: 3 }]);
});

test("a magic system's field that is emptied goes back to its rule, or stays where it has none", async () => {
  const ruled = { name: "Wish", sustained: true, mindspace: { sustained: true, excluded: true } };
  const table = await tableAfter({ type: "spell.define", spells: [ruled] });
  const command = throughForm(table, { type: "spell.define", spells: [{ name: "Wish" }] }, (values) => ({
    ...values,
    spells: [{ ...values.spells[0], sustained: undefined, mindspace: {} }],
  }));
  expect(command.spells).toEqual([{ name: "Wish", sustained: null, mindspace: { sustained: null, excluded: false } }]);
});
