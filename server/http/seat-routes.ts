import cors from "cors";
import { Router } from "express";
import * as z from "zod/mini";
import { busyStatus, type Reservation } from "../../shared/protocol/api.js";
import { bodyOf, Rejection, requireAllowance, type Seated } from "./guards.js";
import type { Joiner, Services } from "./services.js";

export const visitorShape = z.optional(z.string().check(z.maxLength(64)));
const joining = z.object({ visitor: visitorShape });

const joinPath = "/api/tables/:table/join";

/**
 * Any page may take a seat whose link it has, such as a virtual table's or a stream overlay. The link travels in a
 * header and there are no cookies, so a page without it gains nothing. Every other route is for our own pages.
 */
const anyPage = cors({ methods: "POST", allowedHeaders: "authorization,content-type", maxAge: 3600 });

export async function reserveSeat({ rooms, rates }: Services, seated: Seated, joiner: Joiner): Promise<Reservation> {
  await requireAllowance(rates, "joins", seated);
  const reservation = await rooms.reserve(seated.table, { ...joiner, hash: seated.seat.hash });
  if (!reservation) throw new Rejection(busyStatus, "unavailable", "The table is changing servers. One moment.");
  return reservation;
}

/** What a table's link opens. */
export function seatRoutes(services: Services): Router {
  const { guards, addresses } = services;
  return Router()
    .options(joinPath, anyPage)
    .post(joinPath, anyPage, async (request, response) => {
      const seated = await guards.seated(request);
      response.json(await reserveSeat(services, seated, bodyOf(request, joining)));
    })
    .get("/api/tables/:table/addresses", async (request, response) => {
      await guards.gm(request);
      response.json(addresses());
    });
}
