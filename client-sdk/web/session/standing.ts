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

/** The same without its bookkeeping or whose turn it is, which every screen shows anyway. */
export function newsIn(entry: StoryEntry): string | undefined {
  if (isVoid(entry) || entry.target !== undefined) return standingText(entry);
  const { lines, text } = asRuled(entry);
  const told = lines.filter(({ minor }) => !minor);
  const news = told.filter(({ begins }) => begins?.kind !== "turn" && begins?.kind !== "round");
  if (news.length === 0) return undefined;
  return news.length === told.length ? text : news.map((line) => line.text).join(" ");
}
