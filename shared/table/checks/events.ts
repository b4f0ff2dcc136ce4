import { total, type Working } from "../../core/working.js";
import type { Telling } from "../../systems/magic-system.js";
import { changesNothing, event, type Listener, nobodyElse, plain, untold } from "../event.js";
import type { Check } from "../state.js";

export interface Checked {
  who: string;
  name: string;
  spell?: string;
  by?: string;
  roll: Working;
  dc: Working;
  passed: boolean;
  natural?: number;
  /** The check itself shows one of the defences of `by`. */
  onlyIfKnown?: boolean;
}

function tellCheck(event: Checked, to: Listener, name: string): Telling | undefined {
  const source = to.sees(event.by ?? event.who);
  if (event.onlyIfKnown && source !== "open") return undefined;
  const about = event.spell && source !== "hidden" ? ` ${event.by ? "against" : "for"} ${event.spell}` : "";
  const bare = `${name} ${event.passed ? "makes" : "fails"} a ${event.name}${about}`;
  const figures = event.natural
    ? `a natural ${event.natural}`
    : `${total(event.roll)}${source === "open" ? ` against ${total(event.dc)}` : ""}`;
  return {
    text: `${bare} (${figures}).`,
    bare: `${bare}.`,
    workings: { [event.name]: event.roll, ...(source === "open" && { DC: event.dc }) },
  };
}

export const checkEvents = {
  "check.due": event<{ who: string; check: Check }>({
    mentions: ({ check }) => [check.by],
    tell: ({ check }, _to, name) => plain(`${name} has a ${check.name} to roll.`),
    record: (table, { check }) => table.change({ checks: [...table.state.checks, check] }),
  }),
  "check.closed": event<{ id: string }>({
    mentions: nobodyElse,
    tell: untold,
    record: (table, event) => table.change({ checks: table.state.checks.filter(({ id }) => id !== event.id) }),
  }),
  checked: event<Checked>({
    mentions: ({ by }) => [by],
    tell: tellCheck,
    record: changesNothing,
  }),
};
