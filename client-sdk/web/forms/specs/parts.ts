import type { Move } from "../../../../shared/table/commands.js";
import { playersMayRoll } from "../../../../shared/table/homebrew/house-rules.js";
import { rollLabel } from "../../log/roll-label.js";
import type { Tweaks } from "../derive.js";
import { each, type Field, type FormSpec, type Options, type Scope, type Traits } from "../field.js";
import { nameIn } from "../offers.js";
import { valuesIn } from "../values.js";

/** What a command's form needs beyond its declaration. Most need nothing. */
export interface Particulars extends Pick<FormSpec, "open" | "close" | "edits" | "clash" | "preview"> {
  readonly parts?: Tweaks;
  /** The keys of the fields that come first, in this order. */
  readonly first?: readonly string[];
  /** Fields of the form alone, after the command's own. */
  readonly extra?: readonly Field[];
}

export type ByCommand = { readonly [Type in Move["type"]]?: Particulars };

/** Real dice, for the purposes that the command may call for and any that it already has. */
export function rolls(purposes: (scope: Scope) => readonly string[], traits: Traits = { more: true }): Field {
  const options: Options = (scope) =>
    [...new Set([...purposes(scope), ...Object.keys(valuesIn(scope.command.rolls))])].map((purpose) => [
      purpose,
      rollLabel(purpose, (id) => nameIn(scope, id)),
    ]);
  return each("rolls", "Real dice", options, {
    hint: "The sum of the faces, without modifiers. The server rolls any left empty.",
    when: (scope) => (scope.gm || playersMayRoll(scope.sight.book)) && options(scope).length > 0,
    ...traits,
  });
}

export function rollsFor(kind: string, ids: readonly unknown[]): string[] {
  return ids.filter((id) => id !== undefined).map((id) => `${kind}:${id}`);
}

/** The `clash` of a form that would write over the thing of this name, if there is one. */
export function inUse(noun: string, name: string | undefined): string | undefined {
  return name && `There is already the ${noun} ${name}. Choose another name, or open that one to change it.`;
}
