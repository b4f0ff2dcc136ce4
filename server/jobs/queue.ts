import { randomUUID } from "node:crypto";
import { createNodeRedisClient, Queue } from "bullmq";
import { createClient } from "redis";
import type { JobEnd, JobStatus } from "../../shared/protocol/jobs.js";
import { type JobOrder, type Jobs, jobsPerTableMax, jobsWaitingMax, resultKeptMs, resultsKeptMax } from "./jobs.js";
import { cancelKey, clientOptions, queueName, queueOptions, retrying } from "./queue-options.js";

/** Hands jobs to the workers on a Redis, through BullMQ. */
export async function queuedJobs(url: string): Promise<Jobs> {
  // Someone is waiting on each of these calls, so they fail at once while Redis is away.
  // The store reports that, and BullMQ would repeat it at every attempt to reconnect.
  const client = createClient({ ...clientOptions(url), disableOfflineQueue: true }).on("error", () => {});
  await client.connect();
  const kept = { age: resultKeptMs / 1000, count: resultsKeptMax };
  const queue = new Queue<JobOrder, JobEnd>(queueName, {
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
