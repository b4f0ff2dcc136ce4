import { total } from "../../core/working.js";
import type { LabAdvice } from "../lab-advice.js";
import type { Mind, Tie } from "./events.js";
import { free, power } from "./powers.js";

export const lab: LabAdvice<Mind, Tie> = {
  casters: {
    healer: { class: "scholar", scores: { wis: 16, str: 10, dex: 10, con: 12, int: 14, cha: 14 } },
    mage: { class: "scholar", scores: { int: 16, str: 8, dex: 12, con: 12, wis: 14, cha: 14 } },
  },
  aims: [
    { aim: "Fighters stay useful", test: "fighters" },
    { aim: "The game plays well over more levels", test: "sweetSpot" },
    { aim: "No fifteen-minute day", test: "shortDay" },
    { aim: "No reliance on buffs", test: "buffsNeeded" },
    {
      aim: "Old spells stay useful",
      untested: "A spell's level has no part in its power or its test, but bots cast only their strongest.",
    },
    { aim: "Every ability score matters", untested: "The lab does not vary a party's scores by itself." },
    { aim: "Wealth and items are not power", untested: "The ready-made party's gear follows its level." },
    { aim: "Fewer loopholes, and fantasy that feels heroic", untested: "That is for players to judge." },
  ],
  resources: (scholar, book) => ({
    mindspace: free(scholar, book),
    conscious: total(power(scholar, "conscious", book)),
    subconscious: total(power(scholar, "subconscious", book)),
  }),
  tieAtPower: { hold: "conscious", space: 0 },
  testRule: "resist",
  upkeep: "sustain",
  holds: { onFoe: "conscious", onAlly: "subconscious" },
};
