import express, { type ErrorRequestHandler, type Express, type Router } from "express";
import expressStaticGzip from "express-static-gzip";
import helmet from "helmet";
import { DamagedLog } from "../../shared/history/log/chain.js";
import { busyStatus } from "../../shared/protocol/api.js";
import { messageBytesMax } from "../../shared/protocol/wire.js";
import type { Log } from "../tables/services.js";
import { Rejection } from "./guards.js";
import { hostRoutes } from "./host-routes.js";
import { matchmakeRoutes } from "./matchmake.js";
import { seatRoutes } from "./seat-routes.js";
import type { Services } from "./services.js";

const bodyBytesMax = 64 * 1024;

/** Helmet's defaults assume HTTPS, and a table on a home network has none. A proxy that adds it adds HSTS too. */
const securityHeaders = helmet({
  strictTransportSecurity: false,
  // Browsers ignore these two over plain HTTP, and complain of them.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", "data:", "blob:"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  xFrameOptions: { action: "deny" },
});

/** The built web client. Its assets have their hash in their name; all else must be asked for again. */
function pages(folder: string): Router {
  const files = expressStaticGzip(folder, {
    enableBrotli: true,
    orderPreference: ["br"],
    serveStatic: {
      cacheControl: false,
      setHeaders(response) {
        const hashed = response.req.url?.startsWith("/assets/");
        response.setHeader("cache-control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
      },
    },
  });
  return express
    .Router()
    .get(["/", "/host", "/t/:table"], (request, _response, next) => {
      request.url = "/index.html";
      next();
    })
    .use(files);
}

function rejectionFor(error: Error & { status?: number; limit?: number }, path: string, log: Log): Rejection {
  if (error instanceof Rejection) return error;
  if (error.status === 413) return new Rejection(413, "limit", `A request may have ${error.limit} bytes at most.`);
  if (error.status && error.status < 500) return new Rejection(error.status, "invalid", "The request is malformed.");
  log.error({ path, err: error }, "a request failed");
  if (error instanceof DamagedLog) return new Rejection(500, "unavailable", error.message);
  return new Rejection(busyStatus, "unavailable", "The server cannot do that just now. Its log says why.");
}

export function createApp(services: Services, webFolder: string, ...more: readonly Router[]): Express {
  const refusals: ErrorRequestHandler = (error, request, response, _next) => {
    const { status, refusal } = rejectionFor(error, request.path, services.log);
    // Half a download must not pass for a whole one.
    if (response.headersSent) response.destroy();
    else response.status(status).json(refusal);
  };
  return (
    express()
      .set("etag", false)
      .use(securityHeaders)
      .use((_request, response, next) => {
        response.setHeader("cache-control", "no-store");
        next();
      })
      .get("/healthz", async (_request, response) => {
        const { rooms, store } = services;
        const health = rooms.closing ? { ok: false, problem: "The server is stopping." } : await store.health();
        response.status(health.ok ? 200 : busyStatus).json(health);
      })
      // A job may carry rule packs.
      .use("/api/tables/:table/jobs", express.json({ limit: messageBytesMax }))
      .use("/api", express.json({ limit: bodyBytesMax }))
      .use(matchmakeRoutes(services, bodyBytesMax))
      .use(hostRoutes(services), seatRoutes(services), ...more, pages(webFolder))
      .use(() => {
        throw new Rejection(404, "invalid", "There is nothing at this address.");
      })
      .use(refusals)
  );
}
