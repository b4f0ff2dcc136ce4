import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { StoryEntry } from "../../index.js";
import { seat, table, view } from "../session/session.js";
import { isVoid } from "../session/standing.js";
import { Button } from "../ui/button.js";
import { useLoad } from "../ui/loaded.js";
import { remembered } from "../ui/remembered.js";

/** The GM's answers to the flags that this seat has raised, each until it has been read. */
export function Answers(): VNode {
  const unread = remembered<readonly number[]>(`flags.${table().id}.${seat.value.id}`, []);
  const waiting = view.value.flags.map(({ id }) => id);
  useEffect(() => {
    const fresh = waiting.filter((id) => !unread.value.includes(id));
    if (fresh.length > 0) unread.value = [...unread.value, ...fresh];
  }, [waiting.join()]);
  const closed = unread.value.filter((id) => !waiting.includes(id));
  const flagOf = ({ command }: StoryEntry): number => (command.type === "flag.resolve" ? Number(command.flag) : 0);
  const { value: entries = [] } = useLoad(
    async () => (closed.length === 0 ? [] : table().log({ kind: "flag.resolve", from: Math.min(...closed) })),
    [closed.join()],
  );
  function read(entry: StoryEntry): void {
    unread.value = unread.value.filter((id) => id !== flagOf(entry));
  }
  return (
    <>
      {entries
        .filter((entry) => !isVoid(entry) && closed.includes(flagOf(entry)))
        .map((entry) => (
          <div key={entry.seq} class="answer">
            <p class="grow">{entry.text}</p>
            <Button small onClick={() => read(entry)}>
              Got it
            </Button>
          </div>
        ))}
    </>
  );
}
