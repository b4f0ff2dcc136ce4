import type { Power } from "../core/arsenal.js";
import { type Character, useKey } from "../core/character.js";
import { own } from "../core/records.js";

/** How a special attack stands: its uses left today, if they are counted, and the clock at which it is ready again. */
export function standingOf(
  { used, readyAt }: Character,
  { name, shares = name, perDay }: Power,
): { key: string; left?: number; readyAt?: number } {
  const key = useKey("power", shares);
  return { key, left: perDay && Math.max(0, perDay - (own(used, key) ?? 0)), readyAt: own(readyAt, key) };
}
