/** The highest spell level at class levels 1 to 20; -1 is none. Clerics and druids go as wizards, rangers as paladins. */
export const progressions: Record<"wizard" | "sorcerer" | "bard" | "paladin", readonly number[]> = {
  wizard: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9],
  sorcerer: [1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9],
  bard: [0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6],
  paladin: [-1, -1, -1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4],
};

const known = [6, 7, 8, 10, 12, 14, 17, 19, 22, 24, 28, 29, 32, 33, 36, 37, 39, 40, 42, 43];

/** How many spells a sorcerer of this level knows in all (S5). */
export function sorcererKnown(level: number): number {
  return known[Math.min(level, known.length) - 1] ?? 0;
}
