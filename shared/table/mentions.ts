import { type Event, isSystemEvent } from "./events.js";

/** Every character that an event names. Secrecy rests on this being complete: see `shared/view/story/story-entry.ts`. */
export function mentions(event: Event): readonly (string | undefined)[] {
  if (isSystemEvent(event)) return [event.who];
  switch (event.type) {
    case "added":
    case "edited":
      return [event.who, event.sheet.summoner];
    case "damaged":
    case "healed":
    case "checked":
      return [event.who, event.by];
    case "cast":
    case "triggered":
      return [event.who, ...event.targets];
    case "rested":
      return event.targets;
    case "cast.begun":
      return [event.who, ...event.casting.targets, ...(event.casting.watchers ?? [])];
    case "cast.awaits":
      return event.watchers;
    case "effect.began":
      return [event.who, ...event.effect.targets];
    case "effect.left":
      return [event.who, event.target];
    case "marked":
      return [event.who, event.mark.by];
    case "check.due":
      return [event.who, event.check.by];
    case "readied":
      return [event.who, ...(event.against ?? [])];
    case "encounter.started":
    case "order.changed":
      return event.order;
    default:
      return "who" in event ? [event.who] : [];
  }
}
