import type { Reader } from "../reader.js";
import { type LogPage, logPage } from "./log-pages.js";
import type { StoryEntry } from "./story-entry.js";

/** A whole log, told a page at a time. */
export async function* story(reader: Reader): AsyncGenerator<readonly StoryEntry[]> {
  for (let from: number | undefined = 1; from !== undefined; ) {
    const { entries, next }: LogPage = await logPage(reader, { from });
    yield entries;
    from = next;
  }
}

/** An entry as one line of the story, with what later entries made of it. */
export function storyLine({ seq, text, standing }: StoryEntry): string {
  if (!standing) return `${seq}. ${text}`;
  const { state, by, reason, now } = standing;
  return `${seq}. ${text} [${state} by entry ${by}${reason ? `: ${reason}` : ""}${now ? `. Now: ${now.text}` : ""}]`;
}
