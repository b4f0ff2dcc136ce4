import { own } from "../../../shared/core/records.js";
import * as registered from "./registered-forms.js";
import type { SystemForms } from "./system-forms.js";

export const systemForms: readonly SystemForms[] = Object.values(registered);

export function formsOf(system: unknown): SystemForms {
  return own<SystemForms>(registered, String(system)) ?? {};
}

/** One part of every system's forms, merged. */
export function ofAllSystems<Part extends "commands" | "classParts" | "spellParts">(part: Part): SystemForms[Part] {
  return Object.assign({}, ...systemForms.map((forms) => forms[part]));
}
