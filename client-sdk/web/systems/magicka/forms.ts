import { classLists } from "../../../../shared/catalogue/levels.js";
import { capitalised } from "../../../../shared/core/words.js";
import { adjustable } from "../../../../shared/systems/magicka/events.js";
import type { Control, Scope } from "../../forms/field.js";
import { rolls } from "../../forms/specs/parts.js";
import type { SystemForms } from "../system-forms.js";

const fullCaster = Array.from({ length: 20 }, (_, index) => Math.min(9, Math.ceil((index + 1) / 2)));

/** Each of the GM's classes has a list under its own id. */
function spellLists({ sight }: Scope): string[] {
  return Object.values(sight.book.classes)
    .filter(({ system }) => system === "magicka")
    .map(({ id }) => id);
}

export const forms: SystemForms = {
  commands: { overtap: { extra: [rolls(() => ["backlash"])] } },
  classParts: {
    list: { suggest: (scope) => [...new Set([...classLists, ...spellLists(scope)])] },
    progression: (derived) => [{ ...derived, control: { ...derived.control, starts: fullCaster } as Control }],
  },
  newClass: { ability: "int", poolPerLevel: 5, tolerancePerLevel: 2, list: "wizard", progression: "wizard" },
  spellParts: { sustained: { more: true } },
  spellLists,
  adjustable: adjustable.map((name) => [name, name === "carry" ? "Points since the last strain" : capitalised(name)]),
};
