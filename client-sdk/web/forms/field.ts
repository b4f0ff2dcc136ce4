import type { Values } from "../../../shared/core/patches.js";
import type { Refusal } from "../../../shared/core/refusal.js";

import type { Mechanics } from "../../../shared/view/mechanics/mechanics.js";
import type { Sight } from "../../index.js";

/** A command, or a part of one, while it is being filled in. */
export type { Values };

export interface Scope {
  readonly sight: Sight;
  readonly gm: boolean;
  readonly command: Values;
  /** The values that sit beside this field's. */
  readonly here: Values;
}

export type Option = readonly [value: string | number | boolean, label: string];
export type Options = (scope: Scope) => readonly Option[];
export type Suggestions = (scope: Scope) => readonly string[];

/** For a value that is stored in parts, and typed as one line. */
export interface Notation {
  readonly write: (value: never) => string;
  /** Gives nothing for a line that it cannot read. */
  readonly read: (line: string) => unknown;
  readonly problem: string;
}

/** How a value is entered. An empty control always gives `undefined`. */
export type Control =
  /** With `numeric`, a whole number typed in it is sent as a number. */
  | {
      readonly kind: "text";
      readonly long?: boolean;
      readonly numeric?: boolean;
      readonly suggest?: Suggestions;
      readonly notation?: Notation;
    }
  | { readonly kind: "number"; readonly min?: number; readonly max?: number; readonly step?: number | "any" }
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly options: Options }
  /** Any of a few. With `ordered`, their order is shown and counts. */
  | { readonly kind: "several"; readonly options: Options; readonly ordered?: boolean }
  /** Any of more than could be ticked. */
  | { readonly kind: "many"; readonly options: Options }
  /** Any of very many, or new ones. */
  | { readonly kind: "names"; readonly suggest: Suggestions }
  /** A record with a number for any of these keys. */
  | { readonly kind: "each"; readonly options: Options }
  /** An array with one number for each label. */
  | { readonly kind: "row"; readonly labels: readonly string[]; readonly step?: number | "any" }
  /** With `starts`, the group is absent until it is switched on. */
  | { readonly kind: "group"; readonly fields: readonly Field[]; readonly starts?: Values }
  | {
      readonly kind: "list";
      readonly fields: readonly Field[];
      readonly item: string;
      readonly starts: (scope: Scope) => Values;
      /** While it has one item, it is drawn as that item alone. */
      readonly lone?: boolean;
    }
  /** A record whose keys the user names. With `single`, each holds the value of its one field, `value`. */
  | { readonly kind: "cases"; readonly fields: readonly Field[]; readonly item: string; readonly single?: boolean }
  /** One of `options`, or else a value spelled out in `other`. */
  | { readonly kind: "either"; readonly options: Options; readonly other: Field; readonly starts: unknown };

export interface Traits {
  readonly hint?: string;
  /** What leaving it empty means. A field without one must be filled in, unless it is a flag or a collection. */
  readonly blank?: string;
  /** Folded away under this heading, or under "More". */
  readonly more?: boolean | string;
  /** Where this is false the field is not shown, and its value is not sent. */
  readonly when?: (scope: Scope) => boolean;
  /** The values beside it once it has changed, for a choice on which the others depend. */
  readonly sets?: (scope: Scope, before: Values) => Values;
}

export interface Field extends Traits {
  readonly key: string;
  readonly label: string;
  readonly control: Control;
}

export interface FormSpec {
  readonly title: string;
  readonly group: string;
  readonly about?: string;
  /** The words on its button, where the title will not do. */
  readonly action?: string;
  readonly fields: readonly Field[];
  /** From a command to the form's values and back, where the two differ. */
  readonly open?: (command: Values, sight: Sight) => Values;
  readonly close?: (values: Values, sight: Sight, present: Sight) => Values;
  /** It changes something that exists. Its `sight` then stays as it was opened, or saving would revert others' changes. */
  readonly edits?: boolean;
  /** Why it must not be saved: it would write over something other than what it was opened on. */
  readonly clash?: (values: Values, initial: Values, sight: Sight) => string | undefined;
  /** What its command would make, shown beside it as it is filled in. */
  readonly preview?: (command: never, sight: Sight) => Mechanics | Refusal | undefined;
}

type Choices = Options | readonly Option[];

export function optionsFrom(choices: Choices): Options {
  return typeof choices === "function" ? choices : () => choices;
}

export function field(key: string, label: string, control: Control, traits: Traits = {}): Field {
  return { key, label, control, ...traits };
}

export function text(key: string, label: string, traits?: Traits, suggest?: Suggestions): Field {
  return field(key, label, { kind: "text", suggest }, traits);
}

export function number(key: string, label: string, [min, max]: readonly number[] = [], traits?: Traits): Field {
  return field(key, label, { kind: "number", min, max }, traits);
}

export function flag(key: string, label: string, traits?: Traits): Field {
  return field(key, label, { kind: "flag" }, traits);
}

export function choice(key: string, label: string, choices: Choices, traits?: Traits): Field {
  return field(key, label, { kind: "choice", options: optionsFrom(choices) }, traits);
}

export function each(key: string, label: string, choices: Choices, traits?: Traits): Field {
  return field(key, label, { kind: "each", options: optionsFrom(choices) }, traits);
}

export function group(key: string, label: string, fields: readonly Field[], traits?: Traits, starts?: Values): Field {
  return field(key, label, { kind: "group", fields, starts }, traits);
}

export const gmOnly = ({ gm }: Scope): boolean => gm;
