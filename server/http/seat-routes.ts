import cors from "cors";
import { Router } from "express";
import * as z from "zod/mini";
import { busyStatus } from "../../shared/protocol/api.js";
import { bodyOf, Rejection, requireAllowance } from "./guards.js";
import type { Services } from "./services.js";

const joining = z.object({ visitor: z.optional(z.string().check(z.maxLength(64))) });

const joinPath = "/api/tables/:table/join";

/**
 * Any page may take a seat whose link it has, such as a virtual table's or a stream overlay. The link travels in a
 * header and there are no cookies, so a page without it gains nothing. Every other route is for our own pages.
 */
const anyPage = cors({ methods: "POST", allowedHeaders: "authorization,content-type", maxAge: 3600 });

/** What a table's link opens. */
export function seatRoutes({ guards, rooms, rates, addresses }: Services): Router {
  return Router()
    .options(joinPath, anyPage)
    .post(joinPath, anyPage, async (request, response) => {
      const { table, seat } = await guards.seated(request);
      await requireAllowance(rates, "joins", { table, seat });
      const reservation = await rooms.reserve(table, { hash: seat.hash, ...bodyOf(request, joining) });
      if (!reservation) throw new Rejection(busyStatus, "unavailable", "The table is changing servers. One moment.");
      response.json(reservation);
    })
    .get("/api/tables/:table/addresses", async (request, response) => {
      await guards.gm(request);
      response.json(addresses());
    });
}
