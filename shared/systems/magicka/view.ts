import * as v from "../../core/view-types.js";

const track = v.object("TrackView", {
  pool: v.number,
  maxPool: v.number,
  tapped: v.number,
  /** What a turn would bring now. */
  tap: v.number,
  baseTap: v.number,
  sustain: v.number,
  strain: v.number,
  usage: v.number,
  tolerance: v.number,
  untilStrain: v.number,
  condition: v.word<"normal" | "strained" | "heavily-strained">(),
  canRun: v.flag,
  halfSpeed: v.flag,
});

export const view = {
  /** By class. */
  character: v.map(track),
  effect: { as: v.text, sustain: v.number, dc: v.number },
};
