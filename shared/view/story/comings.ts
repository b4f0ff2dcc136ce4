import { list } from "../../core/words.js";
import type { Move } from "../../table/commands.js";
import type { Event, OwnEvent } from "../../table/events.js";
import type { Listener } from "./narration.js";

/** Why the order has changed, if someone known has come into it or gone from it. */
export function comingOrGoing(told: Event, command: Move, to: Listener): string | undefined {
  const event = told as OwnEvent;
  if (event.type !== "order.changed") return undefined;
  const leaving = command.type === "encounter.leave";
  // Whoever is given a count takes a place by it.
  const ids = leaving ? [command.id] : Object.keys(event.counts ?? {});
  const names = ids.filter((id) => to.sees(id) !== "hidden").map((id) => to.name(id));
  if (names.length === 0) return undefined;
  if (leaving) return `${names[0]} leaves the fight.`;
  const joining =
    command.type === "encounter.join" || command.type === "monster.add" || command.type === "encounter.bring";
  return joining ? `${list(names)} ${names.length > 1 ? "join" : "joins"} the fight.` : undefined;
}
