import { disciplines } from "../../../../shared/systems/mindspace/disciplines.js";
import { allFullSpells as allSpells } from "../../../../shared/systems/spells.js";
import type { Scope } from "../../forms/field.js";
import { named } from "../../forms/offers.js";
import type { SystemForms } from "../system-forms.js";
import { KnownSpells } from "./known-spells.js";

function disciplinesAt({ sight }: Scope): string[] {
  return [...new Set([...disciplines, ...allSpells(sight.book.spells).map(({ mindspace }) => mindspace.discipline)])];
}

export const forms: SystemForms = {
  BuilderPart: KnownSpells,
  classParts: {
    disciplines: { options: (scope) => named(disciplinesAt(scope)), hint: "All of them, if none is ticked." },
  },
  spellParts: { mindspace: { open: true, more: "Mindspace", parts: { discipline: { suggest: disciplinesAt } } } },
};
