// The figures are Open Game Content: see OGL.txt.
import type { Element, SpellRules, Stage } from "../../../core/operations.js";
import { checked, grant, inCase, note, penalty } from "../writing.js";

export const leaving: Stage = { if: inCase("leaves"), irresistible: true, do: [{ type: "end" }] };

/** A blow from more than 5 feet away, as a ranged one is taken to be, cannot see its target at all. */
export const fog: Element[] = [
  { type: "missChance", amount: 20 },
  { type: "missChance", amount: 50, against: ["ranged"] },
];

/** What a solid fog does besides hiding. */
export const mire: Element[] = [
  { type: "speed", times: 1, atMost: 5 },
  penalty("attack", 2, undefined, "melee"),
  penalty("damage", 2, undefined, "melee"),
  note("Sees 5 feet; no 5-foot steps and no ranged weapons"),
];

/** For a cloud that is triggered each round for those inside. */
export const hides: Stage = { irresistible: true, do: [grant(fog, { for: 1 })] };

/** Out of grasping plants: by a Str check that is rolled, or by Escape Artist on the table's word. */
export function tearsFree(dc = 20): Stage[] {
  return [
    { ...checked("str", dc, { type: "end", on: "saved" }), if: inCase("struggles") },
    { if: inCase("breaks free"), irresistible: true, do: [{ type: "end" }] },
  ];
}

/** A place whose rules hold of whoever is named at the cast or in a trigger, until a trigger says that it leaves. */
export function zone(...elements: Element[]): SpellRules {
  return {
    variants: ["leaves"],
    stands: true,
    trigger: {
      atCast: true,
      stages: [{ if: inCase("none"), do: [grant(elements)] }, leaving],
    },
  };
}
