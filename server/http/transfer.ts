import { pipeline } from "node:stream/promises";
import { type Request, type Response, Router } from "express";
import * as z from "zod/mini";
import { DamagedLog } from "../../shared/history/log/chain.js";
import { nameLengthMax, nameShape } from "../../shared/protocol/seats.js";
import { found } from "../access/founding.js";
import type { TableRecord } from "../store/store.js";
import { backupPages, restore } from "../transfer/backup.js";
import { forkTable, importTable } from "../transfer/copies.js";
import { exportPages } from "../transfer/export-file.js";
import { BadFile, linesOf } from "../transfer/lines.js";
import { bodyOf, noSuchTable, Rejection, requireAllowance, requireRoomForTable } from "./guards.js";
import type { Services } from "./services.js";

/** Some two million entries. */
export const importBytesMax = 1_000_000_000;
/** Imports, forks and restores share the event loop with play. */
export const copiesAtOnceMax = 4;

const forking = z.object({ seq: z.optional(z.number("It must be an entry's number.")), name: z.optional(nameShape) });

async function send(response: Response, pages: AsyncIterable<readonly string[]>): Promise<void> {
  response.type("application/jsonl; charset=utf-8");
  await pipeline(async function* () {
    for await (const lines of pages) yield `${lines.join("\n")}\n`;
  }, response).catch((error: NodeJS.ErrnoException) => {
    // A reader that goes away is no failure of ours.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}

async function* bytesOf(request: Request, bytesMax: number): AsyncGenerator<Uint8Array> {
  const tooLong = new Rejection(413, "limit", `An import may have ${bytesMax / 1e6} MB at most.`);
  if (Number(request.headers["content-length"]) > bytesMax) throw tooLong;
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    if (bytes > bytesMax) throw tooLong;
    yield chunk;
  }
}

/** Hands `read` the lines of an upload, and answers for what is wrong with them. */
async function reading<Result>(
  request: Request,
  bytesMax: number,
  read: (lines: AsyncIterator<string>) => Promise<Result>,
): Promise<Result> {
  const lines = linesOf(bytesOf(request, bytesMax));
  try {
    return await read(lines);
  } catch (error) {
    if (error instanceof DamagedLog || error instanceof BadFile) throw new Rejection(400, "invalid", error.message);
    throw error;
  } finally {
    // A sender hears the answer only if the rest of its upload is taken.
    await lines.return(undefined);
    request.resume();
  }
}

/** Whole logs, in and out. */
export function transferRoutes({ store, guards, rates, log }: Services): Router {
  let copies = 0;
  async function copying<Result>(copy: () => Promise<Result>): Promise<Result> {
    if (copies === copiesAtOnceMax) {
      throw new Rejection(429, "limit", `The limit is ${copiesAtOnceMax} tables being copied at once. Try again soon.`);
    }
    copies++;
    return copy().finally(() => copies--);
  }

  /** The GM's table, and the entry asked for or else its newest. */
  async function tableUpTo(request: Request, asked: () => number | undefined): Promise<[TableRecord, number]> {
    const { table, seat } = await guards.gm(request);
    await requireAllowance(rates, "requests", { table, seat });
    const [record, head] = await Promise.all([store.table(table), store.log(table).head()]);
    if (!record) throw noSuchTable();
    const seq = asked() ?? head;
    if (Number.isInteger(seq) && seq >= 0 && seq <= head) return [record, seq];
    throw new Rejection(400, "invalid", `There is no entry ${seq}; the log ends at ${head}.`);
  }

  return Router()
    .get("/api/tables/:table/export", async (request, response) => {
      const asked = request.query.seq;
      const [{ id, name }, seq] = await tableUpTo(request, () => (asked === undefined ? asked : Number(asked)));
      await send(response, exportPages(store.log(id), seq, name));
    })
    .post("/api/tables/:table/fork", async (request, response) => {
      const [original, seq] = await tableUpTo(request, () => bodyOf(request, forking).seq);
      const mark = ` (from entry ${seq})`;
      const name = bodyOf(request, forking).name ?? original.name.slice(0, nameLengthMax - mark.length) + mark;
      await requireRoomForTable(store);
      const { table, issued } = found(name, Date.now());
      await copying(() => forkTable(store, table, store.log(original.id), seq));
      log.info({ table: issued.id, from: original.id, seq }, "table forked");
      response.status(201).json(issued);
    })
    .post("/api/import", async (request, response) => {
      guards.host(request);
      const { data: name, error } = z.optional(nameShape).safeParse(request.query.name);
      if (error) throw new Rejection(400, "invalid", error.issues[0]?.message as string);
      await requireRoomForTable(store);
      const { table, issued } = found(name ?? "", Date.now());
      await copying(() => reading(request, importBytesMax, (lines) => importTable(store, table, lines, Boolean(name))));
      log.info({ table: issued.id }, "table imported");
      response.status(201).json(issued);
    })
    .get("/api/backup", async (request, response) => {
      guards.host(request);
      await send(response, backupPages(store));
    })
    .post("/api/restore", async (request, response) => {
      guards.host(request);
      // No limit: a server must be able to take back whatever it once held.
      const restoration = await copying(() => reading(request, Infinity, (lines) => restore(store, lines)));
      log.info({ tables: restoration.tables.length }, "backup restored");
      response.json(restoration);
    });
}
