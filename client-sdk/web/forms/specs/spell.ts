import { outlineOf } from "../../../../shared/core/outline.js";
import { defined } from "../../../../shared/core/records.js";
import { allSpells, classLists, disciplines, domains, findSpell, type Spell } from "../../../../shared/engine.js";
import { spellDraft } from "../../../../shared/table/homebrew/spell-shapes.js";
import type { Sight } from "../../../index.js";
import type { Tweaks } from "../derive.js";
import type { Options, Scope, Values } from "../field.js";
import { named } from "../offers.js";
import { itemsIn, orNothing, patched, patchOf, valuesIn } from "../values.js";
import type { ByCommand } from "./parts.js";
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

const draftParts: Tweaks = {
  school: { blank: undefined },
  levels: { options: listsWith(listsAt, "levels") },
  domains: { options: listsWith(() => domains, "domains") },
  mindspace: { open: true, parts: { discipline: { suggest: disciplinesAt } } },
  ...Object.fromEntries(workingFields.map((field) => [field.key, () => [field]])),
};

const drafted = outlineOf(spellDraft);
const draftKeys = drafted.is === "fields" ? Object.keys(drafted.fields) : [];

function draftOf(spell: Spell | undefined): Values {
  if (!spell) return {};
  const lines = { castingTime: spell.castingTime.text, duration: spell.duration.text, savingThrow: spell.defence.text };
  const known: Values = { ...spell, ...lines };
  return defined(Object.fromEntries(draftKeys.map((key) => [key, known[key]])));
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

export const spellForms: ByCommand = {
  "spell.define": {
    parts: { spells: { parts: draftParts } },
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
    parts: { spell: { options: ({ sight }) => Object.values(sight.book.spells).map(({ name }) => [name, name]) } },
  },
};
