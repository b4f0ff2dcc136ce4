import type { SystemEvent } from "../systems/magic-system.js";
import { findSystem } from "../systems/systems.js";
import { attackEvents } from "./attacks/events.js";
import { castingEvents } from "./casting/events.js";
import { checkEvents } from "./checks/events.js";
import { effectEvents } from "./effects/events.js";
import { encounterEvents } from "./encounter/events.js";
import { type EventDeclaration, type EventsOf, needed, nobodyElse } from "./event.js";
import { healthEvents } from "./health/events.js";
import { homebrewEvents } from "./homebrew/events.js";
import { monsterEvents } from "./monsters/events.js";
import { remarkEvents } from "./remarks/events.js";
import { rosterEvents } from "./roster/events.js";
import { timeEvents } from "./time/events.js";

const ownEvents = {
  ...castingEvents,
  ...effectEvents,
  ...attackEvents,
  ...healthEvents,
  ...checkEvents,
  ...encounterEvents,
  ...timeEvents,
  ...remarkEvents,
  ...rosterEvents,
  ...monsterEvents,
  ...homebrewEvents,
};

export type OwnEvent = EventsOf<typeof ownEvents>;
export type Event = OwnEvent | SystemEvent;

export function isSystemEvent(event: Event): event is SystemEvent {
  return "system" in event;
}

const systemEvent: EventDeclaration<SystemEvent> = {
  mentions: nobodyElse,
  tell: (event, _to, name) => findSystem(event.system)?.tell(event, name),
  record: (table, event) =>
    table.put(needed(findSystem(event.system), `the system ${event.system}`).evolve(table.character(event.who), event)),
};

const byType = new Map(Object.entries(ownEvents) as [string, EventDeclaration<Event>][]);

export function declarationFor(event: Event): EventDeclaration<Event> {
  const declaration = isSystemEvent(event) ? systemEvent : byType.get(event.type);
  if (!declaration) throw new Error(`Unknown event ${event.type}`);
  return declaration;
}

/** Every character that an event names. */
export function mentions(event: Event): readonly (string | undefined)[] {
  const others = declarationFor(event).mentions(event);
  return "who" in event ? [event.who, ...others] : others;
}
