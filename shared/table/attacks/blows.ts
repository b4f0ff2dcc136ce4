import type { Action } from "../../systems/magic-system.js";
import type { ActionSlot } from "../state.js";

/** A turn's first blow is a standard action. A second makes it a full attack, whose further blows are free. */
export function actionForBlow(spent: readonly ActionSlot[] = []): Action {
  if (spent.includes("full attack")) return "free";
  return spent.includes("attack") ? "move" : "standard";
}
