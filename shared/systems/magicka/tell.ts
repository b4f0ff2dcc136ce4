import { list, signed } from "../../core/words.js";
import { total } from "../../core/working.js";
import type { Telling } from "../magic-system.js";
import type { MagickaEvent } from "./events.js";

const conditions = {
  normal: "is no longer strained",
  strained: "is strained",
  "heavily-strained": "is heavily strained",
} as const;

export function tell(event: MagickaEvent, name: string): Telling | undefined {
  switch (event.type) {
    case "opened":
      return { text: `${name}'s ${event.track} pool starts at ${event.pool}.`, minor: true };
    case "closed":
      return { text: `${name} loses the ${event.track} pool.` };
    case "tapped":
      return { text: `${name} taps ${event.amount}.`, minor: true, workings: { tap: event.working } };
    case "overtapped":
      return { text: `${name} overtaps ${event.amount}.`, bare: `${name} overtaps.` };
    case "banked":
      return event.amount === 0 ? undefined : { text: `${name} banks ${event.amount}.`, minor: true };
    case "paid": {
      const parts = [
        event.fromTapped > 0 && `${event.fromTapped} tapped`,
        event.fromPool > 0 && `${event.fromPool} from the pool`,
      ];
      const from = list(parts.filter((part) => part !== false));
      const text = `${name} pays ${total(event.cost) || "nothing"}${from && `: ${from}`}.`;
      return {
        text,
        minor: true,
        workings: { [event.spell]: event.cost, ...(event.sustain && { sustain: event.sustain }) },
      };
    }
    case "strained":
      return { text: `${name} gains ${event.amount} strain.`, workings: { tolerance: event.tolerance } };
    case "condition":
      return { text: `${name} ${conditions[event.condition]}.` };
    case "recovered":
      return {
        text: event.fully ? `${name} is rid of all strain and usage.` : `${name} loses ${event.strain} strain.`,
      };
    case "adjusted":
      return { text: `${name}'s ${event.track} ${event.field} changes by ${signed(event.amount)}.` };
    case "made-permanent": {
      const text = `${name}'s ${event.spell} is now permanent.`;
      return { text, bare: text };
    }
  }
}
