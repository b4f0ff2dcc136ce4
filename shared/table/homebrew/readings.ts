import type { Reading } from "../../core/book.js";
import { systems } from "../../systems/systems.js";

const table: readonly Reading[] = [
  {
    rule: "T4",
    reading: "A spell that takes 1 round to cast uses the whole turn, and works in that same turn.",
    why: "Summoned creatures then act on the turn that paid for them, and nothing hangs between turns.",
  },
  {
    rule: "T5",
    reading: "Outside an encounter each cast or overtap is a round of its own, in which everyone taps.",
    why: "Both systems count in rounds, so casting must take time even when nobody keeps turns.",
  },
  {
    rule: "T7",
    reading: "Death ends every effect that the character sustains.",
    why: "Nobody is left to sustain them. Timed spells run on, as in 3.5.",
  },
  {
    rule: "T8",
    reading: "One roll serves every target of a cast, and every missile or ray.",
    why: "A cast then has one total to type in, and a ruling that changes its targets keeps its dice.",
  },
  {
    rule: "T8",
    reading:
      "The server applies only two immunities: the undead's to mind-affecting spells, and to Fortitude effects without Con.",
    why: "Those follow from a sheet. For any other, the table leaves the target unnamed.",
  },
  {
    rule: "T10",
    reading: "Penalties leave a score at least 1; only ability damage takes it to 0.",
    why: "Strain should hamper a frail caster, not paralyse one.",
  },
  {
    rule: "T12",
    reading: "When a caster moves later in the order, its timed spells still end at its old place.",
    why: "Otherwise delaying would lengthen every spell.",
  },
];

/** Every gap in the rule texts, how manalog closes it, and why. */
export const readings: readonly Reading[] = [...table, ...systems.flatMap((system) => system.readings)];
