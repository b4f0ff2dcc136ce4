import type { Event, OwnEvent } from "../../table/events.js";
import type { Listener } from "./narration.js";
import type { Chapter } from "./story-entry.js";

/** Asked only of an event that the listener is told of. */
export function chapterBegunBy(told: Event, to: Listener): Chapter | undefined {
  const event = told as OwnEvent;
  switch (event.type) {
    case "encounter.started":
      return { kind: "encounter", title: event.surprised ? "Surprise round" : "Round 1" };
    case "round.began":
      return { kind: "round", title: `Round ${event.round}` };
    case "turn.began":
      return { kind: "turn", title: event.again ? `${to.name(event.who)} steps in` : `${to.name(event.who)}'s turn` };
    case "encounter.ended":
      return { kind: "interlude", title: "After the fight" };
    default:
      return undefined;
  }
}
