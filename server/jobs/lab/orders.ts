import { isRefusal, type Refusal } from "../../../shared/core/refusal.js";
import { findingsOf, joined, type Shard } from "../../../shared/lab/days/findings.js";
import type { Study } from "../../../shared/lab/days/study.js";
import type { Progress } from "../../../shared/protocol/jobs.js";
import type { LabOrder, LabResults } from "../../../shared/protocol/lab-jobs.js";
import type { LabAnswer, LabTask } from "./tasks.js";

/** Where the lab's tasks are done: on this process's threads, or by all the workers on a Redis. */
export interface Laboratory {
  /** How many shards of one study to have under way. */
  readonly atOnce: number;
  /** `number` tells one order's tasks apart. */
  run(task: LabTask, number: number): Promise<LabAnswer>;
}

/** About a second's work, which is the most that a cancelled study goes on for, or a dead worker loses. */
const daysAShard = 100;

async function runStudy(
  study: Study,
  lab: Laboratory,
  onProgress: (progress: Progress) => void,
): Promise<LabResults["study"] | Refusal> {
  const size = Math.ceil(daysAShard / study.ruleSets.length);
  let played: Shard = [];
  let [begun, done] = [0, 0];
  let refusal: Refusal | undefined;
  let failed = false;
  async function lane(): Promise<void> {
    while (begun < study.days && !refusal && !failed) {
      onProgress({ done, total: study.days });
      const [from, through] = [begun + 1, Math.min(study.days, begun + size)];
      begun = through;
      const shard = await lab.run({ kind: "shard", study, from, through }, from);
      if (isRefusal(shard)) refusal = shard;
      else played = joined(played, shard as Shard);
      done += through - from + 1;
    }
  }
  await Promise.all(Array.from({ length: lab.atOnce }, lane)).catch((error) => {
    failed = true;
    throw error;
  });
  return refusal ?? findingsOf(study, played);
}

/** `onProgress` may throw, to cancel. */
export async function fulfil<Order extends LabOrder>(
  order: Order,
  lab: Laboratory,
  onProgress: (progress: Progress) => void,
): Promise<LabResults[Order["kind"]] | Refusal> {
  const asked: LabOrder = order;
  onProgress({ done: 0, total: asked.kind === "study" ? asked.study.days : 1 });
  return (await (asked.kind === "study" ? runStudy(asked.study, lab, onProgress) : lab.run(asked, 0))) as
    | LabResults[Order["kind"]]
    | Refusal;
}
