import type { Slot, Step } from "../../history/log/entry.js";
import type { Lives } from "../../history/roster/lives.js";
import { type Event, isSystemEvent } from "../../table/events.js";
import type { TableState } from "../../table/state.js";
import type { Hindsight } from "../reader.js";
import { inPastStep } from "../visibility/recognition.js";
import type { StoryStep } from "./story-entry.js";
import { tellStep } from "./tell-step.js";

// What stands? Each step as ruled, less what a counterspell just after it took back.

/** The last spell that came off in a step: the only one that the next step can take back. */
function lastCastIn(events: readonly Event[]): Extract<Event, { type: "cast"; id: string }> | undefined {
  return events.findLast((event) => !isSystemEvent(event) && event.type === "cast") as never;
}

export function recallOf(lives: Lives, { events }: Step): ReturnType<Lives["recallOf"]> {
  const cast = lastCastIn(events);
  return cast && lives.recallOf(cast.id);
}

/** A step's events, had its last spell never come off. The price stays paid, and time has passed all the same. */
export function withoutLastCast(events: readonly Event[]): Event[] {
  const at = events.indexOf(lastCastIn(events) as Event);
  return events.filter((event, index) => index < at || event.type === "time.passed");
}

export function standingEvents(lives: Lives, step: Step): readonly Event[] {
  return recallOf(lives, step) ? withoutLastCast(step.events) : step.events;
}

/** A table as ruled, without the work of a spell that the next step stops. */
export function standingTable(lives: Lives, table: TableState): TableState {
  const { justCast } = table;
  return justCast && lives.recallOf(justCast.id) ? { ...table, ...justCast.before } : table;
}

/** A slot as it stands. A spell that was stopped is still told as cast, since the next step answers it. */
export function tellStanding(viewer: Hindsight, { place, step }: Pick<Slot, "place" | "step">): StoryStep | undefined {
  if (!step) return undefined;
  const events = recallOf(viewer.lives, step)
    ? [...withoutLastCast(step.events), lastCastIn(step.events) as Event]
    : step.events;
  return tellStep({ ...step, events }, viewer.seat, inPastStep(viewer, step, place));
}
