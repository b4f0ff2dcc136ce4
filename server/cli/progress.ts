import { Presets, SingleBar } from "cli-progress";
import type { Progress } from "../../shared/protocol/jobs.js";

/** Shows a bar while `work` runs, if stderr is a terminal. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const format = `${label} {bar} {percentage}%`;
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, gracefulExit: false },
    Presets.shades_classic,
  );
  try {
    return await work(({ done, total }) => {
      if (total === 0) return;
      if (!bar.isActive) bar.start(total, done);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
