import { tableAt } from "../../history/replay/timeline.js";
import type { TableState } from "../../table/state.js";
import { hindsight, type Reader } from "../reader.js";
import { standingTable } from "../story/what-stands.js";
import { inPastTable } from "./recognition.js";
import { type Sight, sightOf, sightThrough } from "./sight.js";

/** The game as it is now ruled, or as the log had it at the time. */
export type History = "ruled" | "stood";

/** A condition that a ruling has made secret is secret in the table as it stood, too. */
function withSecretsOf(ruled: TableState, stood: TableState): TableState {
  const secrets = new Set(
    Object.values(ruled.characters).flatMap(({ marks }) => marks.flatMap(({ id, secret }) => (secret ? id : []))),
  );
  const characters = Object.entries(stood.characters).map(([id, character]) => [
    id,
    { ...character, marks: character.marks.map((mark) => (secrets.has(mark.id) ? { ...mark, secret: true } : mark)) },
  ]);
  return { ...stood, characters: Object.fromEntries(characters) };
}

/** The table after an entry, as a seat may see it today. */
export async function pastSight(reader: Reader, seq: number, history: History): Promise<Sight> {
  const { archive, head, present, seat } = reader;
  if (seq === head) return sightOf(present, seq, seat);
  const past = await tableAt(archive, seq, history === "ruled" ? head : seq);
  if (seat.role === "gm" && (history === "stood" || !past.justCast)) return sightOf(past, seq, seat);
  const viewer = await hindsight(reader, seq);
  const table =
    history === "ruled"
      ? standingTable(viewer.lives, past)
      : (await archive.revisions(seq, head)).some(([, reach]) => reach <= seq)
        ? withSecretsOf(await tableAt(archive, seq, head), past)
        : past;
  return seat.role === "gm"
    ? sightOf(table, seq, seat)
    : sightThrough(inPastTable(viewer, table, [seq]), table, seq, seat);
}
