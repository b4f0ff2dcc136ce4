import type { Book } from "../../core/book.js";
import type { Character } from "../../core/character.js";
import { average } from "../../core/formula.js";
import { routineOf } from "../../rules/routines.js";
import { type Means, type Repertoire, repertoireOf } from "./repertoire.js";
import { evenChance, harm, healing } from "./worth.js";

export interface Choice {
  readonly means: Means;
  /** Against one target. */
  readonly worth: number;
}

/** The best of each level and reach is all that a bot ever needs. */
function shortlist(choices: readonly Choice[]): Choice[] {
  const best = new Map<string, Choice>();
  for (const choice of choices) {
    const { level, targets, cause } = choice.means;
    const key = level === undefined ? cause.name : `${level} ${targets > 1}`;
    if (choice.worth > (best.get(key)?.worth ?? 0)) best.set(key, choice);
  }
  return [...best.values()];
}

function kindOf({ id, sheet }: Character): string {
  return sheet.monster === undefined ? id : `${sheet.monster} ${sheet.system}`;
}

/**
 * What each kind of creature can do to each other kind. It is given only creatures as they first arrived, so that no day
 * depends on those played before it.
 */
export class Wits {
  readonly #repertoires = new Map<string, Repertoire>();
  readonly #choices = new Map<string, readonly Choice[]>();

  constructor(private readonly book: Book) {}

  repertoire(creature: Character): Repertoire {
    const known = this.#repertoires.get(kindOf(creature)) ?? repertoireOf(creature, this.book);
    this.#repertoires.set(kindOf(creature), known);
    return known;
  }

  against(creature: Character, foe: Character): readonly Choice[] {
    return this.#weigh(harm, creature, foe);
  }

  /** The strongest first. */
  cures(creature: Character, friend: Character): readonly Choice[] {
    return this.#weigh(healing, creature, friend);
  }

  #weigh(guess: typeof harm, creature: Character, target: Character): readonly Choice[] {
    const key = `${guess === harm}\n${kindOf(creature)}\n${kindOf(target)}`;
    let choices = this.#choices.get(key);
    if (!choices) {
      const all = this.repertoire(creature).means.map((means) => ({
        means,
        worth: guess(means.stages, means.targeting, means.cause, target) * means.shots,
      }));
      choices = shortlist(all).sort((a, b) => b.worth - a.worth);
      this.#choices.set(key, choices);
    }
    return choices;
  }
}

/** Of its first attack: one blow, or that attack's whole routine. */
export function weaponWorth({ sheet: { attacks = [] } }: Character, full: boolean): number {
  const [first] = attacks;
  if (!first) return 0;
  const used = full ? routineOf(first, attacks) : [first];
  return used.reduce(
    (sum, { damage = 0, bonuses }) => sum + average(damage) * (full ? bonuses.length : 1) * evenChance,
    0,
  );
}
