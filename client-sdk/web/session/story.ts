import { useLayoutEffect, useState } from "preact/hooks";
import type { StoryEntry } from "../../index.js";
import { useForgettings } from "./forgetting.js";
import { table } from "./session.js";

/** The newest entries, oldest first, kept up to date. */
export function useStory(length: number): readonly StoryEntry[] {
  const [story, setStory] = useState<readonly StoryEntry[]>([]);
  useLayoutEffect(() => {
    let wanted = true;
    const merge = (entries: readonly StoryEntry[]): void => {
      if (!wanted) return;
      setStory((before) => {
        const bySeq = new Map([...before, ...entries].map((entry) => [entry.seq, entry]));
        return [...bySeq.values()].sort((a, b) => a.seq - b.seq).slice(-length);
      });
    };
    setStory([]);
    const unsubscribe = table().onEntry((entry) => merge([entry]));
    // It fails only once the seat has ended, which the connection's own state shows.
    table()
      .log({ newest: true, limit: length })
      .then(merge, () => {});
    return () => {
      wanted = false;
      unsubscribe();
    };
  }, [useForgettings()]);
  return story;
}
