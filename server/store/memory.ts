import { judge, type Standing, stored } from "./judge.js";
import { idTaken, requireTableId, retryKey } from "./keys.js";
import { MemoryLog } from "./memory-log.js";
import { Owners } from "./owners.js";
import { changed, headerOnly, inIdOrder, oldestFirst, withoutSeat, withSeat } from "./records.js";
import type { SeatRecord, Store, TableRecord } from "./store.js";

interface Held {
  record: TableRecord;
  seats: readonly SeatRecord[];
  readonly log: MemoryLog;
}

/** A store that lasts as long as the process. */
export function memoryStore(): Store {
  const held = new Map<string, Held>();
  const loading = new Set<string>();
  const owners = new Owners();
  let hostKey: string | undefined;

  const standing: Standing = {
    epoch: (table) => owners.epoch(table),
    head: (table) => (held.get(table)?.log.lines.length ?? 0) - 1,
    line: (table, seq) => held.get(table)?.log.lines[seq],
    findRetry: (table, retry) => held.get(table)?.log.retries.get(retryKey(retry)),
  };

  const store: Store = {
    kind: "memory",
    createTable: (table, header) => store.loadTable(table, headerOnly(header)),
    async loadTable({ record, seats }, fill) {
      requireTableId(record.id);
      if (held.has(record.id) || loading.has(record.id)) throw idTaken(record.id);
      loading.add(record.id);
      try {
        const log = new MemoryLog();
        const change = await fill(log);
        held.set(record.id, { record: changed(record, change ?? {}), seats: inIdOrder(seats), log });
      } finally {
        loading.delete(record.id);
      }
    },
    table: async (id) => held.get(id)?.record,
    tables: async () => oldestFirst([...held.values()].map(({ record }) => record)),
    tableCount: async () => held.size,
    async updateTable(id, change) {
      const table = held.get(id);
      if (table) table.record = changed(table.record, change);
      return table?.record;
    },
    async deleteTable(id) {
      owners.release(id);
      return held.delete(id);
    },

    async putSeat(id, seat) {
      const table = held.get(id);
      if (table) table.seats = withSeat(table.seats, seat);
      return table !== undefined;
    },
    seats: async (id) => held.get(id)?.seats ?? [],
    findSeat: async (id, hash) => held.get(id)?.seats.find((seat) => seat.hash === hash),
    async deleteSeat(id, seatId) {
      const table = held.get(id);
      if (!table?.seats.some((seat) => seat.id === seatId)) return false;
      table.seats = withoutSeat(table.seats, seatId);
      return true;
    },

    hostKey: async (candidate) => (hostKey ??= candidate),

    claim: async (table) => (held.has(table) ? owners.claim(table) : undefined),
    renew: async (table, epoch) => owners.epoch(table) === epoch,
    release: async (table, epoch) => owners.release(table, epoch),

    log: (table) => held.get(table)?.log ?? new MemoryLog(),
    async append(append) {
      const outcome = judge(append, standing);
      if (!outcome) await held.get(append.table)?.log.add([append]);
      return outcome ?? stored;
    },
    findRetry: async (table, retry) => standing.findRetry(table, retry),

    health: async () => ({ ok: true }),
    close: async () => {},
  };
  return store;
}
