import { toCsv } from "../../../shared/importers/csv-export.js";
import type { JobOptions, Told } from "../../index.js";
import { senderName } from "../log/entry-detail.js";
import { table } from "../session/session.js";
import { asRuled } from "../session/standing.js";

function rowOf(entry: Told): (string | number)[] {
  const { seq, at, standing, reason } = entry;
  const { command, who, text } = asRuled(entry);
  return [
    seq,
    new Date(at).toISOString(),
    senderName(entry),
    command.type,
    who.join(", "),
    text,
    standing?.state ?? "",
    standing?.by ?? "",
    standing?.reason ?? reason ?? "",
  ];
}

/** The whole log as it is now ruled, secrets and all. */
export async function logCsv({ onProgress, signal }: Required<JobOptions>): Promise<Blob> {
  const total = table().view.seq;
  const rows: (string | number)[][] = [
    ["Entry", "Time", "Sent by", "Command", "Characters", "What happened", "Standing", "By entry", "Reason"],
  ];
  for (let from: number | undefined = 1; from !== undefined; ) {
    signal.throwIfAborted();
    onProgress({ done: from - 1, total });
    const page: { entries: readonly Told[]; next?: number } = await table().ask({ type: "log", from, to: total });
    rows.push(...page.entries.map(rowOf));
    from = page.next;
  }
  return new Blob([toCsv(rows)], { type: "text/csv" });
}
