import type { Book } from "../core/book.js";
import type { Character } from "../core/character.js";
import { averageThrow, Dice } from "../core/dice.js";
import type { Refusal } from "../core/refusal.js";
import type { Given, Move } from "../table/commands.js";
import { decide } from "../table/decide.js";
import type { Occasion } from "../table/deciding.js";
import { emptyTable, findCharacter, type TableState } from "../table/state.js";

/** A table on which to try commands, with average dice and no log. */
export class Trial {
  #address = 0;

  constructor(
    public table: TableState,
    private readonly openBestiary?: Occasion["openBestiary"],
  ) {}

  static under(book: Book, openBestiary?: Occasion["openBestiary"]): Trial {
    return new Trial({ ...emptyTable, book }, openBestiary);
  }

  /** Gives the refusal, if there is one. */
  send(move: Move): Refusal | undefined {
    const dice = new Dice({ throwDice: averageThrow });
    const decision = decide(this.table, move, {
      address: ++this.#address,
      seat: "gm",
      dice,
      openBestiary: this.openBestiary,
    });
    if (!decision.ok) return decision;
    this.table = decision.state;
    return undefined;
  }

  character(id: string): Character {
    return findCharacter(this.table, id) as Character;
  }
}

/** The book that a rule pack makes out of the default one. */
export function bookOf(
  pack: Omit<Given<"pack.load">, "type"> | undefined,
  openBestiary: Occasion["openBestiary"],
): Book | Refusal {
  const trial = new Trial(emptyTable, openBestiary);
  return trial.send({ ...pack, type: "pack.load" }) ?? trial.table.book;
}
