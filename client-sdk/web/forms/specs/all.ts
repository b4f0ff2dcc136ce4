import type { Move } from "../../../../shared/engine.js";
import type { FormSpec } from "../field.js";
import { characterForms } from "./character.js";
import { bodyForms, encounterForms, magicForms, tableForms } from "./play.js";
import { ruleForms } from "./rules.js";
import { spellForms } from "./spell.js";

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
