import * as v from "../../core/view-types.js";
import type { Hold } from "./events.js";

export const view = {
  character: v.object("MindspaceView", {
    total: v.number,
    used: v.number,
    mental: v.number,
    physical: v.number,
    conscious: v.number,
    subconscious: v.number,
    /** In an encounter: the conscious spell ends with the turn unless it is sustained. */
    upkeepDue: v.flag,
  }),
  effect: {
    hold: v.word<Hold>(),
    power: v.number,
    space: v.number,
    /** In percent. */
    fade: v.number,
  },
};
