import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Outline } from "../../../shared/view/reports/outline.js";
import { Button } from "../ui/button.js";
import { SelectField } from "../ui/fields.js";

interface TimelineProps {
  readonly seq: number;
  readonly head: number;
  readonly outline?: Outline;
  readonly onSeek: (seq: number) => void;
}

interface Chapter {
  readonly seq: number;
  readonly label: string;
}

function chaptersOf({ encounters, sessions }: Outline): Chapter[] {
  const fights = encounters.flatMap(({ rounds, to }, index) => [
    ...rounds.map(({ round, seq }) => ({
      seq,
      label: `Encounter ${index + 1}, ${round === 0 ? "surprise round" : `round ${round}`}`,
    })),
    ...(to === null ? [] : [{ seq: to, label: `After encounter ${index + 1}` }]),
  ]);
  const closes = sessions.map(({ number, closedAt }) => ({ seq: closedAt, label: `After session ${number}` }));
  const marks = [{ seq: 1, label: "The beginning" }, ...fights, ...closes].sort((a, b) => a.seq - b.seq);
  return marks.filter(({ seq }, index) => seq !== marks[index + 1]?.seq);
}

const entryMs = 1200;
/** A campaign has thousands of rounds. The list offers those around the present one. */
const chaptersAround = 100;

export function Timeline({ seq, head, outline, onSeek }: TimelineProps): VNode {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (seq >= head) setPlaying(false);
    const timer = playing ? setTimeout(() => onSeek(seq + 1), entryMs) : undefined;
    return () => clearTimeout(timer);
  }, [playing, seq, head, onSeek]);
  const chapters = outline ? chaptersOf(outline) : [];
  const at = chapters.findLastIndex((chapter) => chapter.seq <= seq);
  const share = (entries: number): string => `${(100 * entries) / Math.max(1, head - 1)}%`;
  function play(): void {
    if (!playing && seq >= head) onSeek(1);
    setPlaying(!playing);
  }
  return (
    <div class="replay-timeline">
      <div class="replay-transport">
        <Button
          icon="next"
          class="replay-backwards"
          label="Previous round or chapter"
          data-repeats
          onClick={() => onSeek(chapters.findLast((chapter) => chapter.seq < seq)?.seq ?? 1)}
        />
        <Button icon="left" label="Previous entry" data-repeats onClick={() => onSeek(seq - 1)} />
        <Button kind="primary" icon={playing ? "pause" : "play"} label={playing ? "Pause" : "Play"} onClick={play} />
        <Button icon="right" label="Next entry" data-repeats onClick={() => onSeek(seq + 1)} />
        <Button
          icon="next"
          label="Next round or chapter"
          data-repeats
          onClick={() => onSeek(chapters[at + 1]?.seq ?? head)}
        />
      </div>
      <div class="replay-track">
        <input
          type="range"
          min={1}
          max={head}
          value={seq}
          aria-label="Timeline"
          aria-valuetext={`Entry ${seq} of ${head}. ${chapters[at]?.label ?? ""}`}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
        <div class="replay-fights" aria-hidden="true">
          {outline?.encounters.map(({ from, to }, index) => (
            <span key={from} style={{ left: share(from - 1), width: share((to ?? head) - from) }}>
              Encounter {index + 1}
            </span>
          ))}
        </div>
      </div>
      <SelectField
        hideLabel
        label="Go to"
        options={chapters
          .slice(Math.max(0, at - chaptersAround), at + chaptersAround)
          .map((chapter) => ({ value: String(chapter.seq), label: chapter.label }))}
        value={String(chapters[at]?.seq)}
        onChange={(picked) => onSeek(Number(picked))}
      />
    </div>
  );
}
