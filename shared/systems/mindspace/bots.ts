import type { BotAdvice } from "../bot-advice.js";
import type { Mind, Tie } from "./events.js";

export const bots: BotAdvice<Mind, Tie> = {
  casters: {
    healer: { class: "scholar", scores: { wis: 16, str: 10, dex: 10, con: 12, int: 14, cha: 14 } },
    mage: { class: "scholar", scores: { int: 16, str: 8, dex: 12, con: 12, wis: 14, cha: 14 } },
  },
  upkeep: "sustain",
  holds: { onFoe: "conscious", onAlly: "subconscious" },
};
