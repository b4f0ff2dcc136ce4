import { own, without } from "../../core/records.js";
import type { EncounterEvent, TableEvent } from "../events.js";
import type { Encounter } from "../state.js";

const nothingSpent: Encounter["spent"] = {};

function except(ids: readonly string[], id: string): readonly string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : ids;
}

function unready(encounter: Encounter, id: string): Encounter["readied"] {
  return own(encounter.readied, id) ? without(encounter.readied, id) : encounter.readied;
}

function only<Value>(record: Readonly<Record<string, Value>>, ids: readonly string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([id]) => ids.includes(id)));
}

export function newEncounter({
  order,
  surprised,
  counts,
}: Extract<TableEvent, { type: "encounter.started" }>): Encounter {
  return {
    round: surprised ? 0 : 1,
    order,
    turn: null,
    waiting: order.filter((id) => !surprised?.includes(id)),
    begun: [],
    reacted: [],
    delaying: [],
    borrowed: [],
    spent: nothingSpent,
    counts,
    readied: {},
    interrupts: [],
    pins: {},
  };
}

export function evolveEncounter(encounter: Encounter, event: EncounterEvent): Encounter {
  switch (event.type) {
    case "order.changed": {
      const { order, waiting } = event;
      const delaying = encounter.delaying.filter((id) => order.includes(id));
      const counts = only({ ...encounter.counts, ...event.counts }, order);
      return { ...encounter, order, waiting, delaying, counts, readied: only(encounter.readied, order) };
    }
    case "round.began": {
      const { order, borrowed } = encounter;
      // Those outside the order have no turn to repay a swift action in.
      const owing = borrowed.length === 0 ? borrowed : borrowed.filter((id) => order.includes(id));
      return { ...encounter, round: event.round, waiting: order, begun: [], reacted: [], borrowed: owing };
    }
    case "turn.began": {
      const { who } = event;
      return {
        ...encounter,
        turn: who,
        waiting: except(encounter.waiting, who),
        begun: event.again ? encounter.begun : [...encounter.begun, who],
        delaying: except(encounter.delaying, who),
        borrowed: except(encounter.borrowed, who),
        spent: encounter.borrowed.includes(who) ? { [who]: ["swift"] } : nothingSpent,
        readied: unready(encounter, who),
      };
    }
    case "turn.ended":
      return { ...encounter, turn: null };
    case "turn.delayed": {
      const borrowed = own(encounter.spent, event.who) ? [...encounter.borrowed, event.who] : encounter.borrowed;
      return { ...encounter, turn: null, delaying: [...encounter.delaying, event.who], borrowed };
    }
    case "swift.borrowed":
      return { ...encounter, borrowed: [...encounter.borrowed, event.who] };
    case "action.spent":
      return {
        ...encounter,
        spent: { ...encounter.spent, [event.who]: [...(own(encounter.spent, event.who) ?? []), ...event.slots] },
      };
    case "readied": {
      const { type: _type, who, ...readied } = event;
      return { ...encounter, readied: { ...encounter.readied, [who]: readied } };
    }
    case "interrupt.began":
      return {
        ...encounter,
        interrupts: [...encounter.interrupts, { who: event.who, ...(event.cast && { cast: event.cast }) }],
      };
    case "interrupt.ended": {
      const interrupts = encounter.interrupts.filter(({ who }) => who !== event.who);
      if (!event.acted) return { ...encounter, interrupts };
      return {
        ...encounter,
        interrupts,
        readied: unready(encounter, event.who),
        reacted: [...encounter.reacted, event.who],
      };
    }
    case "effect.pinned":
      return { ...encounter, pins: { ...encounter.pins, [event.id]: event.who } };
  }
}
