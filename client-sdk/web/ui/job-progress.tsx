import type { VNode } from "preact";
import type { Progress } from "../../index.js";
import { Button } from "./button.js";

interface JobProgressProps {
  /** What is counted, such as "Entry". */
  readonly unit: string;
  readonly progress: Progress | undefined;
  readonly onCancel: () => void;
}

export function JobProgress({ unit, progress, onCancel }: JobProgressProps): VNode {
  return (
    <>
      <progress class="progress" aria-label="Progress" value={progress?.done} max={progress?.total} />
      <p class="small muted">
        {progress ? `${unit} ${progress.done} of ${progress.total}.` : "Starting."} Play can go on meanwhile.
      </p>
      <div class="actions">
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </>
  );
}
