import type { Move } from "../../../../shared/engine.js";
import type { FormSpec } from "../field.js";
import { bodyForms } from "./body.js";
import { characterForms } from "./character.js";
import { encounterForms } from "./encounter.js";
import { magicForms } from "./magic.js";
import { ruleForms } from "./rules.js";
import { spellForms } from "./spell.js";
import { tableForms } from "./table.js";

/** A command without a form does not compile. A cast's fields are the spellbook's own form. */
export const forms: Readonly<Record<Move["type"], FormSpec>> = {
  cast: { title: "Cast a spell", group: "Magic", fields: [] },
  ...magicForms,
  ...bodyForms,
  ...encounterForms,
  ...tableForms,
  ...characterForms,
  ...spellForms,
  ...ruleForms,
};
