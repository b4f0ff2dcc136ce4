import type { Spell } from "../core/spell.js";

/** What one caster would pay for a spell. */
export interface Priced {
  readonly level?: number;
  readonly lasts?: "none" | "timed" | "sustained";
  readonly price: Readonly<Record<string, { readonly value: number }>>;
}

/** How `manalog spells` shows a system's prices. Without one, it shows every part of the price. */
export interface Listing {
  /** The class whose prices are shown unless one is named. */
  readonly class: string;
  /** The parts of a price that `--json` gives. */
  readonly prices: readonly string[];
  /** The parts whose working a stat block shows. */
  readonly explained: readonly string[];
  /** By heading, after the spell's name. `priced` is absent for a spell that the caster is not offered. */
  readonly columns: Readonly<Record<string, (spell: Spell, priced: Priced | undefined) => string | number | undefined>>;
}
