import { choice, each, type FormSpec, field, flag, number, type Options, type Scope, several, text } from "../field.js";
import { itemsIn } from "../values.js";
import { by, everyone, force, named, nameIn, remark, rolls, rollsFor } from "./parts.js";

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
} satisfies Record<string, FormSpec>;
