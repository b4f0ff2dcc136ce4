import type { Append, Appended, RefusedReason, Retry } from "./store.js";

export const stored: Appended = { outcome: "stored" };

export function refused(reason: RefusedReason): Appended {
  return { outcome: "refused", reason };
}

export function unknown(error: unknown): Appended {
  return { outcome: "unknown", cause: error instanceof Error ? error.message : String(error) };
}

/** What an append is judged against. */
export interface Standing {
  epoch(table: string): number | undefined;
  head(table: string): number;
  line(table: string, seq: number): string | undefined;
  findRetry(table: string, retry: Retry): number | undefined;
}

/** How an append ends without being written, or nothing if it may be. Redis judges the same way in a script. */
export function judge({ table, epoch, seq, line, retry }: Append, standing: Standing): Appended | undefined {
  const head = standing.head(table);
  if (seq <= head && standing.line(table, seq) === line) return stored;
  if (epoch !== standing.epoch(table)) return refused("fenced");
  const earlier = retry && standing.findRetry(table, retry);
  if (earlier !== undefined) return { outcome: "duplicate", seq: earlier };
  if (head !== seq - 1) return refused(head < seq ? "ahead" : "behind");
  return undefined;
}
