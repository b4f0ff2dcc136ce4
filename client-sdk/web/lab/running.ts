import { signal } from "@preact/signals";
import type { Findings } from "../../../shared/lab/days/findings.js";
import type { Progress } from "../../index.js";
import { messageOf } from "../ui/notices.js";
import { askLab } from "./asking.js";
import type { Planned } from "./plan.js";

interface Run extends Planned {
  readonly progress?: Progress;
  readonly findings?: Findings;
  readonly problem?: string;
}

/** The latest study. It goes on while the GM is at another tab. */
export const run = signal<Run | undefined>(undefined);

let stop = new AbortController();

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
  askLab(
    { kind: "study", study: planned.study },
    { signal: stopped, onProgress: (progress) => show({ progress }) },
  ).then(
    (findings) => show({ findings }),
    (error) => show({ problem: messageOf(error) }),
  );
}
