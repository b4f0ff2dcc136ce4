import type { Character } from "../core/character.js";
import { mapped } from "../core/records.js";
import { needed, type Recording } from "./event.js";
import { declarationFor, type Event } from "./events.js";
import { findCharacter, type TableState, tableWith } from "./state.js";

/**
 * Records one event after another. A round in which everyone taps copies the characters once. The table it starts from
 * never changes; one read from it midway is good only until the next event.
 */
export class Fold implements Recording {
  /** The characters as this fold has copied them. Nothing else holds this record, so it may go on changing it. */
  private copy: Record<string, Character> | undefined;

  /** Listing the keys of a record of hundreds is slow, and some commands look at everyone for each of them. */
  private knownIds: readonly string[] | undefined;

  constructor(public state: TableState) {}

  take(event: Event): void {
    declarationFor(event).record(this, event);
  }

  character(id: string): Character {
    return findCharacter(this.state, id) ?? needed<Character>(undefined, `the character ${id}`);
  }

  get ids(): readonly string[] {
    this.knownIds ??= Object.keys(this.state.characters);
    return this.knownIds;
  }

  everyone(): Character[] {
    const { characters } = this.state;
    return mapped(this.ids, (id) => characters[id] as Character);
  }

  put(character: Character): void {
    this.ownCharacters()[character.id] = character;
  }

  add(character: Character): void {
    this.put(character);
    this.knownIds = undefined;
  }

  remove(id: string): void {
    delete this.ownCharacters()[id];
    this.knownIds = this.knownIds?.filter((other) => other !== id);
  }

  change(change: Partial<TableState>): void {
    const { characters } = this.state;
    this.state = tableWith(this.state, change);
    if (this.state.characters !== characters) this.knownIds = undefined;
  }

  private ownCharacters(): Record<string, Character> {
    if (this.copy !== this.state.characters) {
      this.copy = { ...this.state.characters };
      this.state = tableWith(this.state, { characters: this.copy });
    }
    return this.copy;
  }

  freezeCharacters(): TableState["characters"] {
    this.copy = undefined;
    return this.state.characters;
  }
}

/** Records a fact. It never rolls, refuses or consults a rule, so an old log folds the same under any later engine. */
export function evolve(state: TableState, event: Event): TableState {
  const fold = new Fold(state);
  fold.take(event);
  return fold.state;
}

/** A spell is "just cast" for one step only. */
export function closeStep(before: TableState, state: TableState): TableState {
  return state.justCast !== null && state.justCast === before.justCast ? tableWith(state, { justCast: null }) : state;
}

/** Folds the events of one step. */
export function evolveStep(before: TableState, events: readonly Event[]): TableState {
  const fold = new Fold(before);
  for (const event of events) fold.take(event);
  return closeStep(before, fold.state);
}
