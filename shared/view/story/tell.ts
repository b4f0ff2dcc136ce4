import { count } from "../../core/words.js";
import { isRuling, type Ruling } from "../../history/commands.js";
import { type Entry, isStep, ruledStepOf } from "../../history/log/entry.js";
import type { Seat } from "../../history/seat.js";
import type { TableState } from "../../table/state.js";
import { reasonFor } from "./reasons.js";
import type { StoryEntry, StoryStep } from "./story-entry.js";
import { tellStep } from "./tell-step.js";

const spectator: Seat = { id: "", role: "spectator", characters: [] };

function tellRuling(
  entry: Entry,
  ruling: Ruling,
  present: TableState,
  seat: Seat,
): StoryStep & Pick<StoryEntry, "target" | "reason"> {
  const gm = seat.role === "gm";
  const target = ruling.type === "insert" ? ruling.before : ruling.seq;
  const step = ruledStepOf(entry);
  // StoryEntry once for all players alike, whatever each of them holds.
  const now = step ? tellStep(step, target, present, gm ? seat : spectator) : undefined;
  const deed = { strike: "strikes entry", amend: "amends entry", insert: "inserts an entry before" }[ruling.type];
  const reason = reasonFor(ruling, seat);
  const conflicts =
    gm && entry.conflicts
      ? ` ${count(entry.conflicts.length, "later command")} ${ruling.onConflict === "keep" ? "kept as played" : "dropped"}.`
      : "";
  return {
    text: `The GM ${deed} ${target}${reason ? ` (${reason})` : ""}.${now ? ` Now: ${now.text}` : ""}${conflicts}`,
    lines: now?.lines ?? [],
    who: now?.who ?? [],
    command: gm
      ? ruling
      : { type: ruling.type, [ruling.type === "insert" ? "before" : "seq"]: target, ...(reason && { reason }) },
    target,
    ...(reason && { reason }),
  };
}

function tellReversal({ command, role, target }: Entry): StoryStep & Pick<StoryEntry, "target"> {
  const text = `${role === "gm" ? "The GM" : "A player"} ${command.type === "undo" ? "undoes" : "redoes"} entry ${target}.`;
  return { text, lines: [], who: [], command: { type: command.type }, target };
}

/** An entry as it was written, by the stricter of past and present visibility. */
export function tell(entry: Entry, present: TableState, seat: Seat): StoryEntry | undefined {
  const { seq, at, role, reach, command } = entry;
  const told = isStep(entry)
    ? tellStep(entry, seq, present, seat)
    : isRuling(command)
      ? tellRuling(entry, command, present, seat)
      : tellReversal(entry);
  return (
    told && {
      seq,
      at,
      seat: entry.seat,
      role,
      ...told,
      ...(reach !== undefined && { reach }),
      ...(seat.role === "gm" && { hash: entry.hash }),
    }
  );
}
