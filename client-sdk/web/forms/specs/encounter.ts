import { own } from "../../../../shared/core/records.js";
import { usualCombatants } from "../../../../shared/table/encounter/order.js";
import { encounterKey } from "../../../../shared/table/monsters/brought-on.js";
import { flag, type Options, type Scope } from "../field.js";
import { everyone, nameIn } from "../offers.js";
import { itemsIn, valuesIn } from "../values.js";
import { type ByCommand, inUse, rolls, rollsFor } from "./parts.js";

const combatants: Options = (scope) =>
  everyone(scope).filter(([id]) => scope.sight.characters[String(id)]?.sheet.summoner === undefined);
const inOrder: Options = (scope) => scope.sight.encounter?.order.map((id) => [id, nameIn(scope, id)]) ?? [];
const fighting: Options = (scope) => {
  const chosen = scope.command.order ?? scope.command.who;
  return combatants(scope).filter(([id]) => chosen === undefined || itemsIn(chosen).includes(String(id)));
};
const rolled = ({ command }: Scope): boolean => !command.byHand;
const order = { options: combatants, ordered: true };

function only(values: unknown, ids: readonly string[]): unknown {
  if (Array.isArray(values)) return values.filter((id) => ids.includes(id));
  return values && Object.fromEntries(Object.entries(values).filter(([id]) => ids.includes(id)));
}

export const encounterForms: ByCommand = {
  "encounter.start": {
    parts: {
      who: { options: combatants, when: rolled },
      order: { ...order, when: (scope) => !rolled(scope) },
      initiative: { options: fighting, when: rolled },
      surprised: { options: fighting },
    },
    extra: [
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
      who: [
        ...new Set([
          ...usualCombatants(sight.characters),
          ...itemsIn(command.surprised),
          ...Object.keys(valuesIn(command.initiative)),
        ]),
      ],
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
  "encounter.prepare": {
    clash: ({ name }, initial, { preparation }) => {
      const [taken, opened] = [name, initial.name].map((typed) =>
        own(preparation?.encounters, encounterKey(String(typed ?? "").trim())),
      );
      return inUse("encounter", taken === opened ? undefined : taken?.name);
    },
  },
  "encounter.order": { parts: { order }, open: (command, sight) => ({ order: sight.encounter?.order, ...command }) },
  "encounter.join": {
    parts: {
      id: {
        options: (scope) => combatants(scope).filter(([id]) => !scope.sight.encounter?.order.includes(String(id))),
      },
    },
    extra: [rolls(({ command }) => rollsFor("initiative", [command.id]))],
  },
  "encounter.leave": { parts: { id: { options: inOrder } } },
  "turn.end": { parts: { of: { options: inOrder } } },
  delay: { parts: { after: { options: inOrder } } },
};
