import { dequal } from "dequal/lite";
import type { Character } from "../../core/character.js";
import type { Event } from "../../table/events.js";
import { mentions } from "../../table/events.js";
import { statusDue } from "../../table/health/vitals.js";
import { findCharacter, type TableState } from "../../table/state.js";

/** Something on either side of one step. */
export interface Sides<Value> {
  readonly before: Value;
  readonly after: Value;
}

function characterIn(tables: Sides<TableState>, id: string): Sides<Character> | undefined {
  const [before, after] = [findCharacter(tables.before, id), findCharacter(tables.after, id)];
  return before && after && { before, after };
}

/** Whether a count (wounds, a pool, strain) is below 0 that is not in any of `others`. */
function isOverdrawn(value: unknown, others: readonly unknown[]): boolean {
  if (typeof value === "number") return value < 0 && !others.some((other) => (other as number) < 0);
  if (typeof value !== "object" || value === null || Array.isArray(value) || others.includes(value)) return false;
  const partsAt = (key: string): unknown[] => others.map((other) => (other as Record<string, unknown>)?.[key]);
  return Object.entries(value).some(([key, part]) => isOverdrawn(part, partsAt(key)));
}

/** Whether the step takes both across the same line, such as death, or neither across any. */
function fallsAlike(played: Sides<Character>, ruled: Sides<Character>): boolean {
  if (statusDue(played.after) === statusDue(ruled.after)) return true;
  return [played, ruled].every(
    ({ before, after }) => before.status === after.status && statusDue(before) === statusDue(after),
  );
}

/**
 * Whether recorded events, which today's rules would not give, are as right on a changed table as where they were played.
 * Today's rules cannot say: an old blow may kill where today's is too light to.
 */
export function stillFits(events: readonly Event[], played: Sides<TableState>, ruled: Sides<TableState>): boolean {
  return [...new Set(events.flatMap(mentions))].every((id) => {
    if (id === undefined) return true;
    if (!findCharacter(played.before, id) !== !findCharacter(ruled.before, id)) return false;
    const [then, now] = [characterIn(played, id), characterIn(ruled, id)];
    if (!then || !now) return true;
    // An edit holds the whole sheet, and would put back whatever a ruling changed on it.
    if (then.before.sheet !== then.after.sheet && !dequal(then.before.sheet, now.before.sheet)) return false;
    return fallsAlike(then, now) && !isOverdrawn(now.after, [now.before, then.after]);
  });
}
