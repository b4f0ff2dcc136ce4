import { domains } from "../../../../shared/catalogue/levels.js";
import { type Ability, bonusOf, type Save } from "../../../../shared/core/abilities.js";
import type { Sheet } from "../../../../shared/core/character.js";
import { idFrom } from "../../../../shared/core/ids.js";
import { outlineOf } from "../../../../shared/core/outline.js";
import { defined } from "../../../../shared/core/records.js";
import { schools } from "../../../../shared/core/spell.js";
import { saveAbilities } from "../../../../shared/rules/scores.js";
import { defaultSystem, listedClass, systems } from "../../../../shared/systems/systems.js";
import { classesOf } from "../../../../shared/table/roster/classes.js";
import { sheet as sheetShapes } from "../../../../shared/table/roster/commands.js";
import type { Sight } from "../../../index.js";
import { emptyOf, type Tweaks } from "../derive.js";
import { choice, flag, gmOnly, type Option, type Options, type Scope, type Values } from "../field.js";
import { named } from "../offers.js";
import { itemsIn, orNothing, patched, patchOf, valuesIn } from "../values.js";
import type { ByCommand, Particulars } from "./parts.js";

export const visibilityOptions: readonly Option[] = Object.entries(outlineOf(sheetShapes.visibility).notes.words ?? {});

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

const schoolOptions: Options = () => named(schools.filter((school) => school !== "Universal"));
const classOptions: Options = (scope) => Object.entries(classesIn(scope)).map(([id, { name }]) => [id, name]);

const classParts: Tweaks = {
  class: (typed) => [
    choice("class", typed.label, classOptions, { when: casts }),
    { ...typed, when: (scope) => !casts(scope) },
  ],
  specialty: { options: schoolOptions, when: has("specialty") },
  prohibited: {
    options: schoolOptions,
    when: (scope) => has("specialty")(scope) && (scope.here.specialty ?? scope.here.prohibited) !== undefined,
  },
  domains: { suggest: () => domains, when: has("domains") },
};

/** An edit may leave these out, but its form always holds them. */
const needed = { blank: undefined };

const sheetParts: Tweaks = {
  name: needed,
  hp: needed,
  system: {
    ...needed,
    sets: (scope) => {
      const level = itemsIn<Values>(scope.here.classes)[0]?.level ?? 1;
      return { ...scope.here, classes: casts(scope) ? [{ ...firstClass(scope), level }] : undefined };
    },
  },
  visibility: { ...needed, when: gmOnly },
  classes: { parts: classParts, starts: firstClass },
  undead: (undead) => [undead, flag("noCon", "No Constitution score", { more: true })],
  spells: { when: casts },
};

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
  const stem = idFrom(name).slice(0, 35);
  const taken = new Set(Object.keys({ ...sight.characters, ...sight.silhouettes }));
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
  return id;
}

const newCharacter: Particulars = {
  parts: sheetParts,
  open: (command) =>
    withConBox({
      ...(command.system === undefined && {
        system: defaultSystem.id,
        classes: [{ class: listedClass(defaultSystem), level: 1 }],
      }),
      visibility: "open",
      ...command,
      abilities: { ...averageScores, ...valuesIn(command.abilities) },
    }),
  close: (values, sight) => ({ ...withoutConBox(values), id: values.id ?? freeId(String(values.name), sight) }),
};

function sheetOf(id: unknown, sight: Sight): Values {
  const sheet: Partial<Sheet> = Object.values(sight.characters).find((character) => character.id === id)?.sheet ?? {};
  const written = Object.entries(sheetShapes).map(([key, shape]) => {
    const value = (sheet as Values)[key];
    return [key, value === emptyOf(shape) ? undefined : value];
  });
  return defined(Object.fromEntries(written));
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
  const gone = (key: string): unknown => emptyOf(sheetShapes[key as keyof typeof sheetShapes]);
  const bareSave = (save: string): number => bonusOf(scores[saveAbilities[save as Save]]);
  const patch = patchOf(sheet, { classes: [], ...values }, gone);
  return defined({
    ...patch,
    abilities: orNothing(patchOf(valuesIn(sheet.abilities), scores)),
    saves: patch.saves && patchOf(valuesIn(sheet.saves), valuesIn(values.saves), bareSave),
  });
}

const proposed: Particulars = {
  parts: { proposal: { options: ({ sight }) => sight.proposals.map(({ id, sheet }) => [id, sheet.name]) } },
};

export const characterForms: ByCommand = {
  "character.add": newCharacter,
  "character.propose": newCharacter,
  "character.edit": {
    parts: { ...sheetParts, id: { sets: ({ here, sight }) => openEdit({ type: here.type, id: here.id }, sight) } },
    edits: true,
    open: openEdit,
    close: closeEdit,
  },
  // The log keeps the ids that the copies got, and they outrank the count.
  "character.duplicate": { parts: { count: { sets: ({ here }) => ({ ...here, into: undefined }) } } },
  "character.accept": proposed,
  "character.decline": proposed,
};
