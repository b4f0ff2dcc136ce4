import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { JobStatus } from "../../shared/protocol/jobs.js";
import { Gauge } from "./gauge.js";
import {
  attemptsMax,
  type JobOrder,
  type Jobs,
  jobsPerTableMax,
  jobsWaitingMax,
  resultKeptMs,
  resultsKeptMax,
} from "./jobs.js";
import { type Threads, threadsMax } from "./threads.js";

/** The jobs of a server on the embedded store. They end with it, and the SDK then asks for them again. */
export function localJobs(threads: Threads): Jobs {
  const unfinished = new Map<string, Gauge>();
  const studying = new Set<string>();
  const ended = new LRUCache<string, JobStatus>({ max: resultsKeptMax, ttl: resultKeptMs });

  async function attempt(order: JobOrder, gauge: Gauge, left: number): Promise<JobStatus> {
    try {
      return await threads.run(order, gauge);
    } catch (error) {
      if (left > 1 && !gauge.stopped) return attempt(order, gauge, left - 1);
      return { state: "failed", message: (error as Error).message };
    }
  }

  return {
    async start(order) {
      const own = [...unfinished.keys()].filter((key) => key.startsWith(`${order.table}/`));
      if (own.length >= jobsPerTableMax || unfinished.size >= jobsWaitingMax + threadsMax) return undefined;
      const isStudy = order.request.kind === "study";
      if (isStudy && own.some((key) => studying.has(key) && !unfinished.get(key)?.stopped)) return undefined;
      const id = randomUUID();
      const key = `${order.table}/${id}`;
      const gauge = new Gauge();
      unfinished.set(key, gauge);
      if (isStudy) studying.add(key);
      void attempt(order, gauge, attemptsMax).then((end) => {
        // A job that was stopped is marked as cancelled already, or its server is closing.
        if (!gauge.stopped) ended.set(key, end);
        unfinished.delete(key);
        studying.delete(key);
      });
      return id;
    },
    status: async (table, id) => ended.get(`${table}/${id}`) ?? unfinished.get(`${table}/${id}`)?.status,
    async cancel(table, id) {
      const gauge = unfinished.get(`${table}/${id}`);
      gauge?.stop();
      if (gauge) ended.set(`${table}/${id}`, { state: "cancelled" });
    },
    close: () => threads.close(),
  };
}
