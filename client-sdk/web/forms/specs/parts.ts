import { capitalised } from "../../../../shared/core/words.js";
import {
  abilities,
  abilityNames,
  allSpells,
  bonusTypes,
  type Character,
  modifiable,
  playersMayRoll,
  saveNames,
  saves,
} from "../../../../shared/engine.js";
import { rollLabel } from "../../log/roll-label.js";
import {
  choice,
  each,
  type Field,
  field,
  flag,
  gmOnly,
  number,
  type Option,
  type Options,
  type Scope,
  type Traits,
  text,
} from "../field.js";
import { valuesIn } from "../values.js";

// Fields and lists of options that several forms share.

export const unset = { blank: "" };
export const rare = { more: true };

export function named(values: readonly string[]): Option[] {
  return values.map((value) => [value, capitalised(value)]);
}

export const everyone: Options = ({ sight }) => [
  ...Object.values(sight.characters).map(({ id, sheet }): Option => [id, sheet.name]),
  ...Object.values(sight.silhouettes).map(({ id, name }): Option => [id, name]),
];

export function nameIn(scope: Scope, id: unknown): string {
  return everyone(scope).find(([value]) => value === id)?.[1] ?? String(id);
}

export function characterIn({ sight, command }: Scope): Character | undefined {
  const id = command.by ?? command.target;
  return Object.values(sight.characters).find((character) => character.id === id);
}

export const ownEffects: Options = (scope) => characterIn(scope)?.effects.map(({ id, spell }) => [id, spell]) ?? [];
export const abilityOptions: readonly Option[] = abilities.map((ability) => [ability, abilityNames[ability]]);
export const saveOptions: readonly Option[] = saves.map((save) => [save, saveNames[save]]);

export function spellNames({ sight }: Scope): string[] {
  return allSpells(sight.book.spells).map(({ name }) => name);
}

export const by = choice("by", "Who", everyone);
export const target = choice("target", "Who", everyone);
export const force = flag("force", "Force it", {
  when: gmOnly,
  hint: "Skips the checks of turn, action and spell access. Costs still hold.",
});
export const asClass = choice(
  "as",
  "As",
  (scope) => named(characterIn(scope)?.sheet.classes.map((levels) => levels.class) ?? []),
  {
    blank: "Whichever class fits",
    when: (scope) => scope.here.as !== undefined || (characterIn(scope)?.sheet.classes.length ?? 0) > 1,
  },
);

export function remark(key: string, label: string): Field {
  return text(key, label, { blank: "Optional" });
}

export function lengthFields(blank: string): Field[] {
  const fractions = ["minutes", "hours", "days"].map((unit) =>
    field(unit, capitalised(unit), { kind: "number", min: 0, step: "any" }, { blank }),
  );
  return [number("rounds", "Rounds", [0], { blank }), ...fractions];
}

const modifiedNames: Readonly<Record<string, string>> = { ...abilityNames, ...saveNames, saves: "All saves" };

export const modifierFields: readonly Field[] = [
  choice(
    "to",
    "To",
    modifiable.map((to) => [to, modifiedNames[to] ?? capitalised(to)]),
  ),
  choice("type", "Bonus type", named(bonusTypes), { blank: "None given" }),
];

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
