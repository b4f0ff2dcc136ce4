import { dequal } from "dequal/lite";
import { classLists, domains } from "../../../../shared/catalogue/levels.js";
import { outlineOf, type Shape, type Shapes } from "../../../../shared/core/outline.js";
import { defined, mapValues, own } from "../../../../shared/core/records.js";
import { isRefusal } from "../../../../shared/core/refusal.js";
import {
  applyDraft,
  findFullSpell as findSpell,
  type FullSpell as Spell,
  systemSpellShapes,
} from "../../../../shared/systems/spells.js";
import type { Given } from "../../../../shared/table/commands.js";
import { spellDraft } from "../../../../shared/table/homebrew/spell-shapes.js";
import type { Sight } from "../../../index.js";
import { className } from "../../session/class-name.js";
import { ofAllSystems, systemForms } from "../../systems/forms.js";
import { emptyOf, type Tweaks } from "../derive.js";
import type { Options, Scope, Values } from "../field.js";
import { wholeSpell } from "../reading.js";
import { itemsIn, orNothing, patched, patchOf, valuesIn } from "../values.js";
import { type ByCommand, inUse } from "./parts.js";
import { withStatedSave, workingFields } from "./spell-workings.js";

function listsWith(usual: (scope: Scope) => readonly string[], key: string): Options {
  return (scope) =>
    [...new Set([...usual(scope), ...Object.keys(valuesIn(scope.here[key]))])].map((id) => [
      id,
      className(id, scope.sight.book),
    ]);
}

function listsAt(scope: Scope): string[] {
  return [...classLists, ...systemForms.flatMap((forms) => forms.spellLists?.(scope) ?? [])];
}

const draftParts: Tweaks = {
  name: { hint: undefined },
  school: { blank: undefined },
  savingThrow: { sets: ({ here }, before) => withStatedSave(here, before) },
  summary: { blank: "What players read of it" },
  rules: {
    label: "Full rules",
    hint: "For conditions, defences, partial saves and all else.",
    holds: { cast: [{ do: [{}] }] },
  },
  levels: { options: listsWith(listsAt, "levels") },
  domains: { options: listsWith(() => domains, "domains") },
  ...ofAllSystems("spellParts"),
  ...Object.fromEntries(workingFields.map((field) => [field.key, () => [field]])),
};

// biome-ignore format: a table
const leading = [
  "name", "school", "summary", "levels", "castingTime", "duration", "savingThrow", "range", "target", "area",
  "impact", "buff", "rules",
];

const drafted = outlineOf(spellDraft);
const draftKeys = drafted.is === "fields" ? Object.keys(drafted.fields) : [];

function draftOf(spell: Spell | undefined): Values {
  if (!spell) return {};
  const lines = { castingTime: spell.castingTime.text, duration: spell.duration.text, savingThrow: spell.defence.text };
  const known: Values = { ...spell, ...lines };
  return defined(Object.fromEntries(draftKeys.map((key) => [key, known[key]])));
}

/** The fields of each group that a magic system adds to a spell. */
const systemGroups: Readonly<Record<string, Shapes | undefined>> = mapValues(systemSpellShapes, (shape) => {
  const outline = outlineOf(shape);
  return outline.is === "fields" ? outline.fields : undefined;
});

const mergedParts = ["levels", "domains", ...Object.keys(defined(systemGroups))];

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
  const emptied = (was: unknown, systemShape: Shape | undefined): unknown => {
    if (systemShape) return dequal(emptyOf(systemShape), was) ? undefined : emptyOf(systemShape);
    if (typeof was === "boolean") return was ? false : undefined;
    if (typeof was === "string") return "";
    return Array.isArray(was) ? orNothing(was) && [] : null;
  };
  const parts = mergedParts.map((part) => {
    const was = valuesIn(base[part]);
    const gone = (key: string): unknown => emptied(was[key], own(systemGroups[part], key));
    return [part, orNothing(patchOf(was, valuesIn(values[part]), gone))];
  });
  const patch = patchOf(base, values, (key) => emptied(base[key], own(systemSpellShapes, key)));
  return defined({
    // New rules replace all that the spell did, so the short forms that are still shown go with them.
    ...("rules" in patch && { impact: values.impact, buff: values.buff }),
    ...patch,
    name: values.name,
    ...Object.fromEntries(parts),
  });
}

export const spellForms: ByCommand = {
  "spell.define": {
    parts: { spells: { parts: draftParts, lone: true, first: leading } },
    clash: (values, initial, { book }) => {
      const named = ({ spells }: Values): string[] =>
        itemsIn<Values>(spells).flatMap(({ name }) => findSpell(book.spells, String(name ?? ""))?.name ?? []);
      const opened = new Set(named(initial));
      return inUse(
        "spell",
        named(values).find((name) => !opened.has(name)),
      );
    },
    preview: ({ spells: [draft, ...others] }: Given<"spell.define">, { book }) => {
      const spell = draft && others.length === 0 ? applyDraft(findSpell(book.spells, draft.name), draft) : undefined;
      return spell && (isRefusal(spell) ? spell : wholeSpell(spell));
    },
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
