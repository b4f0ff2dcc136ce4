import { MessageChannel } from "node:worker_threads";
import type { Endpoint } from "comlink";
import type { Piscina } from "piscina";
import { startPool } from "../jobs/pool.js";
import type { FillLog } from "./copies.js";
import type { CopyResult, CopyServices, CopyTask } from "./copy-thread.js";
import { BadFile } from "./lines.js";

const pageChars = 250_000;

async function nextPage(lines: AsyncIterator<string>): Promise<string[]> {
  const page: string[] = [];
  for (let chars = 0; chars < pageChars; ) {
    const { done, value } = await lines.next();
    if (done) break;
    page.push(value);
    chars += value.length;
  }
  return page;
}

/** Hashes, parses and folds copies on threads of their own, so that neither play nor jobs wait for an upload. */
export function fillOnThreads(threadsMax: number): FillLog {
  let pool: Promise<Piscina<CopyTask, CopyResult>> | undefined;
  return async (lines, staged, how) => {
    pool ??= startPool("copy-worker.js", threadsMax);
    const { expose } = await import("comlink");
    // An error loses its class between threads, so one from this side is thrown from here.
    let failure: unknown;
    const noting = <Result>(work: Promise<Result>): Promise<Result> =>
      work.catch((error) => {
        failure ??= error;
        throw error;
      });
    const services: CopyServices = {
      nextLines: () => noting(nextPage(lines)),
      add: (rows) => noting(staged.add(rows)),
      head: () => noting(staged.head()),
      read: (from, to) => noting(staged.read(from, to)),
      revisions: () => noting(staged.revisions()),
      snapshot: (series, seq) => noting(staged.snapshot(series, seq)),
      saveSnapshot: (series, snapshot) => noting(staged.saveSnapshot(series, snapshot)),
    };
    const { port1, port2 } = new MessageChannel();
    expose(services, port1 as unknown as Endpoint);
    try {
      const result = await (await pool).run({ port: port2, how }, { transferList: [port2] as never });
      if ("fault" in result) throw new BadFile(result.fault);
      return result;
    } catch (error) {
      throw failure ?? error;
    } finally {
      port1.close();
    }
  };
}
