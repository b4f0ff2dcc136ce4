import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { JobEnd } from "../../shared/protocol/jobs.js";
import type { StoreLocation } from "../store/location.js";
import type { Gauge } from "./gauge.js";
import type { JobOrder } from "./jobs.js";
import type { ThreadTask } from "./thread.js";

/** At least two, so that an export need not wait for a long what-if; and a core left for play where there is one. */
export const threadsMax = Math.max(2, Math.min(4, availableParallelism() - 1));
const threadIdleMs = 30_000;

/** Threads that run one of the built entry points, and end when they have been idle for a while. */
export async function startPool<Task, Result>(file: string, maxThreads: number): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import("piscina");
  return new Piscina({
    filename: new URL(file, import.meta.url).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: threadIdleMs,
  });
}

/** The worker threads that jobs run on, with either store. There are none until a job needs one. */
export class Threads {
  readonly #location: StoreLocation;
  readonly #runs = new Map<Gauge, Promise<JobEnd>>();
  #pool: Promise<Piscina<ThreadTask, JobEnd>> | undefined;

  constructor(location: StoreLocation) {
    this.#location = location;
  }

  /** Rejects if the job was stopped, or failed in a way that another attempt may not. */
  run(order: JobOrder, gauge: Gauge): Promise<JobEnd> {
    this.#pool ??= startPool("job-worker.js", threadsMax);
    const run = this.#pool.then((pool) => pool.run({ location: this.#location, order, cells: gauge.cells }));
    this.#runs.set(gauge, run);
    return run.finally(() => this.#runs.delete(gauge));
  }

  /** Stops the jobs in hand. */
  async close(): Promise<void> {
    for (const gauge of this.#runs.keys()) gauge.stop();
    await Promise.allSettled(this.#runs.values());
    await (await this.#pool)?.destroy();
  }
}
