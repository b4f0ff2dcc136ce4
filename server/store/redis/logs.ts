import { randomUUID } from "node:crypto";
import type { LogSource } from "../../../shared/history/log/source.js";
import { refused, stored, unknown } from "../judge.js";
import { idTaken, requireTableId, retryKey } from "../keys.js";
import { changed } from "../records.js";
import { type Append, type Appended, type Fill, type NewTable, type Row, StoreError } from "../store.js";
import type { Connection } from "./connection.js";
import { keyOf, streamId } from "./keys.js";
import type { ScriptName } from "./scripts.js";

/** How long the rows of a table being loaded outlive their loader. */
const draftLifeMs = 20_000;
/** A longer read is made in parts, so that the appends behind it on the connection do not wait. */
const readRowsMax = 1000;

type StreamEntry = [id: string, fields: [name: string, line: string]];

export function redisLog(redis: Connection, table: string): LogSource {
  const log = keyOf(table, "log");
  return {
    async head() {
      const [newest] = await redis.fetchEntries<StreamEntry[]>("XREVRANGE", log, "+", "-", "COUNT", "1");
      return newest ? Number.parseInt(newest[0], 10) : 0;
    },
    async read(from, to) {
      const lines: string[] = [];
      for (let next = from; next <= to && next === from + lines.length; next += readRowsMax) {
        const last = Math.min(to, next + readRowsMax - 1);
        for (const [id, [, line]] of await redis.fetchEntries<StreamEntry[]>(
          "XRANGE",
          log,
          streamId(next),
          streamId(last),
        )) {
          if (id !== streamId(from + lines.length)) return lines;
          lines.push(line);
        }
      }
      return lines;
    },
    revisions: async () =>
      (await redis.send<string[]>("LRANGE", keyOf(table, "revisions"), "0", "-1")).map((row) => JSON.parse(row)),
    async snapshot(series, seq) {
      const key = keyOf(table, series);
      const [found] = await redis.send<string[]>("ZREVRANGEBYSCORE", key, String(seq), "-inf", "LIMIT", "0", "1");
      return found ? { seq: Number.parseInt(found, 10), text: found.slice(found.indexOf(":") + 1) } : undefined;
    },
    async saveSnapshot(series, { seq, text }) {
      await redis.runOn("saveSnapshot", table, [series, String(seq), text]);
    },
  };
}

function rowArgs({ seq, line, retry, revision }: Row): string[] {
  return [String(seq), line, retry ? retryKey(retry) : "", revision ? JSON.stringify(revision) : ""];
}

export async function appendGroup(redis: Connection, appends: readonly Append[]): Promise<readonly Appended[]> {
  const keys: string[] = [];
  const args: string[] = [];
  for (const append of appends) {
    keys.push(keyOf(append.table, "log"), keyOf(append.table, "guard"), keyOf(append.table, "revisions"));
    args.push(String(append.epoch), ...rowArgs(append));
  }
  return (await redis.run<(string | number)[]>("appendGroup", keys, args)).map((word) => {
    if (word === "stored") return stored;
    if (typeof word === "number") return { outcome: "duplicate", seq: word };
    return word === "behind" || word === "ahead" || word === "fenced" || word === "full"
      ? refused(word)
      : unknown(word);
  });
}

export async function loadTable(redis: Connection, { record, seats }: NewTable, fill: Fill): Promise<void> {
  const { id } = record;
  requireTableId(id);
  const loader = [randomUUID(), String(draftLifeMs)];
  async function write(script: ScriptName, args: string[] = []): Promise<void> {
    if (await redis.runOn(script, id, [...loader, ...args])) return;
    throw new StoreError("Redis dropped the half-loaded table, having heard nothing for too long. Try again.");
  }

  if (!(await redis.runOn("beginDraft", id, loader))) throw idTaken(id);
  // A failure here shows at the next write.
  const heartbeat = setInterval(() => write("addToDraft").catch(() => {}), draftLifeMs / 4);
  try {
    const change = await fill({
      ...redisLog(redis, id),
      add: (rows) => write("addToDraft", rows.flatMap(rowArgs)),
      saveSnapshot: (series, { seq, text }) => write("snapshotDraft", [series, String(seq), text]),
    });
    const listed = changed(record, change ?? {});
    await write("publishDraft", [JSON.stringify(listed), ...seats.flatMap((seat) => [seat.id, JSON.stringify(seat)])]);
  } catch (error) {
    // If Redis cannot be told, the keys expire.
    await write("dropDraft").catch(() => {});
    throw error;
  } finally {
    clearInterval(heartbeat);
  }
}
