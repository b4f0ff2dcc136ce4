import { found } from "../../server/access/founding.js";
import { hashOf, newToken } from "../../server/access/tokens.js";
import type { StoreLocation } from "../../server/store/location.js";
import { openStore } from "../../server/store/open.js";
import type { Draft } from "../../server/store/store.js";
import { snapshotEvery } from "../../shared/history/log/snapshots.js";
import { writeLink } from "../../shared/protocol/links.js";
import { startRedis } from "../support/redis.js";
import type { ContenderName } from "./contenders/all.js";
import { type Game, seats } from "./game.js";
import { atEnd, Child, scratchFolder } from "./processes.js";

export const stores = ["embedded", "redis"] as const;
export type StoreName = (typeof stores)[number];
export const hostKey = "bench-host-key";

/** A table to have ready: a game, and how many of its commands are already in the log. */
export interface Stocked {
  readonly game: Game;
  readonly played?: number;
}

export interface Server {
  readonly name: ContenderName;
  readonly origin: string;
  readonly process: Child;
  /** With a link for each of `seats`. */
  readonly tables: readonly (Stocked & { readonly links: readonly string[] })[];
  /** With its Redis, if it has one. */
  cpuMicros(): Promise<number>;
}

async function copyLog({ game: { log }, played = 0 }: Stocked, draft: Draft) {
  for (let from = 0; from <= played; from += 1000) {
    const lines = await log.read(from, Math.min(played, from + 999));
    await draft.add(lines.map((line, index) => ({ seq: from + index, line })));
  }
  const seqs = Array.from({ length: played / snapshotEvery }, (_, index) => (index + 1) * snapshotEvery);
  await Promise.all(seqs.map(async (seq) => draft.saveSnapshot("stood", (await log.snapshot("stood", seq))!)));
}

/** A fresh store that holds the tables. They are put there directly, as only so can their dice secret be chosen. */
export async function stockedStore(name: StoreName, stock: readonly Stocked[]) {
  const redis = name === "redis" ? await startRedis() : undefined;
  if (redis) atEnd(redis.stop);
  const place: StoreLocation = redis ? { redis: redis.url } : { data: await scratchFolder() };
  const store = await openStore(place);
  const tables = [];
  for (const stocked of stock) {
    const record = { ...found("Bench", Date.now()).table.record, secret: stocked.game.secret };
    const tokens = seats.map(newToken);
    const seated = seats.map((seat, index) => ({ ...seat, hash: hashOf(tokens[index]!) }));
    await store.loadTable({ record, seats: seated }, (draft) => copyLog(stocked, draft));
    tables.push({ ...stocked, id: record.id, tokens });
  }
  await store.close();
  return { place, redis, tables };
}

export function serve(name: string, place: StoreLocation) {
  const where = "redis" in place ? ["--redis", place.redis] : ["--data", place.data];
  const env = { MANALOG_KEY: hostKey, MANALOG_RATE: "0", REDIS_URL: undefined };
  return new Child(name, "cli.js", ["serve", "--port", "0", "--log", "warn", ...where], env);
}

export async function startManalog(name: StoreName, stock: readonly Stocked[]): Promise<Server> {
  const { place, redis, tables } = await stockedStore(name, stock);
  const process = serve(name, place);
  const origin = await process.origin();
  async function redisMicros() {
    const times = String(await redis?.command("INFO", "cpu")).matchAll(/used_cpu_(?:sys|user)(?:_children)?:([\d.]+)/g);
    return [...times].reduce((sum, [, seconds]) => sum + Number(seconds) * 1e6, 0);
  }
  return {
    name,
    origin,
    process,
    tables: tables.map((table) => ({
      ...table,
      links: table.tokens.map((token) => writeLink({ origin, table: table.id, token })),
    })),
    cpuMicros: async () => (await process.read("cpuMicros")) + (await redisMicros()),
  };
}

export async function startServer(name: ContenderName, stock: readonly Stocked[]): Promise<Server> {
  if (name === "embedded" || name === "redis") return startManalog(name, stock);
  if (name === "stock") return { ...(await startManalog("embedded", stock)), name };
  const process = new Child(name, "peer.js", [name, await scratchFolder()]);
  const origin = await process.origin();
  const tables = stock.map((stocked, table) => ({
    ...stocked,
    links: seats.map((_, seat) => `${origin}/${table}/${seat}`),
  }));
  return { name, origin, process, tables, cpuMicros: () => process.read("cpuMicros") };
}
