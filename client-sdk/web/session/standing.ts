import type { StoryEntry, StoryStep } from "../../../shared/view/story/story-entry.js";

/** Whether the game has gone on as if the entry had never been. */
export function isVoid({ standing }: StoryEntry): boolean {
  return standing !== undefined && ["undone", "struck", "dropped"].includes(standing.state);
}

export function asRuled(entry: StoryEntry): StoryStep {
  return entry.standing?.now ?? entry;
}

/** What an entry says as the game is now ruled; nothing if it no longer stands. */
export function standingText(entry: StoryEntry): string | undefined {
  return isVoid(entry) ? undefined : asRuled(entry).text;
}
