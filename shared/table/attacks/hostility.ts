import { endEarly } from "../effects/lifting.js";
import type { Play } from "../play.js";
import { forfeitWards } from "./wards.js";

/** What follows from an attack of any kind, whether or not it lands. */
export function noteAttack(play: Play, by: string, targets: readonly string[]): void {
  endEarly(play, by, "attacks");
  forfeitWards(play, by, targets);
  for (const who of targets) if (who !== by) endEarly(play, who, "is attacked");
}
