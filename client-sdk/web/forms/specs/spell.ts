import { defined } from "../../../../shared/core/records.js";
import {
  allSpells,
  classLists,
  disciplines,
  domains,
  findSpell,
  type Spell,
  schools,
} from "../../../../shared/engine.js";
import type { Sight } from "../../../index.js";
import {
  choice,
  each,
  type Field,
  type FormSpec,
  field,
  flag,
  group,
  number,
  type Options,
  type Scope,
  text,
  type Values,
} from "../field.js";
import { itemsIn, orNothing, patched, patchOf, valuesIn } from "../values.js";
import { named, rare, unset } from "./parts.js";
import { workingFields } from "./spell-workings.js";

function listsWith(usual: (scope: Scope) => readonly string[], key: string): Options {
  return (scope) => named([...new Set([...usual(scope), ...Object.keys(valuesIn(scope.here[key]))])]);
}

export function disciplinesAt({ sight }: Scope): string[] {
  return [...new Set([...disciplines, ...allSpells(sight.book.spells).map(({ mindspace }) => mindspace.discipline)])];
}

export function listsAt({ sight }: Scope): string[] {
  const own = Object.values(sight.book.classes).filter(({ system }) => system === "magicka");
  return [...new Set([...classLists, ...own.map(({ id }) => id)])];
}

function sustained(label: string): Field {
  return choice(
    "sustained",
    label,
    [
      [true, "Yes"],
      [false, "No"],
    ],
    { blank: "By the rules" },
  );
}

const draftFields: readonly Field[] = [
  text("name", "Name", { hint: "A name in use changes that spell. A new name makes a new one." }),
  choice("school", "School", named(schools)),
  each("levels", "Level, by class list", listsWith(listsAt, "levels")),
  text("castingTime", "Casting time", { blank: "1 standard action" }),
  text("duration", "Duration", { blank: "Instantaneous" }, () => [
    "1 round/level",
    "1 min./level (D)",
    "10 min./level",
    "1 hour/level (D)",
    "Concentration",
    "Permanent",
  ]),
  text("savingThrow", "Saving throw", { blank: "None" }, () => [
    "Fortitude negates",
    "Reflex half",
    "Will negates",
    "Will negates (harmless)",
  ]),
  text("range", "Range", { blank: "See text" }, () => ["Personal", "Touch", "Close", "Medium", "Long"]),
  text("target", "Target", unset),
  text("area", "Area", unset),
  sustained("Sustained under Magicka"),
  group("mindspace", "Under Mindspace", [
    number("level", "Level", [0, 9], { blank: "From the lists" }),
    text("discipline", "Discipline", { blank: "From the school" }, disciplinesAt),
    sustained("Sustained"),
    flag("excluded", "Excluded"),
  ]),
  ...workingFields,
  text("subschool", "Subschool", { ...unset, ...rare }),
  text("components", "Components", { blank: "V, S", ...rare }),
  text("effect", "Effect", { ...unset, ...rare }),
  text("spellResistance", "Spell resistance", { blank: "No", ...rare }),
  field("descriptors", "Descriptors", { kind: "names", suggest: () => [] }, rare),
  each(
    "domains",
    "Level, by domain",
    listsWith(() => domains, "domains"),
    rare,
  ),
  flag("changesShape", "Changes a creature's shape", rare),
  flag("summoning", "Summons", rare),
  flag("areaEffect", "Fills an area", rare),
];

function draftOf(spell: Spell | undefined): Values {
  if (!spell) return {};
  const lines = { castingTime: spell.castingTime.text, duration: spell.duration.text, savingThrow: spell.defence.text };
  const known: Values = { ...spell, ...lines };
  return defined(Object.fromEntries(draftFields.map(({ key }) => [key, known[key]])));
}

const mergedParts = ["levels", "domains", "mindspace"] as const;

function present({ name }: Values, sight: Sight): Values {
  return draftOf(findSpell(sight.book.spells, String(name ?? "")));
}

function openDraft(draft: Values, sight: Sight): Values {
  const base = present(draft, sight);
  const parts = mergedParts.map((key) => [key, patched(valuesIn(base[key]), valuesIn(draft[key]))]);
  return { ...patched(base, draft), ...Object.fromEntries(parts) };
}

/** Only what was changed is sent, so that the rest keeps the catalogue's reading. */
function closeDraft(values: Values, sight: Sight): Values {
  const base = present(values, sight);
  const emptied = (was: unknown, key: string): unknown => {
    if (key === "sustained") return null;
    if (typeof was === "boolean") return was ? false : undefined;
    if (typeof was === "string") return "";
    return Array.isArray(was) ? orNothing(was) && [] : null;
  };
  const parts = mergedParts.map((part) => {
    const was = valuesIn(base[part]);
    const gone = (key: string): unknown =>
      part === "mindspace" && ["level", "discipline"].includes(key) ? undefined : emptied(was[key], key);
    return [part, orNothing(patchOf(was, valuesIn(values[part]), gone))];
  });
  return defined({
    ...patchOf(base, values, (key) => emptied(base[key], key)),
    name: values.name,
    ...Object.fromEntries(parts),
  });
}

export const spellForms = {
  "spell.define": {
    title: "Define or change a spell",
    action: "Save",
    group: "Homebrew",
    fields: [field("spells", "Spells", { kind: "list", item: "spell", fields: draftFields, starts: () => ({}) })],
    edits: true,
    open: (command, sight) => ({
      ...command,
      spells: itemsIn<Values>(command.spells ?? [{}]).map((draft) => openDraft(draft, sight)),
    }),
    close: (values, sight) => ({
      ...values,
      spells: itemsIn<Values>(values.spells).map((draft) => closeDraft(draft, sight)),
    }),
  },
  "spell.restore": {
    title: "Restore a spell",
    group: "Homebrew",
    about: "A changed spell goes back to the catalogue's. A new one goes altogether.",
    fields: [choice("spell", "Spell", ({ sight }) => Object.values(sight.book.spells).map(({ name }) => [name, name]))],
  },
} satisfies Record<string, FormSpec>;
