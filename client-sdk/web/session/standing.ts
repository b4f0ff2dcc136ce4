import type { Told, ToldStep } from "../../../shared/view/told.js";

/** Whether the game has gone on as if the entry had never been. */
export function isVoid({ standing }: Told): boolean {
  return standing !== undefined && ["undone", "struck", "dropped"].includes(standing.state);
}

export function asRuled(entry: Told): ToldStep {
  return entry.standing?.now ?? entry;
}

/** What an entry says as the game is now ruled; nothing if it no longer stands. */
export function standingText(entry: Told): string | undefined {
  return isVoid(entry) ? undefined : asRuled(entry).text;
}
