import { term, total, type Working } from "../core/working.js";

export interface Rated {
  readonly name: string;
  readonly cr: number;
  readonly count: number;
}

/** In creatures of rating 1. Up to rating 2 they simply add, and from there twice the strength is 2 more (E12). */
function strengthOf({ cr, count }: Rated): number {
  return count * (cr < 2 ? cr : 2 ** (cr / 2));
}

function levelOf(strength: number): number {
  if (strength < 0.75) return Math.round(strength * 100) / 100;
  return Math.round(strength < 2 ? strength : 2 * Math.log2(strength));
}

/** The strongest creature's rating, and what each group adds to it. Empty if there is nobody. */
export function encounterLevel(groups: readonly Rated[]): Working {
  const [first, ...rest] = groups.toSorted((a, b) => b.cr - a.cr);
  if (!first) return [];
  let strength = strengthOf({ ...first, count: 1 });
  let working: Working = [term(levelOf(strength), `${first.name}'s challenge rating`, "E12")];
  for (const group of [{ ...first, count: first.count - 1 }, ...rest].filter(({ count }) => count > 0)) {
    strength += strengthOf(group);
    const added = Math.round((levelOf(strength) - total(working)) * 100) / 100;
    working = [...working, term(added, `with ${group.count} more: ${group.name}`, "E12", "reading")];
  }
  return working;
}
