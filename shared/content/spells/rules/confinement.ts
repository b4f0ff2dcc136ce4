// The figures are Open Game Content: see OGL.txt.
import type { Element, SpellRules } from "../../../core/operations.js";
import { energies } from "../../../core/vocabulary.js";
import { forbid, gives, immune, note, one, suspends } from "../writing.js";

// Spells that put a creature beyond reach.

export const unharmed = immune(...energies, "weapon", "nonlethal");

/** Dispelling is not stopped by a barrier, so it still frees the creature. */
export const sealedOff: Element[] = [{ type: "barrier", upToLevel: 9 }, unharmed];

export const forceSphere: SpellRules = {
  targets: one,
  stands: false,
  cast: gives(...sealedOff, forbid("movement"), note("Nothing passes into the sphere or out of it")),
  leftToTable:
    "Whether the creature fits, what it does to itself inside, and ending the sphere when it is struck by Disintegrate, or by rods of negation or cancellation.",
};

/** Abjurations still reach it, as Freedom must. */
export const outOfTime: Element[] = [
  forbid("healing"),
  forbid("decay"),
  unharmed,
  immune(
    "conjuration",
    "enchantment",
    "evocation",
    "illusion",
    "necromancy",
    "transmutation",
    "death",
    "ability damage",
    "ability drain",
    "energy drain",
  ),
  immune("poison", "disease"),
  suspends("poison", "disease"),
];
