import { Router } from "express";
import * as z from "zod/mini";
import { busyStatus } from "../../shared/protocol/api.js";
import { bodyOf, Rejection } from "./guards.js";
import type { Services } from "./services.js";

const joining = z.object({ visitor: z.optional(z.string().check(z.maxLength(64))) });

/** What a table's link opens. */
export function seatRoutes({ guards, rooms, rates, addresses }: Services): Router {
  return Router()
    .post("/api/tables/:table/join", async (request, response) => {
      const { table, seat } = await guards.seated(request);
      const limit = await rates("joins", `${table}:${seat.id}`);
      if (limit) throw new Rejection(429, limit.code, limit.message);
      const reservation = await rooms.reserve(table, { hash: seat.hash, ...bodyOf(request, joining) });
      if (!reservation) throw new Rejection(busyStatus, "unavailable", "The table is changing servers. One moment.");
      response.json(reservation);
    })
    .get("/api/tables/:table/addresses", async (request, response) => {
      await guards.gm(request);
      response.json(addresses());
    });
}
