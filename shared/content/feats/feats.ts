// The figures are Open Game Content: see OGL.txt.
import type { Element } from "../../core/operations.js";
import { schools } from "../../core/spell.js";
import { keywords } from "../../core/vocabulary.js";

export interface Feat {
  readonly elements?: readonly Element[];
  /** What it hangs on the creatures that its owner summons. */
  readonly summoned?: readonly Element[];
  /** A higher spell of the same school counters. */
  readonly countersBySchool?: boolean;
}

const focuses = keywords
  .filter((keyword) => schools.some((school) => school.toLowerCase() === keyword))
  .flatMap((school) => {
    const feat: Feat = { elements: [{ type: "modify", to: "dc", amount: 1, against: [school] }] };
    return [
      [`spell focus (${school})`, feat],
      [`greater spell focus (${school})`, feat],
    ];
  });

const penetration: Feat = { elements: [{ type: "modify", to: "penetration", amount: 2 }] };

/** The feats that touch casting, by name in lower case. The rest are in a sheet's figures already. */
export const castingFeats: Readonly<Record<string, Feat>> = {
  ...Object.fromEntries(focuses),
  "spell penetration": penetration,
  "greater spell penetration": penetration,
  "combat casting": {
    elements: [{ type: "modify", to: "concentration", amount: 4, against: ["defensive casting", "grappling"] }],
  },
  "augment summoning": {
    summoned: (["str", "con"] as const).map((to) => ({ type: "modify", to, amount: 4, bonus: "enhancement" })),
  },
  "improved counterspell": { countersBySchool: true },
};
