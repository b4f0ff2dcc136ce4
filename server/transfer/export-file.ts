import { setImmediate as nextTurn } from "node:timers/promises";
import * as z from "zod/mini";
import { DamagedLog, hashOf, unseal } from "../../shared/history/log/chain.js";
import { type Entry, revisionOf } from "../../shared/history/log/entry.js";
import { checkShape } from "../../shared/history/log/entry-shape.js";
import { readHeader } from "../../shared/history/log/header.js";
import type { LogSource } from "../../shared/history/log/source.js";
import type { Salvage } from "../../shared/protocol/jobs.js";
import { nameShape } from "../../shared/protocol/seats.js";
import type { Row, StagedLog } from "../store/store.js";
import { digest } from "../tables/digest.js";
import { BadFile } from "./lines.js";

// An export is the log's lines exactly as they are stored, and a last line without which it counts as cut off.

const pageRows = 500;
const pageCharsMax = 1_000_000;
export const endStart = '{"format":"manalog-end",';

export interface Ending {
  readonly seq: number;
  readonly hash: string;
  /** The table's name, which is not in its log. */
  readonly name: string;
}

function endLine({ seq, hash, name }: Ending): string {
  return JSON.stringify({ format: "manalog-end", seq, hash, name, check: digest.sha256(hash + name) });
}

/** An export's lines, a page at a time and unchecked. It steps over any that are missing, to save what is left. */
export async function* exportPages(log: LogSource, seq: number, name: string): AsyncGenerator<readonly string[]> {
  let newest = "";
  for (let from = 0; from <= seq; ) {
    const lines = await log.read(from, Math.min(seq, from + pageRows - 1));
    if (lines.length > 0) yield lines;
    newest = lines.at(-1) ?? newest;
    from += lines.length || 1;
    // The embedded store answers at once, and a quick reader would otherwise keep every table waiting.
    await nextTurn();
  }
  yield [endLine({ seq, hash: hashOf(newest), name })];
}

export async function* exportLines(log: LogSource, seq: number, name: string): AsyncGenerator<string> {
  for await (const lines of exportPages(log, seq, name)) yield* lines;
}

function unsealed(line: string, seq: number, previous: string): Entry | undefined {
  try {
    return unseal<Entry>(line, seq, previous, digest);
  } catch {
    return undefined;
  }
}

function rowOf(entry: Entry, line: string): Row {
  checkShape(entry);
  const retry = entry.id === undefined ? undefined : { seat: entry.seat, id: entry.id };
  return { seq: entry.seq, line, retry, revision: revisionOf(entry) };
}

function claimedSeq(line: string): number | undefined {
  const digits = /^\{"seq":(\d+),/.exec(line)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Why `line`, which stands where entry `seq` should, is not that entry. It reads on to tell dropped from moved. */
async function diagnose(seq: number, line: string, previous: string, rest: AsyncIterable<string>): Promise<DamagedLog> {
  if (line.includes("\ufffd")) return new DamagedLog(seq, "was changed: the file is no longer in UTF-8");
  const claimed = claimedSeq(line);
  const renumbered = unsealed(line.replace(/\d+/, String(seq)), seq, previous) !== undefined;
  let isLast = true;
  for await (const later of rest) {
    isLast = false;
    if (claimed === seq) break;
    if (claimedSeq(later) !== seq) continue;
    return new DamagedLog(
      seq,
      `is out of order: ${claimed === undefined ? "another line" : `entry ${claimed}`} stands in its place`,
    );
  }
  if (isLast && !line.endsWith('"}')) return new DamagedLog(seq, "is cut off: the file ends inside it");
  if (claimed !== undefined && claimed > seq && !renumbered) {
    return new DamagedLog(seq, `was dropped: entry ${claimed} stands in its place`);
  }
  return new DamagedLog(seq, "was changed: it does not match its hash");
}

/** Checks that the last line is whole, is last, and names the entry before `next`. */
async function readEnd(line: string, next: number, hash: string, rest: AsyncIterable<string>): Promise<Ending> {
  const end = parseEnd(line);
  if (!end) throw new BadFile(`The export's last line, after entry ${next - 1}, was changed or cut off.`);
  for await (const later of rest) {
    if (claimedSeq(later) === next)
      throw new DamagedLog(next, "is out of order: it comes after the export's last line");
    if (end.seq < next)
      throw new BadFile(`The file goes on after the export's last line, which follows entry ${end.seq}.`);
  }
  if (end.seq >= next) throw new DamagedLog(next, `was dropped: the export should run to entry ${end.seq}`);
  if (end.seq < next - 1) throw new DamagedLog(end.seq + 1, `was added: the export should end at entry ${end.seq}`);
  if (end.hash !== hash)
    throw new DamagedLog(end.seq, "or an earlier one was changed: the export should end on another hash");
  return end;
}

function parseEnd(line: string): Ending | undefined {
  try {
    const end = z.object({ seq: z.int(), hash: z.string(), name: nameShape }).parse(JSON.parse(line));
    return endLine(end) === line ? end : undefined;
  } catch {
    return undefined;
  }
}

/** The lines after the one in hand. Unlike the iterator itself, leaving a loop over them does not end the file. */
function remaining(lines: AsyncIterator<string>): AsyncIterable<string> {
  return { [Symbol.asyncIterator]: () => ({ next: () => lines.next() }) };
}

/**
 * Reads an export, checking its chain, and adds its rows a page at a time.
 * Throws `DamagedLog` at the first entry that was changed, dropped, reordered or cut off, having added all before it.
 */
export async function readExport(lines: AsyncIterator<string>, into: Pick<StagedLog, "add">): Promise<Ending> {
  const rest = remaining(lines);
  const { value: header } = await lines.next();
  if (header === undefined) throw new BadFile("The file is empty.");
  if (header.startsWith('{"format":"manalog-backup"')) {
    throw new BadFile(
      "This is a backup of a whole server, which `manalog restore` reads; it is not one table's export.",
    );
  }
  if (!header.startsWith('{"seq":') && /^[[{]$|"format": *"manalog"/.test(header)) {
    throw new DamagedLog(
      0,
      "was changed, or the file was rewritten by another program; its lines must stay as they were",
    );
  }
  let { hash } = readHeader(header, digest);
  let rows: Row[] = [{ seq: 0, line: header }];
  let chars = 0;
  let seq = 1;
  async function addRows(): Promise<void> {
    const page = rows;
    [rows, chars] = [[], 0];
    if (page.length > 0) await into.add(page);
  }
  try {
    for await (const line of rest) {
      if (line.startsWith(endStart)) return await readEnd(line, seq, hash, rest);
      if (rows.length === pageRows || chars + line.length > pageCharsMax) await addRows();
      const entry = unsealed(line, seq, hash);
      if (!entry) throw await diagnose(seq, line, hash, rest);
      rows.push(rowOf(entry, line));
      hash = hashOf(line);
      chars += line.length;
      seq++;
    }
  } finally {
    await addRows();
  }
  throw new DamagedLog(seq, `or the export's last line is cut off: the file ends after entry ${seq - 1}`);
}

/** Whether an error is the file's fault, and its message is for whoever supplied that. */
export function isFileFault(error: unknown): error is DamagedLog | BadFile {
  return error instanceof DamagedLog || error instanceof BadFile;
}

/** Like `readExport`, but damage only ends the log early. Without a sound header there is nothing to save. */
export async function salvageExport(lines: AsyncIterator<string>, into: StagedLog): Promise<Ending | Salvage> {
  try {
    return await readExport(lines, into);
  } catch (error) {
    if (!isFileFault(error) || (await into.read(0, 0)).length === 0) throw error;
    return { seq: await into.head(), problem: error.message };
  }
}
