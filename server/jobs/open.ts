import type { StoreLocation } from "../store/location.js";
import type { Log } from "../tables/services.js";
import type { Jobs } from "./jobs.js";
import { localJobs } from "./local.js";
import { Threads } from "./threads.js";

/** A server's jobs. On Redis each server is also a worker, so jobs run without a `manalog worker`. */
export async function openJobs(location: StoreLocation, log: Log): Promise<Jobs> {
  const threads = new Threads(location);
  if ("data" in location) return localJobs(threads);
  const [{ queuedJobs }, { startWorker }] = await Promise.all([import("./queue.js"), import("./worker.js")]);
  const [jobs, stopWorker] = await Promise.all([queuedJobs(location.redis), startWorker(location.redis, threads, log)]);
  return { ...jobs, close: () => stopWorker().finally(jobs.close) };
}
