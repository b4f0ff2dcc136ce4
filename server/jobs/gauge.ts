import type { JobStatus, Progress } from "../../shared/protocol/jobs.js";

const [begunAt, doneAt, totalAt, stopAt] = [0, 1, 2, 3];

/** What a job's thread and the event loop tell each other, in shared memory, so that neither waits for the other. */
export class Gauge {
  readonly cells: Int32Array;

  constructor(cells: Int32Array = new Int32Array(new SharedArrayBuffer(4 * Int32Array.BYTES_PER_ELEMENT))) {
    this.cells = cells;
  }

  get status(): JobStatus {
    if (!Atomics.load(this.cells, begunAt)) return { state: "waiting" };
    return { state: "running", done: Atomics.load(this.cells, doneAt), total: Atomics.load(this.cells, totalAt) };
  }

  get stopped(): boolean {
    return Atomics.load(this.cells, stopAt) === 1;
  }

  stop(): void {
    Atomics.store(this.cells, stopAt, 1);
  }

  /** Throws once the job has been told to stop. Ending its thread instead could leave lmdb in mid-read. */
  advance({ done, total }: Progress): void {
    if (this.stopped) throw new Error("The job was stopped.");
    Atomics.store(this.cells, totalAt, total);
    Atomics.store(this.cells, doneAt, done);
    Atomics.store(this.cells, begunAt, 1);
  }
}
