import type { Book } from "../../core/book.js";
import type { Influence } from "../../core/character.js";
import { tableAt } from "../../history/replay/timeline.js";
import { definedCondition, standardCondition } from "../../table/effects/conditions.js";
import type { TableState } from "../../table/state.js";
import { type Hindsight, hindsight, type Reader } from "../reader.js";
import { standingTable } from "../story/what-stands.js";
import { inPastTable, nameInPastTable } from "./recognition.js";
import { type Sight, sightOf, sightThrough } from "./sight.js";

/** The game as it is now ruled, or as the log had it at the time. */
export type History = "ruled" | "stood";

/** A condition under a name that the GM made up for it. */
function isWorded(book: Book, { id, by, name, elements }: Influence): boolean {
  const isOfRules = by !== undefined || !/^e\d+$/.test(id) || elements?.some(({ type }) => type === "shape");
  return !isOfRules && !standardCondition(name) && !definedCondition(book, name);
}

/**
 * What a ruling has since made secret, a condition or a veiled character's name, is secret in the table as it stood. So are
 * the GM's own words that have been taken back.
 */
function withSecretsOf(viewer: Hindsight, ruled: TableState, stood: TableState, seq: number): TableState {
  const marks = Object.values(ruled.characters).flatMap((character) => character.marks);
  const secrets = new Set(marks.flatMap(({ id, secret }) => (secret ? id : [])));
  const names = new Set(marks.map(({ name }) => name));
  const isSecret = (mark: Influence): boolean =>
    secrets.has(mark.id) ||
    (!names.has(mark.name) && isWorded(stood.book, mark) && !viewer.lives.stands(Number(mark.id.slice(1)), seq));
  const characters = Object.values(stood.characters).map((character) => [
    character.id,
    {
      ...character,
      sheet: { ...character.sheet, name: nameInPastTable(viewer, stood, [seq], character) },
      marks: character.marks.map((mark) => (isSecret(mark) ? { ...mark, secret: true } : mark)),
    },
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
  if (history === "ruled") {
    const table = standingTable(viewer.lives, past);
    return sightThrough(inPastTable(viewer, table, [seq]), table, seq, seat);
  }
  const ruledOn = (await archive.revisions(seq, head)).some(([, reach]) => reach <= seq);
  const table = ruledOn ? withSecretsOf(viewer, await tableAt(archive, seq, head), past, seq) : past;
  return sightThrough(inPastTable(viewer, past, [seq]), table, seq, seat);
}
