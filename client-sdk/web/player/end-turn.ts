import { send, view } from "../session/session.js";
import { pageOf } from "../systems/pages.js";

/** Ends a character's turn, unless its magic system has something to ask first. */
export async function endTurn(of: string): Promise<void> {
  if (!pageOf(view.value.characters[of]).asksBeforeTurnEnds?.(of, view.value)) await send({ type: "turn.end", of });
}
