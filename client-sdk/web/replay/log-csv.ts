import { logCsv } from "../../api/log-csv.js";
import type { JobOptions, StoryEntry } from "../../index.js";
import { table } from "../session/session.js";

async function* pages({ onProgress, signal }: Required<JobOptions>): AsyncGenerator<readonly StoryEntry[]> {
  const total = table().view.seq;
  for (let from: number | undefined = 1; from !== undefined; ) {
    if (signal.aborted) throw new Error("It was cancelled.");
    onProgress({ done: from - 1, total });
    const page: { entries: readonly StoryEntry[]; next?: number } = await table().ask({ type: "log", from, to: total });
    yield page.entries;
    from = page.next;
  }
}

/** The whole log, secrets and all. */
export async function csvFile(options: Required<JobOptions>): Promise<Blob> {
  const parts: string[] = [];
  for await (const part of logCsv(pages(options))) parts.push(part);
  return new Blob(parts, { type: "text/csv" });
}
