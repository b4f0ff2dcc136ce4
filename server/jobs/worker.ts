import { createNodeRedisClient, type Job, Worker } from "bullmq";
import { createClient } from "redis";
import type { JobStatus } from "../../shared/protocol/jobs.js";
import type { Log } from "../tables/services.js";
import { Gauge } from "./gauge.js";
import { type JobOrder, sizeOf } from "./jobs.js";
import { openTaskQueue } from "./lab/task-queue.js";
import { cancelKey, clientOptions, queueName, workerOptions } from "./queue-options.js";
import { type Threads, threadsMax } from "./threads.js";

const reportEveryMs = 200;

/** Takes jobs from the queue on a Redis until the function it gives is called. */
export async function startWorker(url: string, threads: Threads, log: Log): Promise<() => Promise<void>> {
  const client = createClient(clientOptions(url)).on("error", () => {});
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

  const worker = new Worker(queueName, work, {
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
