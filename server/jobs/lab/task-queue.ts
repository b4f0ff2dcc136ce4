import { setTimeout as pause } from "node:timers/promises";
import { createNodeRedisClient, Queue, Worker } from "bullmq";
import { createClient } from "redis";
import type { Gauge } from "../gauge.js";
import { cancelKey, clientOptions, queueOptions, retrying, workerOptions } from "../queue-options.js";
import type { Laboratory } from "./orders.js";
import type { LabAnswer, LabTask } from "./tasks.js";

const name = "lab-tasks";
/** Enough shards of one study to keep this many threads busy, on however many workers. */
const atOnce = 32;
const askEveryMs = 100;
/** Long enough for an order whose worker died to find its finished shards again. */
const kept = { age: 600, count: 5000 };

interface Queued {
  /** The id of the job that it is a part of. */
  readonly of: string;
  readonly task: LabTask;
}

export interface TaskQueue {
  laboratoryFor(job: string, gauge: Gauge): Laboratory;
  stopWorking(): Promise<void>;
  close(): Promise<void>;
}

/** Shares the lab's tasks among all the workers on a Redis, and does this one's share on `threads`. */
export async function openTaskQueue(url: string, threads: Laboratory): Promise<TaskQueue> {
  // The queue of jobs reports a Redis that is away.
  const quiet = (): void => {};
  const client = createClient(clientOptions(url)).on("error", quiet);
  await client.connect();
  const connection = createNodeRedisClient(client);
  const queue = new Queue<Queued, LabAnswer | null>(name, {
    connection,
    ...queueOptions,
    streams: { events: { maxLen: 100 } },
    defaultJobOptions: { ...retrying, removeOnComplete: kept, removeOnFail: true },
  }).on("error", quiet);
  const worker = new Worker<Queued, LabAnswer | null>(
    name,
    async ({ data }) => ((await client.exists(cancelKey(data.of))) ? null : threads.run(data.task, 0)),
    { connection, ...workerOptions, concurrency: threads.atOnce },
  ).on("error", quiet);
  await worker.waitUntilReady();

  async function run(of: string, gauge: Gauge, task: LabTask, number: number): Promise<LabAnswer> {
    // Adding an id that is there already does nothing, so a job that is begun again takes up its old tasks.
    const jobId = `${of}-${number}`;
    await queue.add(task.kind, { of, task }, { jobId });
    while (!gauge.stopped) {
      const state = await queue.getJobState(jobId);
      if (state === "unknown") throw new Error("A part of the job failed at every attempt.");
      const answer = state === "completed" && (await queue.getJob(jobId))?.returnvalue;
      if (answer) return answer;
      await pause(askEveryMs);
    }
    throw new Error("The job was stopped.");
  }

  return {
    laboratoryFor: (job, gauge) => ({ atOnce, run: (task, number) => run(job, gauge, task, number) }),
    stopWorking: () => worker.close(),
    async close() {
      await queue.close();
      if (client.isOpen) client.destroy();
    },
  };
}
