import { changesNothing, event, nobodyElse } from "../event.js";
import type { Flag } from "../state.js";

export const remarkEvents = {
  noted: event<{ text: string; secret?: boolean }>({
    mentions: nobodyElse,
    tell: ({ text, secret }, to) =>
      secret && !to.isGm ? undefined : { text: `${secret ? "Private note" : "Note"}: ${text}` },
    record: changesNothing,
  }),
  flagged: event<{ flag: Flag }>({
    mentions: nobodyElse,
    tell: ({ flag: { seq, note } }, to) =>
      to.isGm || to.isSender ? { text: `Entry ${seq} is flagged for a ruling${note ? `: ${note}` : "."}` } : undefined,
    record: (table, { flag }) => table.change({ flags: [...table.state.flags, flag] }),
  }),
  /** A `note` is from a log of 0.1.0, where it was written for the GM alone. */
  "flag.closed": event<{ flag: Flag; answer?: string; note?: string }>({
    mentions: nobodyElse,
    tell: ({ flag, answer, note = answer }, to) => ({
      text: to.isGm
        ? `The flag on entry ${flag.seq} is settled${note ? `: ${note}` : "."}`
        : `The GM has looked into entry ${flag.seq}${answer && to.seat === flag.seat ? `, and answers: ${answer}` : "."}`,
    }),
    record: (table, { flag }) => table.change({ flags: table.state.flags.filter(({ id }) => id !== flag.id) }),
  }),
  "session.closed": event<{ number: number; at: number; summary?: string }>({
    mentions: nobodyElse,
    tell: ({ number, summary }) => ({ text: `Session ${number} is closed.${summary ? ` ${summary}` : ""}` }),
    record: (table, { number, at }) =>
      table.change({ session: { number: number + 1, closedAt: at, closedBefore: table.state.session.closedAt } }),
  }),
};
