import { Router } from "express";
import * as z from "zod/mini";
import { part } from "../../shared/core/fields.js";
import type { TableSummary } from "../../shared/protocol/api.js";
import { nameShape } from "../../shared/protocol/seats.js";
import { createTable } from "../access/founding.js";
import { recoverGmSeat } from "../access/seats.js";
import type { TableRecord } from "../store/store.js";
import { bodyOf, noSuchTable, requireRoomForTable } from "./guards.js";
import type { Services } from "./services.js";

const creation = z.object({ name: z.optional(nameShape) });
const change = z.object({ name: z.optional(nameShape), archived: part("Archived", z.optional(z.boolean())) });

/** What the host key opens. */
export function hostRoutes({ store, guards, rooms, addresses, metrics, log }: Services): Router {
  const summaryOf = async ({ id, name, createdAt, archived }: TableRecord): Promise<TableSummary> => ({
    id,
    name,
    createdAt,
    archived,
    seq: await store.log(id).head(),
  });

  return Router()
    .post("/api/tables", async (request, response) => {
      guards.host(request);
      await requireRoomForTable(store);
      const issued = await createTable(store, bodyOf(request, creation).name ?? "New table", Date.now());
      log.info({ table: issued.id }, "table made");
      response.status(201).json(issued);
    })
    .get("/api/tables", async (request, response) => {
      guards.host(request);
      response.json(await Promise.all((await store.tables()).map(summaryOf)));
    })
    .patch("/api/tables/:table", async (request, response) => {
      const { id } = await guards.hosted(request);
      const record = await store.updateTable(id, bodyOf(request, change));
      if (!record) throw noSuchTable();
      await rooms.changed(id);
      response.json(await summaryOf(record));
    })
    .delete("/api/tables/:table", async (request, response) => {
      const { id } = await guards.hosted(request);
      await store.deleteTable(id);
      await rooms.changed(id);
      log.info({ table: id }, "table deleted");
      response.json({ ok: true });
    })
    .post("/api/tables/:table/gm-link", async (request, response) => {
      const { id } = await guards.hosted(request);
      const issued = await recoverGmSeat(store, id);
      if (!issued.ok) throw noSuchTable();
      await rooms.changed(id);
      log.info({ table: id }, "the GM's link was replaced");
      response.json(issued);
    })
    .get("/api/addresses", (request, response) => {
      guards.host(request);
      response.json(addresses());
    })
    .get("/metrics", async (request, response) => {
      guards.host(request);
      response.type(metrics.contentType).send(await metrics.metrics());
    });
}
