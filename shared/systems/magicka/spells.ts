import * as z from "zod/mini";
import { part } from "../../core/fields.js";
import { changed, type Spell } from "../../core/spell.js";
import type { Listing } from "../listing.js";
import type { SpellFields } from "../spell-fields.js";

export interface Fields {
  /** The GM's word on whether it is sustained, in place of M6. */
  readonly sustained?: boolean;
}

export interface Draft {
  /** `null` goes back to the rule. */
  readonly sustained?: boolean | null;
}

export function fieldsOf({ sustained }: Spell & Fields): Fields {
  return sustained === undefined ? {} : { sustained };
}

export const spellFields: SpellFields<Fields, Draft> = {
  shape: {
    sustained: part("Sustained under Magicka", z.nullish(z.boolean()), {
      blank: "By the rules",
      about: "Overrules M6",
    }),
  },
  of: fieldsOf,
  revise: (_before, after, draft) => ({ sustained: changed(fieldsOf(after).sustained, draft.sustained) }),
  fleeting: () => ({ sustained: false }),
  columns: [{ header: "Sustained", kind: "flag", path: ["sustained"] }],
};

export const listing: Listing = {
  class: "wizard",
  prices: ["cost", "sustain"],
  explained: ["cost", "sustain"],
  columns: {
    Level: (_spell, priced) => priced?.level,
    School: (spell) => spell.school,
    Cost: (_spell, priced) => priced?.price.cost?.value,
    Sustain: (_spell, priced) => priced?.price.sustain?.value,
    Duration: (spell) => spell.duration.text,
  },
};
