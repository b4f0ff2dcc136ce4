import { limits, Overrun, overLimit } from "../core/limits.js";
import { type Refusal, refuse } from "../core/refusal.js";
import { systems } from "../systems/systems.js";
import { attackDeciders } from "./attacks/attacks.js";
import { powerDeciders } from "./attacks/powers.js";
import { castDeciders } from "./casting/casting.js";
import { counterDeciders } from "./casting/counterspells.js";
import { prolongDeciders } from "./casting/prolonging.js";
import { advanceCastings } from "./casting/releasing.js";
import { triggerDeciders } from "./casting/triggers.js";
import { checkDeciders } from "./checks/checks.js";
import { type Move, namedIn, type SystemCommand } from "./commands.js";
import { Deciding, type Occasion } from "./deciding.js";
import { conditionDeciders } from "./effects/conditions.js";
import { effectDeciders } from "./effects/effects.js";
import { actionDeciders } from "./encounter/actions.js";
import { turnDeciders } from "./encounter/initiative-actions.js";
import { orderDeciders } from "./encounter/order.js";
import type { Event } from "./events.js";
import { closeStep } from "./evolve.js";
import { adjustDeciders } from "./health/adjust.js";
import { healthDeciders } from "./health/dealing.js";
import { homebrewDeciders } from "./homebrew/homebrew.js";
import { arrivalDeciders } from "./monsters/arrivals.js";
import { ownMonsterDeciders } from "./monsters/own-monsters.js";
import { preparedDeciders } from "./monsters/prepared.js";
import { shapeDeciders } from "./monsters/shapes.js";
import { type Decider, type Deciders, unknownCharacter } from "./play.js";
import { remarkDeciders } from "./remarks/remarks.js";
import { rosterDeciders } from "./roster/roster.js";
import { findCharacter, type TableState } from "./state.js";
import { timeDeciders } from "./time/clock.js";

export interface Decision {
  readonly ok: true;
  /** The command with its names resolved. */
  readonly move: Move;
  readonly events: readonly Event[];
  /** What folding the events gives. */
  readonly state: TableState;
}

const tableDeciders: Required<Deciders> = {
  ...homebrewDeciders,
  ...rosterDeciders,
  ...arrivalDeciders,
  ...ownMonsterDeciders,
  ...preparedDeciders,
  ...shapeDeciders,
  ...orderDeciders,
  ...turnDeciders,
  ...actionDeciders,
  ...castDeciders,
  ...triggerDeciders,
  ...prolongDeciders,
  ...counterDeciders,
  ...effectDeciders,
  ...conditionDeciders,
  ...attackDeciders,
  ...powerDeciders,
  ...healthDeciders,
  ...adjustDeciders,
  ...checkDeciders,
  ...timeDeciders,
  ...remarkDeciders,
};

const systemDeciders = systems.flatMap((system) =>
  system.commands.map((command): [string, Decider<SystemCommand>] => [
    command.type,
    (play, move) => {
      const { sheet } = play.character(move.by);
      return sheet.system === system.id
        ? command.decide(play, move)
        : refuse("invalid", `${move.type} belongs to ${system.name}, which ${sheet.name} does not use.`);
    },
  ]),
);

const deciders = new Map([...Object.entries(tableDeciders), ...systemDeciders] as [string, Decider<Move>][]);

function playOut(play: Deciding): Refusal | undefined {
  const { move } = play;
  const refusal = (deciders.get(move.type) as Decider<Move>)(play, move);
  if (refusal) return refusal;
  if (play.state.castings.length > 0) advanceCastings(play);
  for (const last of play.atTheEnd) last();
  return undefined;
}

function playWithinLimits(play: Deciding): Refusal | undefined {
  try {
    return playOut(play);
  } catch (error) {
    if (error instanceof Overrun) return error.refusal;
    throw error;
  }
}

/** Judges one command. It changes nothing: the new state is for the caller to adopt once the events are stored. */
export function decide(state: TableState, move: Move, occasion: Occasion): Decision | Refusal {
  const stranger = namedIn(move).find((id) => !findCharacter(state, id));
  if (stranger !== undefined) return unknownCharacter(stranger);
  const play = new Deciding(state, move, occasion);
  return (
    playWithinLimits(play) ??
    play.dice.misfit ??
    overLimit(play.state.checks.length, limits.dueChecks, "checks waiting for dice") ?? {
      ok: true,
      move: play.move,
      events: play.events,
      state: closeStep(state, play.state),
    }
  );
}
