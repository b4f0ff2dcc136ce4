import type { Attack } from "../core/arsenal.js";

// A routine is the attacks that are made together as one full attack.

/** The attacks of the routine that this one belongs to. */
export function routineOf(attack: Attack, attacks: readonly Attack[] = []): Attack[] {
  return attacks.filter(({ routine = 1 }) => routine === (attack.routine ?? 1));
}

/** The number of the last routine; 0 if there is no attack. */
export function lastRoutine(attacks: readonly Attack[]): number {
  return Math.max(0, ...attacks.map(({ routine = 1 }) => routine));
}

/** A blow for each 5 points of base attack bonus, up to four. */
export function blowsAt(baseAttack: number): number {
  return Math.max(1, Math.min(4, Math.ceil(baseAttack / 5)));
}

/** The bonuses of a weapon's blows, each 5 under the last. */
export function fullAttack(bonus: number, baseAttack: number): number[] {
  return Array.from({ length: blowsAt(baseAttack) }, (_, blow) => bonus - 5 * blow);
}
