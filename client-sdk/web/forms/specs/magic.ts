import { findSpell } from "../../../../shared/engine.js";
import { variantsOf } from "../../../../shared/table/casting/amounts.js";
import { choice, type FormSpec, number, type Option, type Options, type Scope, several, text } from "../field.js";
import { itemsIn } from "../values.js";
import {
  asClass,
  by,
  characterIn,
  everyone,
  force,
  named,
  ownEffects,
  remark,
  rolls,
  rollsFor,
  spellNames,
} from "./parts.js";

const effect = choice("effect", "Spell", ownEffects);
const allEffects: Options = ({ sight }) => {
  const everybody = Object.values(sight.characters);
  const spells = everybody.flatMap(({ sheet, effects }) =>
    effects.map(({ id, spell }): Option => [id, `${spell}, cast by ${sheet.name}`]),
  );
  const conditions = everybody.flatMap(({ marks }) =>
    marks.filter((mark) => mark.by === undefined).map(({ id, name }) => [id, name] as const),
  );
  return [...spells, ...new Map(conditions)];
};
const bearers: Options = ({ sight, command }) =>
  [
    ...Object.values(sight.characters).map(({ id, sheet, marks }) => ({ id, name: sheet.name, marks })),
    ...Object.values(sight.silhouettes),
  ]
    .filter(({ marks }) => marks.some(({ id }) => id === command.effect))
    .map(({ id, name }) => [id, name]);
const bearer = choice("target", "For", bearers, { blank: "Everyone under it" });
const variants: Options = (scope) => {
  const name = characterIn(scope)?.effects.find(({ id }) => id === scope.command.effect)?.spell;
  const spell = name === undefined ? undefined : findSpell(scope.sight.book.spells, name);
  return named(spell ? variantsOf(spell) : []);
};
const countering = ({ command }: Scope): boolean => command.by !== undefined;

export const magicForms = {
  dismiss: { title: "Dismiss a spell", group: "Magic", fields: [by, effect, bearer, force] },
  trigger: {
    title: "Trigger a spell's damage",
    group: "Magic",
    fields: [
      by,
      effect,
      choice("variant", "Case", variants, { blank: "The usual one", when: (scope) => variants(scope).length > 0 }),
      several("targets", "Who it reaches", everyone),
      rolls(({ command }) => ["damage", "heal", ...rollsFor("save", itemsIn(command.targets))]),
    ],
  },
  counter: {
    title: "Counter the spell",
    group: "Magic",
    about: "The spell stays paid for and does nothing.",
    fields: [
      choice("by", "Countered by", everyone, { blank: "The GM's word, at no cost" }),
      text("spell", "With", { blank: "The same spell", when: countering }, spellNames),
      asClass,
      remark("reason", "Reason"),
      { ...force, when: (scope) => scope.gm && countering(scope) },
      rolls((scope) => (countering(scope) ? ["counter"] : [])),
    ],
  },
  disrupt: {
    title: "Disrupt the spell",
    group: "Magic",
    about: "The spell stays paid for and does nothing, unless its caster makes the check.",
    fields: [
      number("dc", "Concentration DC", [0], { blank: "No check" }),
      remark("reason", "Reason"),
      rolls(({ sight }) => rollsFor("concentration", [(sight.castings.at(-1) ?? sight.justCast)?.by])),
    ],
  },
  overtap: {
    title: "Overtap",
    group: "Magic",
    fields: [
      by,
      number("amount", "Points", [1], { blank: "As many as allowed" }),
      asClass,
      force,
      rolls(() => ["backlash"]),
    ],
  },
  sustain: { title: "Pay upkeep", group: "Magic", fields: [by, force] },
  shift: {
    title: "Shift a spell",
    group: "Magic",
    fields: [by, effect, choice("to", "To", named(["conscious", "subconscious"])), force],
  },
  "effect.end": {
    title: "End a spell or condition",
    group: "Magic",
    fields: [choice("effect", "Which", allEffects), bearer],
  },
} satisfies Record<string, FormSpec>;
