import { orNothing, valuesIn } from "../../../shared/core/patches.js";
import { defined } from "../../../shared/core/records.js";
import type { Refusal } from "../../../shared/core/refusal.js";
import { type Command, parseCommand } from "../../../shared/protocol/command.js";
import type { Sight } from "../../index.js";
import type { Field, FormSpec, Option, Scope, Values } from "./field.js";

export { isSame, orNothing, patched, patchOf, valuesIn } from "../../../shared/core/patches.js";

export function itemsIn<Item = string>(value: unknown): readonly Item[] {
  return Array.isArray(value) ? value : [];
}

export function isOffered(options: readonly Option[], value: unknown): boolean {
  return options.some(([option]) => option === value);
}

export function isShown({ when }: Field, scope: Scope): boolean {
  return when?.(scope) ?? true;
}

function settledValue({ control, blank }: Field, value: unknown, scope: Scope): unknown {
  if (value === undefined || value === null) return value;
  const within = (fields: readonly Field[], here: unknown): Values =>
    settled(fields, { ...scope, here: valuesIn(here) });
  switch (control.kind) {
    case "text":
      if (control.notation) return typeof value === "string" ? (control.notation.read(value) ?? value) : value;
      return typeof value === "number" ? value : String(value).trim() || undefined;
    case "group":
      return control.starts || blank === undefined
        ? within(control.fields, value)
        : orNothing(within(control.fields, value));
    case "list":
      return itemsIn(value).map((item) => within(control.fields, item));
    case "cases":
      return Object.fromEntries(
        Object.entries(value).map(([name, item]) => [
          name,
          control.single ? within(control.fields, { value: item }).value : within(control.fields, item),
        ]),
      );
    case "either":
      return isOffered(control.options(scope), value) ? value : settledValue(control.other, value, scope);
    default:
      return value;
  }
}

/** Without the values of fields that are empty or no longer shown. A key may have several fields, shown in turn. */
export function settled(fields: readonly Field[], scope: Scope): Values {
  const entries = Object.entries(scope.here).map(([key, value]) => {
    const own = fields.filter((field) => field.key === key);
    const shown = own.find((field) => isShown(field, scope));
    return [key, own.length === 0 ? value : shown && settledValue(shown, value, scope)];
  });
  return defined(Object.fromEntries(entries));
}

export function openValues(spec: FormSpec, command: Values, sight: Sight): Values {
  return spec.open?.(command, sight) ?? command;
}

export function commandFrom(
  spec: FormSpec,
  values: Values,
  sight: Sight,
  gm: boolean,
  present = sight,
): Command | Refusal {
  const given = settled(spec.fields, { sight, gm, command: values, here: values });
  return parseCommand(defined(spec.close?.(given, sight, present) ?? given));
}
