import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { JobOptions, Progress } from "../../index.js";
import { JobProgress } from "./job-progress.js";
import { useLoad } from "./loaded.js";
import { Failure } from "./states.js";

interface JobProps<Result> {
  readonly work: (options: Required<JobOptions>) => Promise<Result>;
  readonly onCancel: () => void;
  readonly children: (result: Result) => ComponentChildren;
}

/** Runs long work while it is shown, and cancels it on going. */
export function Job<Result>({ work, onCancel, children }: JobProps<Result>): VNode {
  const [progress, onProgress] = useState<Progress>();
  const stop = useRef(new AbortController()).current;
  useEffect(() => () => stop.abort(), [stop]);
  const { value, problem, reload } = useLoad(() => work({ onProgress, signal: stop.signal }), []);
  if (problem !== undefined) return <Failure problem={problem} onRetry={reload} />;
  return (
    <>
      <p class="unseen" role="status">
        {value === undefined ? "Working." : "Finished."}
      </p>
      {value === undefined ? <JobProgress unit="Entry" {...{ progress, onCancel }} /> : children(value)}
    </>
  );
}
