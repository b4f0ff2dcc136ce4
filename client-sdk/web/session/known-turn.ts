import { remembering } from "../../../shared/core/remembering.js";
import type { View } from "../../index.js";

function passedOn(encounter: NonNullable<View["encounter"]>, { characters }: View): View["encounter"] {
  const { order, next, round, surprise } = encounter;
  const turn = encounter.turn ?? next ?? order[0] ?? null;
  const wraps = encounter.turn === null && next === null;
  const fresh = turn !== null && !characters[turn]?.masked && characters[turn]?.status === "up";
  return {
    ...encounter,
    round: wraps ? round + 1 : round,
    surprise: surprise && !wraps,
    turn,
    acting: turn,
    interrupted: false,
    next: encounter.turn === null ? (order[order.indexOf(turn ?? "") + 1] ?? null) : next,
    actions:
      turn === null || characters[turn]?.masked ? null : { standard: fresh, move: fresh, swift: fresh, full: fresh },
  };
}

/**
 * While someone hidden acts, a screen shows the next known combatant as up. Any words of its own for that moment would
 * give away that there is one, and where in the order.
 */
export const withKnownTurn = remembering((view: View): View => {
  const { encounter } = view;
  return !encounter || encounter.acting !== null ? view : { ...view, encounter: passedOn(encounter, view) };
});
