import cors from "cors";
import express, { Router } from "express";
import * as z from "zod/mini";
import { readLink } from "../../shared/protocol/links.js";
import { bodyOf } from "./guards.js";
import { answeringFailures, Rejection } from "./rejection.js";
import { reserveSeat, visitorShape } from "./seat-routes.js";
import type { Services } from "./services.js";

const noLink = 'Join with a table\'s link, whole: joinOrCreate("table", { link }).';
/** A language without `undefined` sends `null` for a field that it leaves out. */
const joining = z.object({ link: z.string(noLink), visitor: z.nullable(visitorShape) });

/** Colyseus's SDK always asks for credentials. There are no cookies, so a page without a link gains nothing by that. */
const anyPage = cors({ origin: true, credentials: true, methods: "POST", maxAge: 3600 });

/** Where a stock Colyseus client joins. It can take a seat by its link, and can neither make nor list rooms. */
export function matchmakeRoutes(services: Services, bodyBytesMax: number): Router {
  const routes = Router()
    .use(anyPage, express.json({ limit: bodyBytesMax }))
    .post(["/joinOrCreate/table", "/join/table"], async (request, response) => {
      const { link, visitor } = bodyOf(request, joining);
      const read = readLink(link);
      if (!read) throw new Rejection(400, "invalid", noLink);
      const seated = await services.guards.linked(read);
      const { processId, roomId, sessionId } = await reserveSeat(services, seated, {
        visitor: visitor ?? undefined,
        stock: true,
      });
      response.json({ name: "table", processId, roomId, sessionId });
    })
    .use(() => {
      throw new Rejection(404, "invalid", noLink);
    })
    // Colyseus's SDKs read a failure from these two fields.
    .use(answeringFailures(services.log, ({ status, message }) => ({ code: status, error: message })));
  return Router().use("/matchmake", routes);
}
