import { signal } from "@preact/signals";
import type { Findings } from "../../../shared/lab/days/findings.js";
import { type Progress, runJob } from "../../index.js";
import { link } from "../session/session.js";
import { messageOf } from "../ui/notices.js";
import type { Planned } from "./plan.js";

interface Run extends Planned {
  readonly progress?: Progress;
  readonly findings?: Findings;
  readonly problem?: string;
}

/** The latest study. It goes on while the GM is at another tab. */
export const run = signal<Run | undefined>(undefined);

let stop = new AbortController();
/** A table has one study at a time, so the next waits until this one has been cancelled. */
let ended = Promise.resolve();

export function cancel(): void {
  stop.abort();
  run.value = undefined;
}

// A study that nobody can see any more would keep the next from starting.
addEventListener("pagehide", () => stop.abort());

export function start(planned: Planned): void {
  stop.abort();
  stop = new AbortController();
  const { signal: stopped } = stop;
  const show = (news: Partial<Run>): void => {
    if (!stopped.aborted) run.value = { ...planned, ...news };
  };
  show({});
  ended = ended
    .then(() =>
      runJob(
        link(),
        { kind: "study", study: planned.study },
        { signal: stopped, onProgress: (progress) => show({ progress }) },
      ),
    )
    .then(
      (findings) => show({ findings }),
      (error) => show({ problem: messageOf(error) }),
    );
}
