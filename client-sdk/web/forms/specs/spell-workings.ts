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
  type Traits,
  text,
  type Values,
} from "../field.js";
import { named } from "../offers.js";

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
const someDice = { dice: { count: { flat: 1 }, sides: 6 } };

function amount(key: string, label: string, traits?: Traits, starts?: Values): Field {
  const dice = [number("sides", "Sides", [2, 100]), group("count", "How many", scalingFields)];
  return group(
    key,
    label,
    [group("dice", "Dice", dice, {}, someDice.dice), group("bonus", "Bonus", scalingFields, {}, { flat: 1 })],
    traits,
    starts,
  );
}

function orAmount(key: string, label: string, options: readonly Option[], traits: Traits): Field {
  return field(
    key,
    label,
    { kind: "either", options: optionsFrom(options), other: amount(key, "Its own amount"), starts: someDice },
    traits,
  );
}

const wordsForTheGm = [
  text("ask", "Ask the GM, and apply nothing", { blank: "Optional", ...rare }),
  text("note", "Note shown with the result", { blank: "Optional", ...rare }),
];

/** A named case gives only what differs, so there everything may be left empty. */
function impactFields(needed: Traits, starts?: Values): Field[] {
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
    amount("amount", "Amount", {}, starts),
    choice("save", "Save", saveOptions, { blank: "None" }),
    orAmount("saved", "A save leaves", named(["half", "nothing"]), unset),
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
    fields: [...fieldsOf(modifierParts), flag("penalty", "It is a penalty"), amount("amount", "Amount")],
    starts: () => ({ to: "str", amount: { bonus: { flat: 2 } } }),
  }),
  amount("tempHp", "Temporary hit points", {}, someDice),
  ...wordsForTheGm,
];

function cases(fields: readonly Field[]): Field {
  return field("variants", "Named cases, chosen as it is cast", { kind: "cases", item: "case", fields }, rare);
}

export const workingFields: readonly Field[] = [
  group(
    "impact",
    "Damages or heals",
    [...impactFields({}), cases(impactFields({ blank: "As usual" }, someDice))],
    {},
    { kind: "damage", energy: "fire", when: "cast", amount: someDice },
  ),
  group("buff", "Changes scores, saves or temporary hit points", [...buffFields, cases(buffFields)], {}, {}),
];
