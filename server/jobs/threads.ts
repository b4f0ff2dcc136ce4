import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { isRefusal } from "../../shared/core/refusal.js";
import type { JobEnd } from "../../shared/protocol/jobs.js";
import type { StoreLocation } from "../store/location.js";
import type { Gauge } from "./gauge.js";
import { isForLab, type JobOrder } from "./jobs.js";
import { LabThreads } from "./lab/lab-threads.js";
import { fulfil, type Laboratory } from "./lab/orders.js";
import { startPool } from "./pool.js";
import type { ThreadTask } from "./thread.js";

/** At least two, so that an export need not wait for a long what-if; and a core left for play where there is one. */
export const threadsMax = Math.max(2, Math.min(4, availableParallelism() - 1));

/** The worker threads that jobs run on, with either store. There are none until a job needs one. */
export class Threads {
  readonly lab = new LabThreads();
  readonly #location: StoreLocation;
  readonly #runs = new Map<Gauge, Promise<JobEnd>>();
  #pool: Promise<Piscina<ThreadTask, JobEnd>> | undefined;

  constructor(location: StoreLocation) {
    this.#location = location;
  }

  /** Rejects if the job was stopped, or failed in a way that another attempt may not. */
  run(order: JobOrder, gauge: Gauge, lab: Laboratory = this.lab): Promise<JobEnd> {
    const run = this.#begin(order, gauge, lab);
    this.#runs.set(gauge, run);
    return run.finally(() => this.#runs.delete(gauge));
  }

  async #begin({ request, ...order }: JobOrder, gauge: Gauge, lab: Laboratory): Promise<JobEnd> {
    if (isForLab(request)) {
      const result = await fulfil(request, lab, (progress) => gauge.advance(progress));
      return isRefusal(result)
        ? { state: "failed", message: result.message, code: result.code }
        : { state: "done", result };
    }
    this.#pool ??= startPool("job-worker.js", threadsMax);
    return (await this.#pool).run({ location: this.#location, order: { ...order, request }, cells: gauge.cells });
  }

  /** Stops the jobs in hand. */
  async close(): Promise<void> {
    for (const gauge of this.#runs.keys()) gauge.stop();
    await this.lab.close();
    await Promise.allSettled(this.#runs.values());
    await (await this.#pool)?.destroy();
  }
}
