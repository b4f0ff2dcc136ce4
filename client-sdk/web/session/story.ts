import { useLayoutEffect, useState } from "preact/hooks";
import type { StoryEntry } from "../../index.js";
import { table } from "./session.js";

/** The newest entries, oldest first, kept up to date. */
export function useStory(length: number): readonly StoryEntry[] {
  const [story, setStory] = useState<readonly StoryEntry[]>([]);
  const merge = (entries: readonly StoryEntry[]): void =>
    setStory((before) => {
      const bySeq = new Map([...before, ...entries].map((entry) => [entry.seq, entry]));
      return [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-length);
    });
  // It fails only once the seat has ended, which the connection's own state shows.
  const read = (): void =>
    void table()
      .log({ newest: true, limit: length })
      .then(merge, () => {});
  useLayoutEffect(() => {
    read();
    return table().onEntry((entry) => {
      merge([entry]);
      if (entry.reach !== undefined) read();
    });
  }, []);
  return story;
}
