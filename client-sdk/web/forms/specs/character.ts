import { bonusOf } from "../../../../shared/core/abilities.js";
import { defined } from "../../../../shared/core/records.js";
import {
  type Ability,
  classesOf,
  domains,
  type Save,
  type Sheet,
  schools,
  systems,
} from "../../../../shared/engine.js";
import { saveAbilities } from "../../../../shared/rules/scores.js";
import type { Sight } from "../../../index.js";
import {
  choice,
  each,
  type Field,
  type FormSpec,
  field,
  flag,
  gmOnly,
  number,
  type Option,
  type Options,
  type Scope,
  several,
  text,
  type Values,
} from "../field.js";
import { itemsIn, orNothing, patched, patchOf, valuesIn } from "../values.js";
import { abilityOptions, everyone, named, saveOptions, spellNames } from "./parts.js";

const group = "Characters";

export const visibilityOptions: readonly Option[] = [
  ["open", "Open: every number"],
  ["masked", "Masked: name only"],
  ["hidden", "Hidden: nothing"],
];

function classesIn({
  sight,
  command,
}: Scope): Readonly<Record<string, { name: string; specials?: readonly string[] }>> {
  const system = systems.find(({ id }) => id === command.system);
  return system ? classesOf(system, sight.book) : {};
}

const casts = ({ command }: Scope): boolean => command.system !== "none";
const firstClass = (scope: Scope): Values => ({ class: Object.keys(classesIn(scope))[0], level: 1 });

function has(special: string): (scope: Scope) => boolean {
  return (scope) => classesIn(scope)[String(scope.here.class)]?.specials?.includes(special) ?? false;
}

const schoolOptions = named(schools.filter((school) => school !== "Universal"));
const classOptions: Options = (scope) => Object.entries(classesIn(scope)).map(([id, { name }]) => [id, name]);

const classFields: readonly Field[] = [
  choice("class", "Class", classOptions, { when: casts }),
  text("class", "Class", { when: (scope) => !casts(scope) }),
  number("level", "Class level", [1, 20]),
  choice("specialty", "Specialty", schoolOptions, { blank: "None", when: has("specialty") }),
  several("prohibited", "Prohibited schools", schoolOptions, {
    when: (scope) => has("specialty")(scope) && (scope.here.specialty ?? scope.here.prohibited) !== undefined,
  }),
  field("domains", "Domains", { kind: "names", suggest: () => domains }, { when: has("domains") }),
];

const sheetFields: readonly Field[] = [
  text("name", "Name"),
  number("hp", "Hit points", [1]),
  choice("system", "Magic", [...systems.map(({ id, name }): Option => [id, name]), ["none", "Does not cast"]], {
    sets: (scope) => {
      const level = itemsIn<Values>(scope.here.classes)[0]?.level ?? 1;
      return { ...scope.here, classes: casts(scope) ? [{ ...firstClass(scope), level }] : undefined };
    },
  }),
  choice("visibility", "Players see", visibilityOptions, { when: gmOnly }),
  field("classes", "Classes", { kind: "list", fields: classFields, item: "class", starts: firstClass }),
  each("abilities", "Ability scores", abilityOptions),
  flag("undead", "Undead", { more: true }),
  flag("noCon", "No Constitution score", { more: true }),
  number("level", "Character level", [1, 200], { blank: "Sum of classes", more: true }),
  number("concentration", "Concentration", [], { blank: "Con bonus", more: true }),
  number("initiative", "Initiative bonus", [], { blank: "Dex bonus", more: true }),
  each("saves", "Saves", saveOptions, { more: true, hint: "Whole bonuses. One left empty is the bare ability bonus." }),
  field(
    "spells",
    "Spells known",
    { kind: "names", suggest: spellNames },
    {
      more: true,
      when: casts,
      hint: "Leave it empty to allow every spell of the class.",
    },
  ),
];

const averageScores = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** A missing Con is a box to tick, since an empty number means "as it was". */
function withConBox(values: Values): Values {
  const scores = valuesIn(values.abilities);
  return scores.con === null ? { ...values, abilities: patched({}, scores), noCon: true } : values;
}

function withoutConBox({ noCon, ...values }: Values): Values {
  return noCon ? { ...values, abilities: { ...valuesIn(values.abilities), con: null } } : values;
}

export function freeId(name: string, sight: Sight): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const stem = words?.join("-").slice(0, 35) ?? "character";
  const taken = new Set(Object.keys({ ...sight.characters, ...sight.silhouettes }));
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
  return id;
}

const newCharacter: Omit<FormSpec, "title"> = {
  group,
  fields: [...sheetFields, text("id", "Id, for scripts", { blank: "From the name", more: true })],
  open: (command) =>
    withConBox({
      ...(command.system === undefined && { system: "magicka", classes: [{ class: "wizard", level: 1 }] }),
      visibility: "open",
      ...command,
      abilities: { ...averageScores, ...valuesIn(command.abilities) },
    }),
  close: (values, sight) => ({ ...withoutConBox(values), id: values.id ?? freeId(String(values.name), sight) }),
};

function sheetOf(id: unknown, sight: Sight): Values {
  const sheet: Partial<Sheet> = Object.values(sight.characters).find((character) => character.id === id)?.sheet ?? {};
  const { summoner: _summoner, summonedWith: _effect, player: _player, undead, ...written } = sheet;
  return { ...written, ...(undead && { undead }) };
}

function openEdit(command: Values, sight: Sight): Values {
  const sheet = sheetOf(command.id, sight);
  return withConBox({
    ...patched(sheet, command),
    abilities: { ...valuesIn(sheet.abilities), ...valuesIn(command.abilities) },
    saves: command.saves === null ? undefined : orNothing({ ...valuesIn(sheet.saves), ...valuesIn(command.saves) }),
  });
}

/** Only what was changed is sent, so that hit points and saves left alone follow a changed score. */
function closeEdit(form: Values, sight: Sight): Values {
  const values = withoutConBox(form);
  const sheet = sheetOf(values.id, sight);
  const scores = { ...valuesIn(sheet.abilities), ...valuesIn(values.abilities) } as Record<Ability, number | null>;
  const gone: Values = { undead: false, classes: [] };
  const bareSave = (save: string): number => bonusOf(scores[saveAbilities[save as Save]]);
  const patch = patchOf(sheet, { classes: [], ...values }, (key) => gone[key] ?? null);
  return defined({
    ...patch,
    abilities: orNothing(patchOf(valuesIn(sheet.abilities), scores)),
    saves: patch.saves && patchOf(valuesIn(sheet.saves), valuesIn(values.saves), bareSave),
  });
}

const who = choice("id", "Who", everyone);
const proposal = choice("proposal", "Proposed character", ({ sight }) =>
  sight.proposals.map(({ id, sheet }) => [id, sheet.name]),
);

export const characterForms = {
  "character.add": { title: "Add a character", ...newCharacter },
  "character.propose": { title: "Propose a character", ...newCharacter },
  "character.edit": {
    title: "Edit a character",
    action: "Save",
    group,
    about: "Wounds, points, strain and running spells stay. Figures that you leave alone follow a changed score.",
    fields: [{ ...who, sets: ({ here, sight }) => openEdit({ type: here.type, id: here.id }, sight) }, ...sheetFields],
    edits: true,
    open: openEdit,
    close: closeEdit,
  },
  "character.duplicate": {
    title: "Duplicate a character",
    group,
    about: "Copies are unhurt, rested and under no spell.",
    fields: [
      who,
      // The log keeps the ids that the copies got, and they outrank the count.
      number("count", "Copies", [1, 100], { blank: "1", sets: ({ here }) => ({ ...here, into: undefined }) }),
      field("into", "Their ids, for scripts", { kind: "names", suggest: () => [] }, { more: true }),
    ],
  },
  "character.remove": {
    title: "Remove a character",
    group,
    about: "Its spells end. Undo brings it back.",
    fields: [who],
  },
  "character.accept": {
    title: "Accept a proposed character",
    group,
    fields: [proposal, text("id", "Id, for scripts", { blank: "As proposed", more: true })],
  },
  "character.decline": { title: "Decline a proposed character", group, fields: [proposal] },
} satisfies Record<string, FormSpec>;
