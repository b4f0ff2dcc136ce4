import { capitalised } from "../../../../shared/core/words.js";
import { allConditions } from "../../../../shared/view/mechanics/conditions.js";
import { formsOf } from "../../systems/forms.js";
import type { Options, Suggestions } from "../field.js";
import { characterIn, nameIn } from "../offers.js";
import { type ByCommand, rolls, rollsFor } from "./parts.js";

const targetRolls = (kind: string): ReturnType<typeof rolls> =>
  rolls(({ command }) => rollsFor(kind, [command.target]));
const conditionNames: Suggestions = ({ sight }) => allConditions(sight.book).map(({ name }) => capitalised(name));
const adjusted: Options = (scope) => [
  ["hp", "Hit points"],
  ...(formsOf(characterIn(scope)?.sheet.system).adjustable ?? []),
  ["endsAt", "When a spell ends, in rounds"],
];

export const bodyForms: ByCommand = {
  damage: { extra: [targetRolls("concentration")] },
  concentrate: { extra: [targetRolls("concentration")] },
  save: { extra: [targetRolls("save")] },
  "check.roll": {
    parts: {
      check: {
        options: (scope) => scope.sight.checks.map(({ id, who, name }) => [id, `${nameIn(scope, who)}: ${name}`]),
      },
    },
    extra: [
      rolls(
        ({ sight, command }) => sight.checks.filter(({ id }) => (command.check ?? id) === id).map(({ roll }) => roll),
        {},
      ),
    ],
  },
  "condition.add": {
    parts: { name: { suggest: conditionNames }, modifiers: { starts: () => ({ to: "saves", amount: -2 }) } },
  },
  adjust: {
    parts: {
      field: { options: adjusted },
      effect: { blank: undefined, when: ({ command }) => command.field === "endsAt" },
      to: { sets: ({ here }) => ({ ...here, amount: undefined }) },
      amount: { sets: ({ here }) => ({ ...here, to: undefined }) },
    },
  },
};
