import type { MessagePort } from "node:worker_threads";
import { type Endpoint, wrap } from "comlink";
import { allowCompiling } from "../../shared/core/compiling.js";
import type { Salvage } from "../../shared/protocol/jobs.js";
import type { StagedLog } from "../store/store.js";
import { type Copying, fillLog } from "./copies.js";
import { type Ending, isFileFault } from "./export-file.js";

/** What the event loop does for a copy's thread: it has the upload, and it alone writes to the store. */
export interface CopyServices extends StagedLog {
  /** None once the export has ended. */
  nextLines(): Promise<readonly string[]>;
}

export interface CopyTask {
  readonly port: MessagePort;
  readonly how: Copying;
}

/** An error loses its class between threads, so a fault of the file's is a result. */
export type CopyResult = Ending | Salvage | { readonly fault: string };

/** Where a copy's thread starts. It is built as copy-worker.js. */
export default async function runCopy({ port, how }: CopyTask): Promise<CopyResult> {
  allowCompiling();
  const services = wrap(port as unknown as Endpoint) as unknown as CopyServices;
  async function* lines(): AsyncGenerator<string> {
    for (let page = await services.nextLines(); page.length > 0; page = await services.nextLines()) yield* page;
  }
  try {
    return await fillLog(lines(), services, how);
  } catch (error) {
    if (isFileFault(error)) return { fault: error.message };
    throw error;
  }
}
