import { dequal } from "dequal/lite";
import type { Slot, Step } from "../../history/log/entry.js";
import { gmSeat } from "../../history/seat.js";
import type { Hindsight } from "../reader.js";
import { inPastStep } from "../visibility/recognition.js";
import type { StoryStep } from "./story-entry.js";
import { tellStep } from "./tell-step.js";
import { tellStanding } from "./what-stands.js";

/** The GM's own words, which are taken back because they should not have been read. */
const worded: ReadonlySet<string> = new Set(["note", "flag.resolve", "condition.add"]);

/**
 * A step as the log had it at `asOf`, whose slot has since come to hold `now`, or nothing. A seat reads both only where
 * nothing of the new one is kept from it: the difference between them would tell what is.
 */
export function tellSuperseded(
  viewer: Hindsight,
  step: Step,
  now: Pick<Slot, "place" | "step">,
  asOf: number,
): StoryStep | undefined {
  const { seat } = viewer;
  const said = (by: Hindsight): string[] | undefined => tellStanding(by, now)?.lines.map(({ text }) => text);
  if (seat.role !== "gm" && (worded.has(step.command.type) || !dequal(said(viewer), said({ ...viewer, seat: gmSeat }))))
    return undefined;
  return tellStep(step, seat, inPastStep(viewer, step, now.place, asOf));
}
