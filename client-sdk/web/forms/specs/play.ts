import { findSpell } from "../../../../shared/engine.js";
import { adjustable } from "../../../../shared/magicka/events.js";
import { variantsOf } from "../../../../shared/table/amounts.js";
import {
  choice,
  each,
  type FormSpec,
  field,
  flag,
  number,
  type Option,
  type Options,
  type Scope,
  several,
  text,
} from "../field.js";
import { itemsIn } from "../values.js";
import {
  abilityOptions,
  asClass,
  by,
  characterIn,
  everyone,
  force,
  lengthFields,
  modifierFields,
  named,
  nameIn,
  ownEffects,
  remark,
  rolls,
  rollsFor,
  saveOptions,
  spellNames,
  target,
} from "./parts.js";

type Forms = Record<string, FormSpec>;

const combatants: Options = (scope) =>
  everyone(scope).filter(([id]) => scope.sight.characters[String(id)]?.sheet.summoner === undefined);
const inOrder: Options = (scope) => scope.sight.encounter?.order.map((id) => [id, nameIn(scope, id)]) ?? [];
const fighting: Options = (scope) => {
  const chosen = scope.command.order ?? scope.command.who;
  return combatants(scope).filter(([id]) => chosen === undefined || itemsIn(chosen).includes(String(id)));
};
const rolled = ({ command }: Scope): boolean => !command.byHand;
const order = field(
  "order",
  "In this order",
  { kind: "several", options: combatants, ordered: true },
  { hint: "Tick them in the order in which they act." },
);

function only(values: unknown, ids: readonly string[]): unknown {
  if (Array.isArray(values)) return values.filter((id) => ids.includes(id));
  return values && Object.fromEntries(Object.entries(values).filter(([id]) => ids.includes(id)));
}

export const encounterForms = {
  "encounter.start": {
    title: "Start an encounter",
    group: "Encounter",
    fields: [
      several("who", "Who fights", combatants, { when: rolled }),
      { ...order, when: (scope) => !rolled(scope) },
      each("initiative", "Initiative totals", fighting, {
        when: rolled,
        hint: "The server rolls for anyone left empty.",
      }),
      several("surprised", "Surprised", fighting, { hint: "They sit out a surprise round." }),
      flag("byHand", "Set the order by hand, with no rolls"),
      rolls((scope) =>
        rolled(scope)
          ? rollsFor(
              "initiative",
              fighting(scope).map(([id]) => id),
            )
          : [],
      ),
    ],
    open: (command, sight) => ({
      who: combatants({ sight, gm: true, command, here: command }).map(([id]) => id),
      ...command,
      byHand: command.order !== undefined,
    }),
    close: ({ byHand, ...values }) => {
      const ids = itemsIn(values.order ?? values.who);
      return {
        ...values,
        [byHand ? "order" : "who"]: ids,
        surprised: only(values.surprised, ids),
        initiative: only(values.initiative, ids),
      };
    },
  },
  "encounter.order": {
    title: "Set the order",
    group: "Encounter",
    fields: [order],
    open: (command, sight) => ({ order: sight.encounter?.order, ...command }),
  },
  "encounter.join": {
    title: "Join the encounter",
    group: "Encounter",
    fields: [
      choice("id", "Who", (scope) =>
        combatants(scope).filter(([id]) => !scope.sight.encounter?.order.includes(String(id))),
      ),
      number("initiative", "Initiative total", [], { blank: "Rolled" }),
      rolls(({ command }) => rollsFor("initiative", [command.id])),
    ],
  },
  "encounter.leave": { title: "Leave the encounter", group: "Encounter", fields: [choice("id", "Who", inOrder)] },
  "encounter.end": { title: "End the encounter", group: "Encounter", fields: [] },
  "turn.end": {
    title: "End the turn",
    group: "Encounter",
    fields: [choice("of", "Of", inOrder, { blank: "Whoever is acting" })],
  },
  delay: {
    title: "Delay",
    group: "Encounter",
    fields: [by, choice("after", "Until after", inOrder, { blank: "Until they step in" })],
  },
  resume: { title: "Step in from a delay", group: "Encounter", fields: [by] },
  ready: {
    title: "Ready an action",
    group: "Encounter",
    fields: [by, text("trigger", "Trigger"), several("against", "Set off by the casting of", everyone), force],
  },
  "ready.act": { title: "Take a readied action", group: "Encounter", fields: [by] },
  "ready.pass": { title: "Let a trigger go by", group: "Encounter", fields: [by] },
  act: {
    title: "Spend an action",
    group: "Encounter",
    fields: [
      by,
      choice("action", "Action", [...named(["standard", "move", "swift"]), ["full", "Full-round"]]),
      remark("note", "On what"),
      force,
    ],
  },
} satisfies Forms;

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
} satisfies Forms;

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
      { ...effect, when: ({ command }) => command.field === "endsAt" },
      number("to", "Set it to", [], { blank: "", sets: ({ here }) => ({ ...here, amount: undefined }) }),
      number("amount", "Or change it by", [], { blank: "", sets: ({ here }) => ({ ...here, to: undefined }) }),
      text("reason", "Reason"),
    ],
  },
} satisfies Forms;

const table = "Time and notes";

export const tableForms = {
  wait: { title: "Let time pass", group: table, fields: lengthFields("") },
  rest: {
    title: "Rest",
    group: table,
    fields: [
      field("hours", "Hours", { kind: "number", min: 0, step: "any" }),
      several("who", "Who rests", everyone, { hint: "Everyone, if nobody is ticked." }),
    ],
  },
  note: {
    title: "Write a note",
    group: table,
    fields: [field("text", "Note", { kind: "text", long: true }), flag("private", "For my eyes only")],
  },
  flag: {
    title: "Flag an entry",
    group: table,
    fields: [number("seq", "Entry", [1]), remark("note", "What looks wrong")],
  },
  "flag.resolve": {
    title: "Settle a flag",
    group: table,
    fields: [
      choice("flag", "Flag", ({ sight }) => sight.flags.map(({ id, seq }) => [id, `On entry ${seq}`])),
      remark("note", "Your answer"),
    ],
  },
  "session.close": {
    title: "Close the session",
    group: table,
    about: "The next visit opens with a recap. Closing reveals the night's dice seed, so it cannot be undone.",
    fields: [field("summary", "Summary, for the recap", { kind: "text", long: true }, { blank: "Optional" })],
  },
} satisfies Forms;
