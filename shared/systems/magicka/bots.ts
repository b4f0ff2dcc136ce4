import type { BotAdvice } from "../bot-advice.js";
import type { Mind, Tie } from "./events.js";

export const bots: BotAdvice<Mind, Tie> = {
  casters: {
    healer: { class: "cleric", scores: { wis: 16, str: 14, dex: 10, con: 14, int: 10, cha: 12 } },
    mage: { class: "wizard", scores: { int: 17, str: 8, dex: 14, con: 14, wis: 12, cha: 10 } },
  },
  isWeary: ({ mind }) => Object.values(mind).some(({ condition }) => condition !== "normal"),
};
