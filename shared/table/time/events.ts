import { count, span } from "../../core/words.js";
import { changesNothing, event, knownNames, nobodyElse } from "../event.js";

export const timeEvents = {
  "time.passed": event<{ rounds: number }>({
    mentions: nobodyElse,
    tell: ({ rounds }) => ({ text: `Time passes: ${span(rounds)}.`, minor: true }),
    record: (table, { rounds }) => table.change({ clock: table.state.clock + rounds, justCast: null }),
  }),
  rested: event<{ targets: readonly string[]; hours: number }>({
    mentions: ({ targets }) => targets,
    tell: ({ targets, hours }, to) => {
      const [resting, length] = [knownNames(targets, to), count(hours, "hour")];
      return { text: resting ? `${resting} rested for ${length}.` : `Time passes: ${length}.` };
    },
    record: changesNothing,
  }),
};
