import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { startPool } from "../pool.js";
import type { Laboratory } from "./orders.js";
import type { LabAnswer, LabTask } from "./tasks.js";

/** The lowest priority that the system has, so that the lab gets only what play leaves over. */
const niceIncrement = 19;

export class LabThreads implements Laboratory {
  #pool: Promise<Piscina<LabTask, LabAnswer>> | undefined;

  constructor(readonly atOnce = Math.min(8, availableParallelism())) {}

  async run(task: LabTask): Promise<LabAnswer> {
    this.#pool ??= startPool("lab-worker.js", this.atOnce, { niceIncrement });
    return (await this.#pool).run(task);
  }

  async close(): Promise<void> {
    await (await this.#pool)?.destroy();
  }
}
