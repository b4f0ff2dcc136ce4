import { useMemo } from "preact/hooks";
import type { Outline } from "../../../shared/view/reports/outline.js";
import { useForgettings } from "../session/forgetting.js";
import { table, view } from "../session/session.js";
import { useLoad } from "../ui/loaded.js";

/** An outline is folded from the log, so only its unfinished end is read again. */
async function extended(known: Outline): Promise<Outline> {
  const from = known.encounters.find(({ to }) => to === null)?.from ?? known.seq + 1;
  const { seq, encounters, sessions } = await table().ask({ type: "outline", from });
  return {
    seq,
    encounters: [...known.encounters.filter((encounter) => encounter.from < from), ...encounters],
    sessions: [...known.sessions.filter(({ closedAt }) => closedAt < from), ...sessions],
  };
}

/** The encounters and sessions, brought up to date as each round turns, and read anew when the past changes. */
export function useOutline(): Outline | undefined {
  const { encounter, session } = view.value;
  const known = useMemo(
    (): { outline: Outline } => ({ outline: { seq: 0, encounters: [], sessions: [] } }),
    [useForgettings()],
  );
  async function read(): Promise<Outline> {
    known.outline = await extended(known.outline);
    return known.outline;
  }
  return useLoad(read, [encounter?.round, session.number, known]).value;
}
