import { allowCompiling } from "../../../shared/core/compiling.js";
import { Archive } from "../../../shared/history/log/archive.js";
import { tableAt } from "../../../shared/history/replay/timeline.js";
import { gmSeat } from "../../../shared/history/seat.js";
import type { Reader } from "../../../shared/view/reader.js";
import { digest } from "../../tables/digest.js";
import { readExport } from "../../transfer/export-file.js";
import { linesOf } from "../../transfer/lines.js";
import { ScratchLog } from "../../transfer/scratch-log.js";

/** Takes in an export, checking its chain. It is held until the command ends. */
export async function holdExport(bytes: AsyncIterable<Uint8Array>): Promise<ScratchLog> {
  allowCompiling();
  const log = new ScratchLog();
  await readExport(linesOf(bytes), log);
  return log;
}

/** Reads a log as the GM did after entry `seq`, or the newest. */
export async function readerOf(log: ScratchLog, seq?: number): Promise<Reader> {
  const newest = await log.head();
  const head = seq ?? newest;
  if (head > newest) throw new Error(`There is no entry ${head}; the log ends at ${newest}.`);
  const archive = new Archive(log, { digest });
  return { archive, head, present: await tableAt(archive, head, head), seat: gmSeat };
}
