import type { Monster } from "../../content/creatures/monster.js";
import type { Character } from "../../core/character.js";
import { Dice, type Rolls } from "../../core/dice.js";
import type { Refusal } from "../../core/refusal.js";
import { facesOf, seededThrow } from "../../history/dice/seeds.js";
import type { Digest } from "../../history/log/chain.js";
import type { Move } from "../../table/commands.js";
import { type Decision, decide } from "../../table/decide.js";
import { findCharacter, type TableState } from "../../table/state.js";

/** What the lab cannot hold itself: it has no I/O, and a page should not have to load the bestiary. */
export interface Apparatus {
  readonly digest: Digest;
  readonly openBestiary: () => readonly Monster[];
}

export type Witness = (decision: Decision, rolls: Rolls) => void;

/** A table with no log. Its dice follow from the seed and the moment, so two rule sets meet the same ones. */
export class Playing {
  /** Such as the second fight's third round, on the mage's turn. */
  #moment = "";
  #commandsInMoment = new Map<string, number>();

  constructor(
    public table: TableState,
    public address: number,
    private readonly seed: string,
    private readonly apparatus: Apparatus,
    private readonly witness?: Witness,
  ) {}

  at(moment: string): void {
    this.#moment = `${this.seed} ${moment}`;
    this.#commandsInMoment.clear();
  }

  character(id: string): Character | undefined {
    return findCharacter(this.table, id);
  }

  pick<Item>(purpose: string, items: readonly Item[]): Item | undefined {
    if (items.length < 2) return items[0];
    const [face = 1] = facesOf(this.#moment, 0, purpose, 1, items.length, this.apparatus.digest);
    return items[face - 1];
  }

  send(move: Move): Decision | Refusal {
    const { digest, openBestiary } = this.apparatus;
    const earlier = this.#commandsInMoment.get(move.type) ?? 0;
    const dice = new Dice({
      throwDice: seededThrow({ number: 0, value: `${this.#moment} ${move.type}`, hash: "" }, earlier, digest),
    });
    const decision = decide(this.table, move, { address: this.address + 1, seat: "gm", dice, openBestiary });
    if (!decision.ok) return decision;
    this.#commandsInMoment.set(move.type, earlier + 1);
    this.table = decision.state;
    this.address++;
    this.witness?.(decision, dice.rolls);
    return decision;
  }
}
