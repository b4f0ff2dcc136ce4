import { newCharacter } from "../core/character.js";
import { averageThrow } from "../core/dice.js";
import { limits } from "../core/limits.js";
import type { Refusal } from "../core/refusal.js";
import type { Chronicle } from "../history/chronicle.js";
import { type Command, isMove } from "../history/commands.js";
import type { Step } from "../history/log/entry.js";
import { ruledStepOf } from "../history/log/entry.js";
import { playStep } from "../history/replay/steps.js";
import type { Consequences } from "../history/rulings/rulings.js";
import { knowsOf, type Seat, visibilityFor } from "../history/seat.js";
import type { Move } from "../table/commands.js";
import { blankSheet } from "../table/roster/sheets.js";
import type { TableState } from "../table/state.js";
import { type Differences, differences } from "./sheet/differences.js";
import { viewOf } from "./sheet/view.js";
import type { StoryStep } from "./story/story-entry.js";
import { tellStep } from "./story/tell-step.js";
import { sightOfPast } from "./visibility/past-sight.js";
import { type Sight, sightOf } from "./visibility/sight.js";

export interface Preview extends Consequences {
  readonly ok: true;
  readonly seq: number;
  readonly sight: Sight;
  readonly differences: Differences;
  /** The command itself or, for an amendment or insertion, the new one. */
  readonly told?: StoryStep;
  /** The later commands that a ruling would drop or keep. */
  readonly conflicts: readonly number[];
}

/**
 * A player's move, tried against stand-ins for everyone it cannot see in full. Previews are free, so trying it on
 * the real ones would let a player find a foe's hit points, saves or readied counterspell by asking often enough.
 */
function tryBlind(present: TableState, move: Move, address: number, seat: Seat): { table: TableState; step?: Step } {
  const veiled = Object.values(present.characters).filter(
    (character) => visibilityFor(present, seat, character) !== "open",
  );
  const seen = (id: string | undefined): boolean => !veiled.some((character) => character.id === id);
  const standIns = veiled.map(({ id, sheet: { name, visibility } }) => [
    id,
    newCharacter(id, { ...blankSheet, name, visibility, hp: limits.amount }),
  ]);
  const { encounter } = present;
  const inLine = (id: string): boolean => id === encounter?.turn || knowsOf(present, seat, id);
  const blind: TableState = {
    ...present,
    characters: { ...present.characters, ...Object.fromEntries(standIns) },
    encounter: encounter && {
      ...encounter,
      order: encounter.order.filter(inLine),
      waiting: encounter.waiting.filter(inLine),
      readied: Object.fromEntries(Object.entries(encounter.readied).filter(([id]) => seen(id))),
    },
    checks: present.checks.map((check) => (seen(check.by) ? check : { ...check, dc: [], stake: { type: "nothing" } })),
    castings: present.castings
      .filter(({ by }) => seen(by))
      .map((casting) => ({ ...casting, watchers: casting.watchers?.filter(seen) })),
    justCast: null,
  };
  const played = playStep(blind, { command: move, address, seat: seat.id, throwDice: averageThrow, typedBy: "player" });
  if (!played.ok) return { table: present };
  const events = played.step.events.filter((event) => !("who" in event) || seen(event.who));
  const characters = {
    ...played.table.characters,
    ...Object.fromEntries(veiled.map((character) => [character.id, character])),
  };
  return { table: { ...played.table, characters }, step: { ...played.step, events } };
}

/** The same work as sending the command, without the append. */
export async function preview(chronicle: Chronicle, seat: Seat, command: Command): Promise<Preview | Refusal> {
  const { table: present, seq: head } = chronicle;
  const seq = head + 1;
  const rehearsal = await chronicle.rehearse(command, seat);
  if (!rehearsal.ok) return rehearsal;
  const { body, consequences = { reasons: [], restored: [], leftOut: [], byTodaysRules: [] } } = rehearsal;
  const real = { table: rehearsal.table, step: isMove(command) ? (body as Step) : ruledStepOf(body) };
  const { table, step } = seat.role !== "gm" && isMove(command) ? tryBlind(present, command, seq, seat) : real;
  const sight = sightOfPast(table, present, seq, seat);
  const told = step && tellStep(step, seq, table, seat);
  const changed = differences(viewOf(sightOf(present, head, seat)), viewOf(sight));
  return {
    ok: true,
    seq,
    sight,
    differences: changed,
    ...(told && { told }),
    conflicts: consequences.reasons.map((reason) => reason.seq),
    ...consequences,
  };
}
