// `manalog/engine`: the rules with the bestiary.

import { monsters } from "./content/creatures/bestiary.js";
import type { Refusal } from "./core/refusal.js";
import type { Move } from "./table/commands.js";
import { type Decision, decide as decideWith } from "./table/decide.js";
import type { Occasion } from "./table/deciding.js";
import type { TableState } from "./table/state.js";

export * from "./engine.js";
export { monsters };

/** Judges one command. It changes nothing: the new state is for the caller to adopt once the events are stored. */
export function decide(state: TableState, move: Move, occasion: Occasion): Decision | Refusal {
  return decideWith(state, move, { bestiary: monsters, ...occasion });
}
