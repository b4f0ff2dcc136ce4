import * as z from "zod/mini";
import { command } from "../../core/command.js";
import { forAll, forGm, part } from "../../core/fields.js";
import { limits } from "../../core/limits.js";
import { someElements } from "../../core/operations.js";
import { few, line, name, slug, whole } from "../../core/shapes.js";
import { spelledOut } from "../../core/words.js";
import { systems } from "../../systems/systems.js";
import { monsterDraft } from "../monsters/commands.js";
import { houseRules } from "./house-rules.js";
import { spellDraft } from "./spell-shapes.js";

const group = "Homebrew";

const rules = z.strictObject(
  Object.fromEntries(
    houseRules.map(({ name, shape, about, rule }) => [
      name,
      part(spelledOut(name), z.nullish(shape), { hint: `${about} (${rule})` }),
    ]),
  ),
);

type ClassDraft = {
  readonly id: string;
  readonly name?: string;
  readonly system: string;
  readonly [part: string]: unknown;
};

const castsNothing = {
  id: "none",
  name: "Does not cast",
  classParts: {
    advancesFrom: part("Advances a casting class from level", z.optional(whole(1, 20)), {
      blank: "Never",
      about: "For a prestige class (E10)",
    }),
    advancesAtOnce: part("Classes advanced at once", z.optional(whole(1, 2)), { blank: "1" }),
  },
};

const classDrafts = [...systems, castsNothing].map((system) =>
  z.strictObject({
    name: part("Name", z.optional(name)),
    id: part("Id", slug, { blank: "From the name", more: true, hint: "An id in use changes that class." }),
    system: part("Magic", z.literal(system.id), { words: { [system.id]: system.name } }),
    ...system.classParts,
  }),
);
const classDraft = z.discriminatedUnion("system", classDrafts as never) as unknown as z.ZodMiniType<
  ClassDraft,
  ClassDraft
>;

const conditionFields = {
  name: forAll("Name", name),
  summary: forAll("Description", z.optional(line)),
  elements: forGm("Rules", z.optional(someElements), { item: "rule", about: "[Rule elements](rules-as-data.md)" }),
};

/** All that a table can change about the rules. A rule pack's file holds the same. */
export const packFields = {
  name: forAll("Name", z.optional(name)),
  rules: forGm("House rules", z.optional(rules)),
  spells: forGm("Spells", z.optional(few(spellDraft, limits.homebrewSpells)), { item: "spell" }),
  classes: forGm("Classes", z.optional(few(classDraft, limits.homebrewClasses)), { item: "class" }),
  conditions: forGm("Conditions", z.optional(few(z.strictObject(conditionFields), limits.homebrewConditions)), {
    item: "condition",
  }),
  monsters: forGm("Monsters", z.optional(few(monsterDraft, limits.ownMonsters)), { item: "monster" }),
};

export type Pack = z.output<z.ZodMiniObject<typeof packFields>>;

export const homebrewCommands = [
  command({
    type: "pack.load",
    title: "Load a rule pack",
    group,
    sender: "gm",
    does: "Sets house rules and defines spells, classes, conditions and monsters, all in one entry or not at all",
    button: "Load",
    fields: packFields,
  }),
  command({
    type: "spell.define",
    title: "Define or change a spell",
    group,
    sender: "gm",
    does: "Adds spells, or changes the fields given of those with the same name",
    button: "Save",
    fields: {
      spells: forGm("Spells", few(spellDraft, limits.homebrewSpells).check(z.minLength(1)), { item: "spell" }),
    },
  }),
  command({
    type: "spell.restore",
    title: "Restore a spell",
    group,
    sender: "gm",
    does: "Withdraws the GM's version",
    hint: "A changed spell goes back to the catalogue's. A new one goes altogether.",
    fields: { spell: forAll("Spell", name) },
  }),
  command({
    type: "condition.define",
    title: "Define or change a condition",
    group,
    sender: "gm",
    does: "Adds a condition that `condition.add` hangs by name, or replaces the one with that name",
    hint: "Everyone can read it. Those who bear it already keep the rules that it had.",
    button: "Save",
    fields: conditionFields,
  }),
  command({
    type: "condition.withdraw",
    title: "Withdraw a condition",
    group,
    sender: "gm",
    does: "Takes one of the table's own conditions out of the book. Those who bear it keep it",
    fields: { name: forAll("Name", name) },
  }),
  command({
    type: "table.rules",
    title: "Set house rules",
    group,
    sender: "gm",
    does: "Sets house rules by name. `null` takes one back to its default",
    button: "Save",
    hint: "They hold from now on. To try others on the past, use What if on the Replay tab.",
    fields: { rules: forGm("House rules", rules) },
  }),
  command({
    type: "class.define",
    title: "Define or change a class",
    group,
    sender: "gm",
    does: "Adds a class, or replaces the one with the same id",
    button: "Save",
    fields: { class: forGm("Class", classDraft) },
  }),
  command({
    type: "class.withdraw",
    title: "Remove a class",
    group,
    sender: "gm",
    does: "Takes the GM's class out of the book, unless a character needs it. One that replaced a built-in class gives way to that",
    hint: "A changed class goes back to the built-in one. A new one goes altogether.",
    fields: { id: forAll("Class", slug) },
  }),
] as const;
