import type { Telling } from "../../systems/magic-system.js";
import type { Listener } from "../../table/event.js";
import { declarationFor, type Event } from "../../table/events.js";

export type { Listener };

/** One event in words, holding nothing that the listener may not know; `undefined` if there is nothing to say. */
export function narrate(event: Event, to: Listener): (Telling & { who?: string }) | undefined {
  const { tell } = declarationFor(event);
  if (!("who" in event)) return tell(event, to, "");
  const { who } = event;
  const visibility = to.sees(who);
  if (visibility === "hidden") return undefined;
  const telling = tell(event, to, to.name(who));
  if (visibility === "open") return telling && { ...telling, who };
  return telling?.bare === undefined ? undefined : { text: telling.bare, minor: telling.minor, who };
}
