import type { Character, Influence } from "../core/character.js";

export function preserves({ elements }: Influence): boolean {
  return elements?.some((element) => element.type === "forbid" && element.what === "decay") ?? false;
}

/** How long a body has been dead, less the time for which it was preserved. */
export function roundsOfDecay({ marks, diedAt }: Character, clock: number): number {
  const until = Math.min(clock, ...marks.filter(preserves).map(({ since = 0 }) => since));
  return diedAt === undefined ? 0 : Math.max(0, until - diedAt);
}
