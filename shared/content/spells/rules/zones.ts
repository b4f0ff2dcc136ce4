// The figures are Open Game Content: see OGL.txt.
import type { Element, SpellRules } from "../../../core/operations.js";
import { grant, inCase } from "../writing.js";

/** A place whose rules hold of whoever is named at the cast or in a trigger, until a trigger says that it leaves. */
export function zone(...elements: Element[]): SpellRules {
  return {
    variants: ["leaves"],
    stands: true,
    trigger: {
      atCast: true,
      stages: [
        { if: inCase("none"), do: [grant(elements)] },
        { if: inCase("leaves"), irresistible: true, do: [{ type: "end" }] },
      ],
    },
  };
}
