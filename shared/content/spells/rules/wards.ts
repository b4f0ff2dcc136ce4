// The figures are Open Game Content: see OGL.txt.
import type { Element } from "../../../core/operations.js";
import { bonus, note } from "../writing.js";
import { opposite, type Side, shieldsMind } from "./alignment.js";

/** What Protection from Evil and its kin give, and a magic circle to all within it. */
export function wardAgainst(foe: Side): Element[] {
  return [
    bonus("ac", 2, "deflection", `${foe} creature`),
    bonus("saves", 2, "resistance", `${foe} creature`),
    ...shieldsMind,
    note(`Summoned creatures cannot touch it unless they are ${opposite[foe]}, or their spell resistance holds`),
  ];
}
