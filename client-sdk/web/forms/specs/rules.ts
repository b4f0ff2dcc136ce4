import { dequal } from "dequal/lite";
import { capitalised } from "../../../../shared/core/words.js";
import { type Book, type HouseRule, houseRules, systems } from "../../../../shared/engine.js";
import { classesOf } from "../../../../shared/table/roster/sheets.js";
import type { Sight } from "../../../index.js";
import {
  type Control,
  choice,
  type Field,
  type FormSpec,
  field,
  group,
  number,
  type Option,
  optionsFrom,
  type Scope,
  several,
  text,
  type Values,
} from "../field.js";
import { patched, patchOf, valuesIn } from "../values.js";
import { abilityOptions, named } from "./parts.js";
import { disciplinesAt, listsAt } from "./spell.js";

/** "shortRestHours" is "Short rest hours". */
export function ruleLabel(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

export function ruleValueLabel(value: unknown): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return Array.isArray(value) ? value.join(", ") : capitalised(String(value));
}

function ruleControl({ options, default: usual }: HouseRule): Control {
  if (options) {
    const label = (value: unknown): string => `${ruleValueLabel(value)}${value === usual ? " (default)" : ""}`;
    return { kind: "choice", options: () => options.map((value) => [value, label(value)] as Option) };
  }
  return Array.isArray(usual)
    ? { kind: "row", labels: usual.map((_, level) => `Level ${level}`), step: 0.25 }
    : { kind: "number", min: 0, step: "any" };
}

const houseRuleFields: readonly Field[] = houseRules.map((rule) =>
  field(rule.name, ruleLabel(rule.name), ruleControl(rule), { hint: `${rule.about} (${rule.rule})` }),
);

const defaults: Values = Object.fromEntries(houseRules.map((rule) => [rule.name, rule.default]));

export function rulesInForce({ rules }: Book): Values {
  return { ...defaults, ...rules };
}

const under = (system: string): { when: (scope: Scope) => boolean } => ({ when: ({ here }) => here.system === system });
const classLevels = Array.from({ length: 20 }, (_, index) => index + 1);

const classFields: readonly Field[] = [
  text("name", "Name"),
  choice(
    "system",
    "Magic",
    systems.map(({ id, name }) => [id, name]),
  ),
  choice("ability", "Casting score", abilityOptions, under("magicka")),
  number("poolPerLevel", "Pool per level", [0, 100], under("magicka")),
  number("tolerancePerLevel", "Strain tolerance per level", [0, 100], under("magicka")),
  text("list", "Spell list", under("magicka"), listsAt),
  field(
    "progression",
    "Gains spell levels like a",
    {
      kind: "either",
      options: optionsFrom(named(["wizard", "sorcerer", "bard", "paladin"])),
      other: field(
        "progression",
        "Table of its own",
        { kind: "row", labels: classLevels.map((level) => `Level ${level}`) },
        { hint: "The highest spell level at each class level; -1 for none." },
      ),
      starts: classLevels.map((level) => Math.min(9, Math.ceil(level / 2))),
    },
    under("magicka"),
  ),
  several(
    "specials",
    "Specials",
    [
      ["specialty", "A specialty school costs less"],
      ["quick-overtap", "Overtaps as a move action"],
      ["free-activation", "Activates sustained spells for nothing"],
      ["half-sustain", "Sustains summons and shapes at half"],
      ["domains", "Has domains"],
      ["slow-metamagic", "Metamagic takes a full round"],
      ["half-caster-level", "Casts at half its level"],
    ],
    under("magicka"),
  ),
  several("disciplines", "Disciplines", (scope) => named(disciplinesAt(scope)), {
    ...under("mindspace"),
    hint: "All of them, if none is ticked.",
  }),
  text("id", "Id", { blank: "From the name", more: true, hint: "An id in use changes that class." }),
];

const plainClass = {
  system: "magicka",
  ability: "int",
  poolPerLevel: 5,
  tolerancePerLevel: 2,
  list: "wizard",
  progression: "wizard",
};

function classNamed({ id }: Values, { book }: Sight): Values {
  const known = systems.flatMap((system) => Object.values(classesOf(system, book)));
  const { origin: _origin, ...parts } = valuesIn(known.find((definition) => definition.id === id));
  return parts;
}

export const ruleForms = {
  "table.rules": {
    title: "Set house rules",
    action: "Save",
    group: "Homebrew",
    about: "They hold from now on. To try others on the past, use What if on the Replay tab.",
    fields: [group("rules", "House rules", houseRuleFields)],
    edits: true,
    open: (command, { book }) => ({
      ...command,
      rules: { ...defaults, ...patched(book.rules, valuesIn(command.rules)) },
    }),
    close: (values, { book }) => {
      const changed = Object.entries(patchOf(rulesInForce(book), valuesIn(values.rules)));
      return {
        ...values,
        rules: Object.fromEntries(changed.map(([name, value]) => [name, dequal(value, defaults[name]) ? null : value])),
      };
    },
  },
  "class.define": {
    title: "Define or change a class",
    action: "Save",
    group: "Homebrew",
    fields: [group("class", "Class", classFields)],
    edits: true,
    open: (command) => {
      const { origin: _origin, ...given } = valuesIn(command.class);
      return { ...command, class: { ...plainClass, name: given.id && capitalised(String(given.id)), ...given } };
    },
    // A class is defined whole, so what others have changed in it meanwhile is sent along.
    close: (values, opened, present) => {
      const draft: Values = { id: valuesIn(values.class).name, ...valuesIn(values.class) };
      const was = classNamed(draft, opened);
      const theirs = patchOf(was, classNamed(draft, present));
      const untouched = Object.entries(theirs).filter(([key]) => dequal(was[key], draft[key]));
      return { ...values, class: patched(draft, Object.fromEntries(untouched)) };
    },
  },
} satisfies Record<string, FormSpec>;
