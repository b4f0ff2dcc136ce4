import { openBestiary } from "../../shared/content/creatures/open-bestiary.js";
import { isRefusal } from "../../shared/core/refusal.js";
import { Archive } from "../../shared/history/log/archive.js";
import { DamagedLog } from "../../shared/history/log/chain.js";
import type { LogSource } from "../../shared/history/log/source.js";
import { endingAt } from "../../shared/history/replay/retrace.js";
import { bookOf } from "../../shared/lab/trial.js";
import type { JobEnd, JobResults, LogRequest, Progress } from "../../shared/protocol/jobs.js";
import { report } from "../../shared/view/reports/report.js";
import { whatIf } from "../../shared/view/reports/what-if.js";
import { digest } from "../tables/digest.js";
import { checkChain, checkLog } from "./checking.js";
import type { JobOrder } from "./jobs.js";

async function resultOf(
  { seq, request }: JobOrder<LogRequest>,
  log: LogSource,
  onProgress: (progress: Progress) => void,
): Promise<JobResults[keyof JobResults]> {
  const archive = new Archive(log, { digest, letOthersRun: (done) => onProgress({ done, total: seq }) });
  switch (request.kind) {
    case "verify":
      return checkLog(log, onProgress);
    case "export":
      await checkChain(archive, seq);
      return { seq };
    case "what-if":
      return whatIf(archive, seq, request.rules ?? {}, digest, request.pack);
    case "report":
      return report(archive, seq, request);
  }
}

/** What each job is, wherever it runs. `onProgress` may throw, to cancel. */
export async function doJob(
  order: JobOrder<LogRequest>,
  stored: LogSource,
  onProgress: (progress: Progress) => void,
): Promise<JobEnd> {
  const { seq, request } = order;
  const book = request.kind === "what-if" && request.pack && bookOf(request.pack, openBestiary);
  if (isRefusal(book)) return { state: "failed", code: book.code, message: book.message };
  try {
    const log = { ...endingAt(stored, seq), saveSnapshot: async () => {} };
    return { state: "done", result: await resultOf(order, log, onProgress) };
  } catch (error) {
    if (!(error instanceof DamagedLog)) throw error;
    const { message } = error;
    if (request.kind === "verify") return { state: "done", result: { ok: false, seq: error.seq, message } };
    return request.kind === "export"
      ? { state: "done", result: { seq, problem: message } }
      : { state: "failed", message };
  }
}
