import { holds, type Seat } from "../../history/seat.js";
import { changedCharacters, type TableState } from "../../table/state.js";

/** Equal for seats that get the same sight, and the same telling of the newest entry. */
export function audienceOf(table: TableState, seat: Seat): string {
  if (seat.role !== "player") return seat.role === "gm" ? "gm" : "public";
  const mine = (item: { seat: string }): boolean => item.seat === seat.id;
  const apart =
    table.flags.some(mine) ||
    table.proposals.some(mine) ||
    Object.values(table.characters).some(({ id, sheet }) => sheet.visibility !== "open" && holds(table, seat, id));
  return apart ? `seat:${seat.id}` : "public";
}

/** True only if `audienceOf` and who is hidden are the same at both tables, for every seat. */
export function sameAudiences(a: TableState, b: TableState): boolean {
  return (
    a.flags === b.flags && a.proposals === b.proposals && changedCharacters(a.characters, b.characters) !== undefined
  );
}
