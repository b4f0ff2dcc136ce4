import { allowCompiling } from "../../shared/core/compiling.js";
import type { JobEnd, LogRequest } from "../../shared/protocol/jobs.js";
import type { StoreLocation } from "../store/location.js";
import { readTable } from "../store/open.js";
import { doJob } from "./definitions.js";
import { Gauge } from "./gauge.js";
import type { JobOrder } from "./jobs.js";

export interface ThreadTask {
  readonly location: StoreLocation;
  readonly order: JobOrder<LogRequest>;
  readonly cells: Int32Array;
}

/** Where a worker thread starts. It is built as job-worker.js. */
export default async function runTask({ location, order, cells }: ThreadTask): Promise<JobEnd> {
  allowCompiling();
  const gauge = new Gauge(cells);
  gauge.advance({ done: 0, total: order.seq });
  const { record, log, close } = await readTable(location, order.table);
  try {
    if (!record) return { state: "failed", message: "The table has been deleted." };
    return await doJob(order, log, (progress) => gauge.advance(progress));
  } finally {
    await close();
  }
}
