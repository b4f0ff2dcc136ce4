import type { Scores } from "../core/abilities.js";
import type { Character } from "../core/character.js";

/** What the lab's bots must be told of a magic system. Without it, they cast under it as best they can. */
export interface BotAdvice<Mind = unknown, Tie = unknown> {
  /** The casters of a ready-made party, with their scores at level 1. The first score named is the one that grows. */
  readonly casters: Readonly<Record<"healer" | "mage", { readonly class: string; readonly scores: Partial<Scores> }>>;
  /** The command that keeps the spell that is at risk going for another round. */
  readonly upkeep?: string;
  /** How it holds a spell on a foe, and one on its own side. */
  readonly holds?: Readonly<Record<"onFoe" | "onAlly", string>>;
  /** Whether it would ask for a night's rest. */
  isWeary?(caster: Character<Mind, Tie>): boolean;
}
