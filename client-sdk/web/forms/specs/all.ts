import type { CommandDeclaration } from "../../../../shared/core/command.js";
import { type Move, moveDeclarations } from "../../../../shared/table/commands.js";
import { ofAllSystems } from "../../systems/forms.js";
import { fieldsOf, leadingWith } from "../derive.js";
import { type FormSpec, gmOnly } from "../field.js";
import { bodyForms } from "./body.js";
import { characterForms } from "./character.js";
import { encounterForms } from "./encounter.js";
import { magicForms } from "./magic.js";
import type { ByCommand } from "./parts.js";
import { ruleForms } from "./rules.js";
import { spellForms } from "./spell.js";

const particulars: ByCommand = {
  ...magicForms,
  ...bodyForms,
  ...encounterForms,
  ...characterForms,
  ...spellForms,
  ...ruleForms,
  ...ofAllSystems("commands"),
  "flag.resolve": {
    parts: { flag: { options: ({ sight }) => sight.flags.map(({ id, seq }) => [id, `On entry ${seq}`]) } },
  },
};

function formOf({ type, title, group, hint, button, fields }: CommandDeclaration): FormSpec {
  const { parts, first = [], extra = [], ...rest } = particulars[type as Move["type"]] ?? {};
  // A cast's fields are the spellbook's own form.
  const derived = type === "cast" ? [] : fieldsOf(leadingWith(first, fields), { force: { when: gmOnly }, ...parts });
  return { title, group, about: hint, action: button, fields: [...derived, ...extra], ...rest };
}

export const forms = Object.fromEntries(
  moveDeclarations.map((declaration) => [declaration.type, formOf(declaration)]),
) as Readonly<Record<Move["type"], FormSpec>>;
