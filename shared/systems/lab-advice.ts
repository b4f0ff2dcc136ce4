import type { Scores } from "../core/abilities.js";
import type { Book } from "../core/book.js";
import type { Character } from "../core/character.js";

/** An aim that a system's text states, with the lab's test of it or the reason that it has none. */
export type Aim = { readonly aim: string } & (
  | { readonly test: "volleys" | "towers" | "buffsNeeded" | "shortDay" | "fighters" | "sweetSpot" }
  | { readonly untested: string }
);

/** What the lab must be told of a magic system. Without it, its bots cast under it as best they can. */
export interface LabAdvice<Mind = unknown, Tie = unknown> {
  /** The casters of a ready-made party, with their scores at level 1. The first score named is the one that grows. */
  readonly casters: Readonly<Record<"healer" | "mage", { readonly class: string; readonly scores: Partial<Scores> }>>;
  readonly aims: readonly Aim[];
  /** The command that keeps the spell that is at risk going for another round. */
  readonly upkeep?: string;
  /** How it holds a spell on a foe, and one on its own side. */
  readonly holds?: Readonly<Record<"onFoe" | "onAlly", string>>;
  /** What a fresh caster of one class has to spend, by name. */
  resources(caster: Character<Mind, Tie>, book: Book): Readonly<Record<string, number>>;
  /** The tie of a plain spell, where a spell's power alone says how hard it is to resist. */
  readonly tieAtPower?: Tie;
  /** The house rule that chooses how a spell is resisted, where there are several ways. */
  readonly testRule?: string;
  /** Whether it is strained, and would ask for a night's rest. */
  isWeary?(caster: Character<Mind, Tie>): boolean;
}
