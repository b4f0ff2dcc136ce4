import type { Reading } from "../../core/book.js";

export const readings: readonly Reading[] = [
  {
    rule: "S1",
    reading: "Powers round down and are at least 0.",
    why: "3.5 rounds down, and a negative power would grow worse with every level.",
  },
  {
    rule: "S1",
    reading: "Physical power uses the better of Str and Dex.",
    why: "The text offers both and does not say who chooses.",
  },
  {
    rule: "S2",
    reading: "The formula for subconscious power stands, even where it beats conscious power.",
    why: "The formula multiplies by caster level twice. That may be a slip, but it is the text.",
    houseRule: "subconsciousPower",
  },
  {
    rule: "S3",
    reading: "Metamagic raises the mindspace that a spell needs.",
    why: "Mindspace is spell level, and raising the level is what metamagic does.",
  },
  {
    rule: "S4",
    reading:
      "A spell's one level comes from the first list that has it: wizard, cleric, druid, or whichever is lowest.",
    why: "One pool needs one level, and the text's examples use the wizard's.",
  },
  {
    rule: "S5",
    reading: "A caster knows as many spells in all as a sorcerer of that level.",
    why: "The text says sorcerer-like and gives no table.",
  },
  {
    rule: "S6",
    reading: "A permanent spell is sustained like any other.",
    why: "The text allows only two kinds: instantaneous and sustained.",
  },
  {
    rule: "S7",
    reading: "No upkeep is due in the turn a spell is cast or shifted up.",
    why: "That turn's action has already gone to the spell.",
  },
  {
    rule: "S7",
    reading: "Outside an encounter a conscious spell is kept until a rest.",
    why: "Actions are not counted there, but nobody concentrates while resting.",
  },
  {
    rule: "S9",
    reading: "Ending a subconscious spell is a standard action.",
    why: "The text is silent, and that is 3.5's dismissal.",
  },
  {
    rule: "S12",
    reading:
      "Saves become opposed tests: d20 times spell power, against d20 times one more than the target's power times its level.",
    why: "The text leaves the mechanic open. Powers run past 100, where a die that is added decides nothing.",
    houseRule: "resist",
  },
  {
    rule: "S13",
    reading: "Power replaces caster level within the spell's own cap on dice.",
    why: "The text promises a scaled formula and gives none; without caps, damage grows with the square of level.",
  },
  {
    rule: "T10",
    reading: "If mindspace shrinks under what it holds, nothing ends, but nothing new can be cast until it fits.",
    why: "The text asks for room only when a spell is cast or shifted down.",
  },
  {
    rule: "E10",
    reading: "Spell Focus adds to the caster's d20 in an opposed test.",
    why: "There is no DC for it to raise.",
  },
];
