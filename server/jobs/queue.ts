import { randomUUID } from "node:crypto";
import { createNodeRedisClient, type Job, Queue, Worker } from "bullmq";
import { createClient } from "redis";
import type { JobEnd, JobStatus } from "../../shared/protocol/jobs.js";
import type { Log } from "../tables/services.js";
import { Gauge } from "./gauge.js";
import {
  type JobOrder,
  type Jobs,
  jobsPerTableMax,
  jobsWaitingMax,
  resultKeptMs,
  resultsKeptMax,
  sizeOf,
} from "./jobs.js";
import { openTaskQueue } from "./lab/task-queue.js";
import { cancelKey, clientOptions, queueOptions, retrying, workerOptions } from "./queue-options.js";
import { type Threads, threadsMax } from "./threads.js";

const name = "jobs";
const reportEveryMs = 200;

/** Hands jobs to the workers on a Redis, through BullMQ. */
export async function queuedJobs(url: string): Promise<Jobs> {
  // Someone is waiting on each of these calls, so they fail at once while Redis is away.
  // The store reports that, and BullMQ would repeat it at every attempt to reconnect.
  const client = createClient({ ...clientOptions(url), disableOfflineQueue: true }).on("error", () => {});
  await client.connect();
  const kept = { age: resultKeptMs / 1000, count: resultsKeptMax };
  const queue = new Queue<JobOrder, JobEnd>(name, {
    connection: createNodeRedisClient(client),
    ...queueOptions,
    streams: { events: { maxLen: 100 } },
    defaultJobOptions: {
      ...retrying,
      removeOnComplete: kept,
      removeOnFail: kept,
    },
  }).on("error", () => {});

  async function status(table: string, id: string): Promise<JobStatus | undefined> {
    // The state is read first, so that a job seen as completed is read with its result.
    const state = await queue.getJobState(id);
    const job = state === "unknown" ? undefined : await queue.getJob(id);
    if (job?.data.table !== table) return undefined;
    if (await client.exists(cancelKey(id))) return { state: "cancelled" };
    if (state === "completed") return job.returnvalue;
    if (state === "failed") return { state, message: job.failedReason };
    return state === "active" && job.progress ? (job.progress as JobStatus) : { state: "waiting" };
  }

  return {
    async start(order) {
      if ((await queue.getWaitingCount()) >= jobsWaitingMax) return undefined;
      const jobId = randomUUID();
      // While a job holds a deduplication id, adding another gives the holder. So each id is one of a table's places.
      // A study can take only the last of them.
      for (let place = order.request.kind === "study" ? jobsPerTableMax - 1 : 0; place < jobsPerTableMax; place++) {
        const deduplication = { id: `${order.table}/${place}` };
        if ((await queue.add(order.request.kind, order, { jobId, deduplication })).id === jobId) return jobId;
      }
      return undefined;
    },
    status,
    async cancel(table, id) {
      const state = (await status(table, id))?.state;
      if (state !== "waiting" && state !== "running") return;
      await client.set(cancelKey(id), "", { expiration: { type: "PX", value: resultKeptMs } });
    },
    async close() {
      await queue.close();
      if (client.isOpen) client.destroy();
    },
  };
}

/** Takes jobs from the queue on a Redis until the function it gives is called. */
export async function startWorker(url: string, threads: Threads, log: Log): Promise<() => Promise<void>> {
  const client = createClient({ ...clientOptions(url) }).on("error", () => {});
  await client.connect();

  const tasks = await openTaskQueue(url, threads.lab);

  async function work(job: Job<JobOrder, JobStatus>): Promise<JobStatus> {
    const gauge = new Gauge();
    // A worker takes no more jobs than it has threads, so this one is running from its first report.
    gauge.advance({ done: 0, total: sizeOf(job.data) });
    let cancelled = false;
    async function report(): Promise<void> {
      cancelled = (await client.exists(cancelKey(job.id))) > 0;
      if (cancelled) gauge.stop();
      else await job.updateProgress(gauge.status);
    }
    await report();
    // A report that is lost is made up for by the next.
    const reporting = setInterval(() => report().catch(() => {}), reportEveryMs);
    try {
      return await threads.run(job.data, gauge, tasks.laboratoryFor(job.id as string, gauge));
    } catch (error) {
      if (cancelled) return { state: "cancelled" };
      log.warn({ table: job.data.table, job: job.name, err: error }, "an attempt at a job failed");
      throw error;
    } finally {
      clearInterval(reporting);
    }
  }

  const worker = new Worker(name, work, {
    connection: createNodeRedisClient(client),
    ...workerOptions,
    concurrency: threadsMax,
  });
  let failing: string | undefined;
  worker.on("error", (error) => {
    if (error.message !== failing) log.warn({ err: error }, "the job queue cannot be read");
    failing = error.message;
  });
  await worker.waitUntilReady();

  // The jobs in hand are stopped, which puts them back in the queue for another worker.
  return async () => {
    await Promise.all([worker.close(), tasks.stopWorking(), threads.close()]);
    await tasks.close();
    if (client.isOpen) client.destroy();
  };
}
