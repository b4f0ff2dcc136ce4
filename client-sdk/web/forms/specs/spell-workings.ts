import { parseDefence } from "../../../../shared/catalogue/defence.js";
import { saveNames } from "../../../../shared/core/abilities.js";
import { modifierParts } from "../../../../shared/table/homebrew/spell-shapes.js";
import { fieldsOf } from "../derive.js";
import {
  choice,
  type Field,
  field,
  flag,
  group,
  number,
  type Option,
  optionsFrom,
  type Scope,
  type Traits,
  text,
  type Values,
} from "../field.js";
import { named } from "../offers.js";
import { isSame, valuesIn } from "../values.js";
import { amountNotation } from "./amounts.js";

// What a spell does to hit points and scores.

const unset = { blank: "" };
const rare = { more: true };
const saveOptions = Object.entries(saveNames);

const scalingFields = [
  number("flat", "Fixed", [0, 1000], unset),
  number("each", "Plus", [0, 20], unset),
  number("every", "Per levels", [1, 20], { blank: "1" }),
  number("cap", "Adding at most", [0, 1000], unset),
];

function amount(key: string, label: string, traits?: Traits): Field {
  return field(key, label, { kind: "text", numeric: true, notation: amountNotation }, traits);
}

function orAmount(key: string, label: string, options: readonly Option[], traits: Traits): Field {
  return field(
    key,
    label,
    { kind: "either", options: optionsFrom(options), other: amount(key, "Its own amount"), starts: "" },
    traits,
  );
}

const wordsForTheGm = [
  text("ask", "Ask the GM, and apply nothing", { blank: "Optional", ...rare }),
  text("note", "Note shown with the result", { blank: "Optional", ...rare }),
];

/** A named case gives only what differs, so there everything may be left empty. */
function impactFields(needed: Traits): Field[] {
  return [
    choice(
      "kind",
      "Kind",
      [
        ["damage", "Damage"],
        ["heal", "Healing"],
      ],
      needed,
    ),
    text("energy", "Energy", needed, () => [
      "acid",
      "cold",
      "electricity",
      "fire",
      "force",
      "negative",
      "positive",
      "sonic",
    ]),
    amount("amount", "Amount", needed),
    choice("save", "Save", saveOptions, {
      blank: "None",
      sets: ({ here }) => ({ ...here, saved: here.save && (here.saved ?? "half") }),
    }),
    orAmount("saved", "A save leaves", named(["half", "nothing"]), { blank: "All of it" }),
    choice(
      "when",
      "When",
      [
        ["cast", "As it is cast"],
        ["trigger", "When triggered"],
        ["both", "Both"],
      ],
      needed,
    ),
    group(
      "shots",
      "Missiles or rays",
      [...scalingFields, number("after", "Counted after level", [0, 20], unset)],
      rare,
      { flat: 1 },
    ),
    orAmount(
      "undead",
      "Against the undead",
      [
        ["swap", "Harm and healing swap"],
        ["immune", "They are immune"],
        ["only", "Only they are hurt"],
        ["double", "Double"],
      ],
      { blank: "The same", ...rare },
    ),
    choice("firstSave", "A save made first", saveOptions, { blank: "None", ...rare }),
    number("fixedDc", "Fixed DC", [0], { ...unset, ...rare }),
    number("drains", "Caster keeps it, in rounds", [1], { ...unset, ...rare }),
    flag("slays", "A failed save kills", rare),
    flag("arcs", "Later targets take half", rare),
    flag("spares", "Leaves at least 1 hit point", rare),
    flag("halved", "Halved before any save", rare),
    ...wordsForTheGm,
  ];
}

const buffFields: readonly Field[] = [
  field("modifiers", "Modifiers", {
    kind: "list",
    item: "modifier",
    fields: [...fieldsOf(modifierParts), amount("amount", "Amount"), flag("penalty", "It is a penalty")],
    starts: () => ({ to: "str", amount: { bonus: { flat: 2 } } }),
  }),
  amount("tempHp", "Temporary hit points", { blank: "None" }),
  ...wordsForTheGm,
];

function cases(fields: readonly Field[]): Field {
  return field("variants", "Named cases, chosen as it is cast", { kind: "cases", item: "case", fields }, rare);
}

/** A short form is not offered beside full rules, part of which it would silently replace. */
function unwritten(key: string): (scope: Scope) => boolean {
  return ({ here }) => {
    const { cast, trigger } = valuesIn(here.rules);
    return here[key] !== undefined || (cast ?? trigger) === undefined;
  };
}

function statedSave({ savingThrow }: Values): Values {
  const { save, negates } = parseDefence(String(savingThrow ?? ""));
  return { save, saved: save && (negates ? "nothing" : "half") };
}

/** The damage's save follows the spell's "Saving throw", unless the GM has given it another. */
export function withStatedSave(draft: Values, before: Values): Values {
  const { save, saved } = valuesIn(draft.impact);
  const follows = (before.impact === undefined && save === undefined) || isSame({ save, saved }, statedSave(before));
  return draft.impact && follows ? { ...draft, impact: { ...draft.impact, ...statedSave(draft) } } : draft;
}

export const workingFields: readonly Field[] = [
  group(
    "impact",
    "Damages or heals",
    [...impactFields({}), cases(impactFields({ blank: "As usual" }))],
    { when: unwritten("impact"), sets: ({ here }, before) => (before.impact ? here : withStatedSave(here, before)) },
    { kind: "damage", energy: "fire", when: "cast" },
  ),
  group(
    "buff",
    "Changes scores, saves or temporary hit points",
    [...buffFields, cases(buffFields)],
    { when: unwritten("buff") },
    {},
  ),
];
