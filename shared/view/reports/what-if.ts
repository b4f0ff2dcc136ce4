import type { Throw } from "../../core/dice.js";
import { makeSeed, seededThrow } from "../../history/dice/seeds.js";
import type { Archive } from "../../history/log/archive.js";
import type { Digest } from "../../history/log/chain.js";
import type { Step } from "../../history/log/entry.js";
import { review } from "../../history/replay/review.js";
import { type Played, playStep } from "../../history/replay/steps.js";
import { moments } from "../../history/replay/timeline.js";
import { recallIn } from "../../history/roster/versions.js";
import { type Conflict, conflictOf } from "../../history/rulings/conflict.js";
import type { Given, Move } from "../../table/commands.js";
import type { Pack } from "../../table/homebrew/commands.js";
import { emptyTable, type TableState } from "../../table/state.js";
import { livesFrom } from "../reader.js";
import { standingEvents, withoutLastCast } from "../story/what-stands.js";
import { holding } from "./holding.js";
import { Tally, type Totals } from "./report.js";

export type HouseRules = Given<"table.rules">["rules"];

/** A command that was played, and that the other rules refuse. */
export interface Refused extends Conflict {
  readonly command: Move;
}

/** A whole campaign as it is ruled to have gone, beside the same commands and dice under other house rules and homebrew. */
export interface WhatIf {
  readonly seq: number;
  readonly rules: HouseRules;
  readonly played: Totals;
  readonly otherwise: Totals;
  readonly commandsRefused: number;
  readonly castsRefused: number;
  /** The first `refusalsListedMax`. A refused command is left out, and the game goes on without it. */
  readonly refusals: readonly Refused[];
}

export const refusalsListedMax = 200;

/**
 * `rules` and all that `pack` defines hold from the first entry to the last, whatever the table later made of them.
 * The pack must be one that a new table takes.
 */
export async function whatIf(
  archive: Archive,
  head: number,
  changed: HouseRules,
  digest: Digest,
  pack: Pack = {},
): Promise<WhatIf> {
  const rules = { ...pack.rules, ...changed };
  const held = { ...pack, rules };
  const inPlaceOf = holding(held);
  // Dice that never fell come from the log's own hash: the same at each run, and no hint of the table's next ones.
  const seed = makeSeed((await archive.header()).hash, 0, digest);
  const throwFor = (address: number): Throw => seededThrow(seed, address, digest);
  const setting = {
    command: { type: "pack.load", ...held } as Move,
    seat: "",
    address: 0,
    throwDice: throwFor(0),
  } as const;
  let { table } = playStep(emptyTable, setting) as Played;
  const [played, otherwise] = [new Tally(), new Tally()];
  const refusals: Refused[] = [];
  let [commandsRefused, castsRefused] = [0, 0];
  const lives = await livesFrom({ archive, head }, 1);
  // Under other rules a counterspell may fail or succeed, so a step is added up only once the next has been decided.
  let last: { readonly before: TableState; readonly events: Step["events"] } | undefined;
  const addLast = (recalled: boolean): void =>
    last && otherwise.take(last.before, recalled ? withoutLastCast(last.events) : last.events, table);
  for await (const stretch of moments(archive, 0, head, head)) {
    for (const moment of stretch) {
      const { slot, before, after } = moment;
      const step = slot.step as Step;
      played.take(before, standingEvents(lives, step), after);
      const again = review(moment, table, throwFor(slot.address), inPlaceOf(step.command));
      if (again.ok) {
        addLast(recallIn(again.step.events) !== undefined);
        last = { before: table, events: again.step.events };
        table = again.table;
      } else {
        commandsRefused++;
        if (step.command.type === "cast") castsRefused++;
        if (refusals.length < refusalsListedMax)
          refusals.push({ ...conflictOf(slot.address, again, step.command, before, table), command: step.command });
      }
    }
  }
  addLast(false);
  return {
    seq: head,
    rules,
    played: played.totals,
    otherwise: otherwise.totals,
    commandsRefused,
    castsRefused,
    refusals,
  };
}
