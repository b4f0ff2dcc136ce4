import { characterWith } from "../shared/core/character.js";
import type { Branch } from "../shared/protocol/change.js";
import type { SeenEncounter, Sight } from "../shared/view/sight.js";

function copySight(sight: Sight): Sight {
  return {
    seq: sight.seq,
    clock: sight.clock,
    characters: sight.characters,
    silhouettes: sight.silhouettes,
    encounter: sight.encounter,
    checks: sight.checks,
    castings: sight.castings,
    justCast: sight.justCast,
    book: sight.book,
    flags: sight.flags,
    proposals: sight.proposals,
    session: sight.session,
  };
}

function copyEncounter(encounter: SeenEncounter): SeenEncounter {
  const { round, order, turn, next, delaying, borrowed, spent, counts, readied, interrupts } = encounter;
  return { round, order, turn, next, delaying, borrowed, spent, counts, readied, interrupts };
}

/** What nearly every patch copies, spelt out for speed. */
const shapes = [copySight, copyEncounter, characterWith].map((copier) => {
  const copy = copier as unknown as (old: Branch) => Branch;
  return { copy, names: Object.keys(copy({})) };
});

function same(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** As `{ ...old }`, given its keys. */
export function copyOf(old: Branch, names: readonly string[]): Branch {
  for (const shape of shapes) if (same(shape.names, names)) return shape.copy(old);
  return { ...old };
}
