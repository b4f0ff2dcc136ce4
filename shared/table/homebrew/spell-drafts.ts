import { dequal } from "dequal/lite";
import { outlineOf, type Shape, type Shapes } from "../../core/outline.js";
import { emptyOf, orNothing, patched, patchOf, type Values, valuesIn } from "../../core/patches.js";
import { defined, mapValues, own } from "../../core/records.js";
import { isRefusal } from "../../core/refusal.js";
import { applyDraft, type FullDraft, type FullSpell, findFullSpell, systemSpellShapes } from "../../systems/spells.js";
import { spellDraft } from "./spell-shapes.js";

function fieldsIn(shape: Shape): Shapes | undefined {
  const outline = outlineOf(shape);
  return outline.is === "fields" ? outline.fields : undefined;
}

const draftKeys = Object.keys(fieldsIn(spellDraft) ?? {});
/** The fields of each group that a magic system adds to a spell. */
const systemGroups = mapValues(systemSpellShapes, fieldsIn);
const mergedParts = ["levels", "domains", ...Object.keys(defined(systemGroups))];

/** Every field of a spell, as a draft writes it. */
export function draftOf(spell: FullSpell | undefined): Values {
  if (!spell) return {};
  const lines = { castingTime: spell.castingTime.text, duration: spell.duration.text, savingThrow: spell.defence.text };
  const known: Values = { ...spell, ...lines };
  return defined(Object.fromEntries(draftKeys.map((key) => [key, known[key]])));
}

export function withChanges(base: Values, changes: Values): Values {
  const parts = mergedParts.map((key) => [key, patched(valuesIn(base[key]), valuesIn(changes[key]))]);
  return { ...patched(base, changes), ...Object.fromEntries(parts) };
}

function emptied(was: unknown, systemShape: Shape | undefined): unknown {
  if (systemShape) return dequal(emptyOf(systemShape), was) ? undefined : emptyOf(systemShape);
  if (typeof was === "boolean") return was ? false : undefined;
  if (typeof was === "string") return "";
  return Array.isArray(was) ? orNothing(was) && [] : null;
}

/** The draft that turns `base` into `values`. It has only what changed, so that the rest keeps the catalogue's reading. */
export function changesFrom(base: Values, values: Values): Values {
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

/** The draft that makes this spell at a table which has only the catalogue. */
export function draftFor(spell: FullSpell): FullDraft {
  const [base, wanted] = [findFullSpell({}, spell.name), draftOf(spell)];
  const changes = changesFrom(draftOf(base), wanted);
  const made = applyDraft(base, changes as unknown as FullDraft);
  // Some fields follow others unless they are given, as `summoning` follows the subschool.
  const followed = isRefusal(made) ? {} : changesFrom(draftOf(made), wanted);
  const parts = mergedParts.map((key) => [key, orNothing({ ...valuesIn(changes[key]), ...valuesIn(followed[key]) })]);
  return defined({ name: spell.name, ...changes, ...followed, ...Object.fromEntries(parts) });
}
