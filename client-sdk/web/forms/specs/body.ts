import { adjustable } from "../../../../shared/systems/magicka/events.js";
import { choice, type FormSpec, field, flag, number, type Option, type Options, several, text } from "../field.js";
import {
  abilityOptions,
  asClass,
  characterIn,
  everyone,
  lengthFields,
  modifierFields,
  named,
  nameIn,
  ownEffects,
  rolls,
  rollsFor,
  saveOptions,
  target,
} from "./parts.js";

const body = "Hit points and checks";
const amount = number("amount", "Amount", [0]);
const abilityFields = [target, choice("ability", "Ability", abilityOptions), number("amount", "Points", [1, 200])];
const dc = number("dc", "DC", [0]);
const targetRolls = (kind: string): ReturnType<typeof rolls> =>
  rolls(({ command }) => rollsFor(kind, [command.target]));
const conditionNames =
  "Blinded Confused Dazed Dazzled Deafened Entangled Exhausted Fatigued Frightened Grappled Nauseated Paralyzed Prone Shaken Sickened Stunned".split(
    " ",
  );
const adjusted: Options = (scope) => [
  ["hp", "Hit points"],
  ...(characterIn(scope)?.sheet.system === "magicka"
    ? adjustable.map(
        (name): Option => (name === "carry" ? [name, "Points since the last strain"] : (named([name])[0] as Option)),
      )
    : []),
  ["endsAt", "When a spell ends, in rounds"],
];

export const bodyForms = {
  damage: { title: "Damage", group: body, fields: [target, amount, targetRolls("concentration")] },
  heal: { title: "Heal", group: body, fields: [target, amount] },
  "ability.damage": { title: "Damage an ability", group: body, fields: abilityFields },
  "ability.heal": { title: "Heal an ability", group: body, fields: abilityFields },
  knockout: { title: "Knock out", group: body, fields: [target] },
  wake: { title: "Wake", group: body, fields: [target] },
  concentrate: { title: "Call for Concentration", group: body, fields: [target, dc, targetRolls("concentration")] },
  save: {
    title: "Call for a save",
    group: body,
    fields: [target, choice("save", "Save", saveOptions), dc, targetRolls("save")],
  },
  "check.roll": {
    title: "Roll a due check",
    group: body,
    fields: [
      choice(
        "check",
        "Check",
        (scope) => scope.sight.checks.map(({ id, who, name }) => [id, `${nameIn(scope, who)}: ${name}`]),
        { blank: "All that are due" },
      ),
      rolls(
        ({ sight, command }) => sight.checks.filter(({ id }) => (command.check ?? id) === id).map(({ roll }) => roll),
        {},
      ),
    ],
  },
  "condition.add": {
    title: "Add a condition",
    group: body,
    about: "It stays until you end it, unless you give it a length.",
    fields: [
      text("name", "Condition", {}, () => conditionNames),
      several("targets", "On", everyone),
      ...lengthFields(""),
      field("modifiers", "Modifiers", {
        kind: "list",
        item: "modifier",
        fields: [number("amount", "Amount", [-200, 200]), ...modifierFields],
        starts: () => ({ to: "saves", amount: -2 }),
      }),
      number("tempHp", "Temporary hit points", [1], { blank: "None" }),
      flag("secret", "Keep its name from players"),
    ],
  },
  adjust: {
    title: "Adjust a number",
    group: body,
    about: "For what the rules do not cover. A mistake in the past is better put right by a ruling.",
    fields: [
      target,
      choice("field", "Number", adjusted),
      asClass,
      choice("effect", "Spell", ownEffects, { when: ({ command }) => command.field === "endsAt" }),
      number("to", "Set it to", [], { blank: "", sets: ({ here }) => ({ ...here, amount: undefined }) }),
      number("amount", "Or change it by", [], { blank: "", sets: ({ here }) => ({ ...here, to: undefined }) }),
      text("reason", "Reason"),
    ],
  },
} satisfies Record<string, FormSpec>;
