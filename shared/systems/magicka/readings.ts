import type { Reading } from "../../core/book.js";

export const readings: readonly Reading[] = [
  {
    rule: "M1",
    reading: "A multiclass caster tracks points, strain and sustain class by class.",
    why: "Every figure in the text is given by class level, and it never adds two classes together.",
  },
  {
    rule: "M2",
    reading: "Base tap equals class level.",
    why: "The text never states it, but its level-6 wizard reaches half his tap at strain 3.",
    houseRule: "tapPerLevel",
  },
  {
    rule: "M3",
    reading: "Tapped points left at the end of a turn go to the pool, up to its maximum.",
    why: "The text names no other way for a pool to refill.",
  },
  {
    rule: "M5",
    reading: "Which spells a caster may use follows 3.5, without slots or preparation.",
    why: "The text replaces only how spells are paid for.",
  },
  {
    rule: "M6",
    reading: "A spell that changes any creature's shape is sustained, not only the caster's.",
    why: "The druid's special speaks of all shape-changing spells.",
  },
  {
    rule: "M6",
    reading: "Sleep and other bursts that stay with their victims, not in a place, are timed.",
    why: "Nothing stays in the area to be kept going.",
  },
  {
    rule: "M6",
    reading: "Sustained spells last through rest and unconsciousness.",
    why: "Sustain lowers an automatic tap; the text asks no action or attention for it.",
  },
  {
    rule: "M7",
    reading: "Half a cost rounds down, but never under 1.",
    why: "3.5 rounds down, and the text makes free activation the cleric's privilege.",
  },
  {
    rule: "M8",
    reading: "The discount goes by the first unit of time that the duration names.",
    why: "Some durations name two units or none; the first is the one that normally applies.",
  },
  {
    rule: "M9",
    reading: "Total sustain may not exceed the base tap.",
    why: "Otherwise a cleric, who activates for nothing, keeps every spell up at once.",
    houseRule: "sustainLimit",
  },
  {
    rule: "M9",
    reading: "Ending a spell is free, at any time.",
    why: "A spell lasts while it is sustained, and ceasing takes no effort.",
  },
  {
    rule: "M10",
    reading: "Only points paid for a cast count as usage: not sustain, overtap or a cleric's waived cost.",
    why: "The text builds strain when a spell is cast.",
    houseRule: "waivedCost",
  },
  {
    rule: "M10",
    reading: "Strain comes when usage reaches the tolerance.",
    why: "The text says exceeds, but its example strains at exactly 51, three times 17.",
  },
  {
    rule: "M10",
    reading: "Being strained does not lower tolerance, which is never under 1.",
    why: "The example's 102 is six times 17, though Int has fallen on the way.",
  },
  {
    rule: "M11",
    reading: "A rest's benefit comes first, then its hours of tapping.",
    why: "Otherwise a heavily strained caster would wake with an empty pool.",
  },
  {
    rule: "M12",
    reading: "A spell's DC is set before the strain that it brings.",
    why: "The strain is the result of the cast.",
  },
];
