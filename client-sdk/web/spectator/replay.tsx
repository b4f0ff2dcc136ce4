import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sight, StoryEntry } from "../../index.js";
import { Scene } from "../session/scene.js";
import { table, view } from "../session/session.js";
import { standingText } from "../session/standing.js";
import { Button } from "../ui/button.js";
import { SelectField } from "../ui/fields.js";
import { Loaded, useLoad } from "../ui/loaded.js";
import { Stage, Story } from "./stage.js";

export const storyLength = 12;

interface Frame {
  readonly sight: Sight;
  readonly story: readonly StoryEntry[];
  /** The next entry that this seat may read. */
  readonly next?: number;
}

async function frameAt(seq: number): Promise<Frame> {
  const [sight, story, [next]] = await Promise.all([
    table().sightAt(seq, { history: "ruled" }),
    table().log({ to: seq, newest: true, limit: storyLength }),
    table().log({ from: seq + 1, limit: 1 }),
  ]);
  return { sight, story, next: next?.seq };
}

/** Long enough to read the entry from across a room. */
function readingMs({ story }: Frame): number {
  const last = story.at(-1);
  return Math.min(8000, 600 + 35 * ((last && standingText(last))?.length ?? 0));
}

interface ReplayProps {
  readonly from: number;
  readonly chapters: readonly number[];
  readonly onEnd: () => void;
}

function Playback({ from, chapters, onEnd }: ReplayProps): VNode {
  const [seq, setSeq] = useState(from);
  const [playing, setPlaying] = useState(true);
  const load = useLoad(() => frameAt(seq), [seq]);
  const frame = load.value;
  const advance = (): void => (frame?.next === undefined ? onEnd() : setSeq(frame.next));
  useEffect(() => {
    const timer = playing && frame?.sight.seq === seq ? setTimeout(advance, readingMs(frame)) : undefined;
    return () => clearTimeout(timer);
  }, [frame, playing, seq]);
  const options = chapters.map((start, index) => ({ value: String(start), label: `Encounter ${index + 1}` }));
  return (
    <>
      <Loaded load={load}>
        {({ sight, story }) => (
          <Scene sight={sight}>
            <Stage>
              <Story entries={story} />
            </Stage>
          </Scene>
        )}
      </Loaded>
      <section class="replay-bar" aria-label="Replay">
        <b class="eyebrow">Replay</b>
        <Button
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={() => setPlaying(!playing)}
        />
        <Button icon="next" label="Next entry" data-repeats onClick={advance} />
        <input
          type="range"
          aria-label="Entry"
          min={0}
          max={view.value.seq}
          value={seq}
          onChange={(event) => setSeq(event.currentTarget.valueAsNumber)}
        />
        <SelectField
          hideLabel
          label="Jump to"
          options={[{ value: "0", label: "The beginning" }, ...options]}
          value={String(chapters.findLast((start) => start <= seq) ?? 0)}
          onChange={(start) => setSeq(Number(start))}
        />
        <Button kind="primary" onClick={onEnd}>
          Back to live
        </Button>
      </section>
    </>
  );
}

/** Plays the game as it is now ruled, from the last encounter on, and then returns to the present. */
export function Replay({ onEnd }: Pick<ReplayProps, "onEnd">): VNode {
  const load = useLoad(async () => (await table().ask({ type: "outline" })).encounters.map(({ from }) => from), []);
  return (
    <Loaded load={load}>
      {(chapters) => <Playback from={chapters.at(-1) ?? 0} chapters={chapters} onEnd={onEnd} />}
    </Loaded>
  );
}
