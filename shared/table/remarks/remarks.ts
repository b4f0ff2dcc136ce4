import { limits, overLimit } from "../../core/limits.js";
import { type Refusal, refuse } from "../../core/refusal.js";
import type { Given } from "../commands.js";
import type { Deciders, Play } from "../play.js";

// What is said about the game rather than done in it.

function note(play: Play, move: Given<"note">): undefined {
  play.emit({ type: "noted", text: move.text, ...(move.private && { secret: true }) });
}

function flag(play: Play, { seq, note }: Given<"flag">): Refusal | undefined {
  if (seq >= play.address) return refuse("invalid", `There is no entry ${seq} yet.`);
  const full = overLimit(play.state.flags.length + 1, limits.flags, "flags waiting for the GM");
  if (!full) play.emit({ type: "flagged", flag: { id: play.address, seq, seat: play.seat, ...(note && { note }) } });
  return full;
}

function resolveFlag(play: Play, move: Given<"flag.resolve">): Refusal | undefined {
  const flag = play.state.flags.find(({ id }) => id === move.flag);
  if (!flag) return refuse("invalid", `No flag raised in entry ${move.flag} is waiting.`);
  play.emit({ type: "flag.closed", flag, ...(move.note && { answer: move.note }) });
  return undefined;
}

function closeSession(play: Play, { summary }: Given<"session.close">): undefined {
  play.moveOn();
  play.emit({
    type: "session.closed",
    number: play.state.session.number,
    at: play.address,
    ...(summary && { summary }),
  });
}

export const remarkDeciders = {
  note,
  flag,
  "flag.resolve": resolveFlag,
  "session.close": closeSession,
} satisfies Deciders;
