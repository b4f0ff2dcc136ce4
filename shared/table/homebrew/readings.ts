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
    rule: "T10",
    reading: "Penalties leave a score at least 1; only ability damage takes it to 0.",
    why: "Strain should hamper a frail caster, not paralyse one.",
  },
  {
    rule: "T12",
    reading: "When a caster moves later in the order, its timed spells still end at its old place.",
    why: "Otherwise delaying would lengthen every spell.",
  },
  {
    rule: "E1",
    reading: "Resistance to an energy counts against each blow, after the save and after any protection that absorbs.",
    why: "The SRD counts it by the round in one place and by the blow in another. By the blow needs no bookkeeping.",
  },
  {
    rule: "E2",
    reading: "Strain's penalty and fatigue's do not add up: the worse one counts.",
    why: "Strain is fatigue under another name.",
  },
  {
    rule: "E3",
    reading: "Outside an encounter, a caster who cannot concentrate loses a conscious spell at once.",
    why: "There is no turn in which to miss its upkeep.",
  },
  {
    rule: "E5",
    reading: "There is no death by massive damage, no point lost for acting at 0, and no hourly loss once stable.",
    why: "Each turns on something that the server does not see, and the GM can deal it out.",
    houseRule: "dying",
  },
  {
    rule: "E6",
    reading: "A spell's count of bolts, or of rounds of damage, holds even when it is sustained.",
    why: "Otherwise one cast would deal damage without end.",
  },
  {
    rule: "E6",
    reading: "In one wait or rest, a thing that recurs comes at most 200 times.",
    why: "A save that cannot be made must not fill the log with a year of rounds.",
  },
  {
    rule: "E7",
    reading: "Spell resistance is met with caster level under every system, never with power.",
    why: "Resistance is on the scale of levels, and power runs past 100.",
  },
  {
    rule: "E7",
    reading: "Spell resistance does not stop one's own spell, a harmless one, or one for which the target is willing.",
    why: "Lowering it for each cure would cost an action that no table counts.",
  },
  {
    rule: "E7",
    reading:
      "The server throws the check against the spell resistance of a masked or hidden creature, even at a table with real dice.",
    why: "To be asked for the die would tell the players that it has some.",
  },
  {
    rule: "E8",
    reading:
      "A negative level lowers caster level, and leaves a magic system's other figures and spell access as they are.",
    why: "3.5 takes a spell slot, and neither system has slots.",
  },
  {
    rule: "E9",
    reading: "Spell-like abilities and items cost nothing but their own uses, and keep 3.5's durations and saves.",
    why: "Both texts replace only the casting of classes.",
  },
  {
    rule: "E10",
    reading: "A prestige level that advances a casting class counts as a level of that class.",
    why: "Points, tap and tolerance all stand in for the spells a day that it would bring.",
  },
];

/** Every gap in the rule texts, how manalog closes it, and why. */
export const readings: readonly Reading[] = [...table, ...systems.flatMap((system) => system.readings)];
