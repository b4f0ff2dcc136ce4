import type { Amount, Scaling } from "../../core/spell.js";

export function fixed(flat: number): Amount {
  return { bonus: { flat } };
}

export function dice(count: number, sides: number, bonus?: Scaling): Amount {
  return { dice: { count: { flat: count }, sides }, ...(bonus && { bonus }) };
}

/** One die for each `every` caster levels, up to `cap` dice. */
export function dicePerLevel(sides: number, cap: number, every = 1): Amount {
  return { dice: { count: perLevel(cap, every), sides } };
}

export function perLevel(cap: number, every = 1): Scaling {
  return { each: 1, ...(every > 1 && { every }), cap };
}
