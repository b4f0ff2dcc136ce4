import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { allowCompiling } from "../../../shared/core/compiling.js";
import { limitedRates, noRates } from "../../access/rates.js";
import { newToken } from "../../access/tokens.js";
import { hostAndPort, localOrigin, sharedOrigins } from "../../http/addresses.js";
import { createApp } from "../../http/app.js";
import { guardsFor } from "../../http/guards.js";
import { jobRoutes } from "../../http/job-routes.js";
import { createMetrics } from "../../http/metrics.js";
import { transferRoutes } from "../../http/transfer-routes.js";
import { openJobs } from "../../jobs/open.js";
import { aloneCluster, redisCluster } from "../../rooms/cluster.js";
import { Rooms } from "../../rooms/rooms.js";
import type { StoreLocation } from "../../store/location.js";
import { openStore } from "../../store/open.js";
import { realClock } from "../../tables/services.js";
import { tuneCollector } from "./collector.js";
import { createLog } from "./log.js";

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly location: StoreLocation;
  /** In place of the key that is made on the first start. */
  readonly key: string | undefined;
  readonly limitRates: boolean;
  /** The address that players use, if a proxy stands in front. */
  readonly publicUrl: string | undefined;
  /** The name or address by which other servers on the same Redis reach this one. */
  readonly advertise: string | undefined;
  readonly logLevel: string;
}

export interface Service {
  readonly origin: string;
  readonly addresses: readonly string[];
  readonly hostKey: string;
  close(): Promise<void>;
}

/** A store that cannot be reached must not keep a stopping server alive. */
const drainMsMax = 5000;

async function listen(port: number, host: string): Promise<Server> {
  const http = createServer({
    // Longer than a proxy keeps an idle connection, or it would reuse one that is just closing.
    keepAliveTimeout: 75_000,
    // A backup is read as it is restored, and Node would cut its upload off after five minutes.
    requestTimeout: 6 * 60 * 60 * 1000,
  }).listen(port, host);
  await once(http, "listening").catch((error: NodeJS.ErrnoException) => {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken. Stop what is using it, or choose another with --port.`,
      EACCES: `You may not listen on port ${port}. Choose one above 1023 with --port.`,
    };
    throw new Error(causes[error.code ?? ""] ?? `Cannot listen on "${host}" (${error.code}). Try --host 0.0.0.0.`);
  });
  return http;
}

/** Puts the store, the rooms and the routes together. */
export async function startService(settings: Settings): Promise<Service> {
  const { location, publicUrl } = settings;
  const log = createLog(settings.logLevel);
  // Colyseus leaves some Redis writes unwatched; one that is refused must not end every table.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a background task failed"));

  tuneCollector();
  allowCompiling();
  const store = await openStore(location, (problem) => log.error({}, problem));
  try {
    const hostKey = settings.key ?? (await store.hostKey(newToken()));
    const cluster = "redis" in location ? await redisCluster(location.redis, log) : aloneCluster();
    const jobs = await openJobs(location, log);
    const http = await listen(settings.port, settings.host);
    // Until the routes are in place, a request would wait for ever.
    const early = (request: { destroy(): void }): void => request.destroy();
    http.on("request", early);
    const bound = http.address() as AddressInfo;
    const addresses = (): readonly string[] => (publicUrl ? [publicUrl] : sharedOrigins(bound));
    const ownAddress = settings.advertise
      ? hostAndPort(settings.advertise, bound.port)
      : (sharedOrigins(bound)[0]?.replace("http://", "") ?? hostAndPort(bound.address, bound.port));

    const rates = settings.limitRates ? limitedRates() : noRates;
    const { registry, countCommand } = createMetrics(() => rooms.counts);
    const rooms = await Rooms.start({ store, clock: realClock, log, rates, countCommand }, cluster, http, ownAddress);
    const guards = guardsFor(store, hostKey);
    const services = { store, guards, rates, log, metrics: registry, rooms, addresses };
    const longWork = [jobRoutes(services, jobs), transferRoutes(services)];
    http
      .off("request", early)
      .on("request", createApp(services, fileURLToPath(new URL("./web/", import.meta.url)), ...longWork));

    const drain = async (): Promise<void> => {
      http.close();
      await Promise.all([rooms.close(), jobs.close()]);
      await store.close();
    };
    const close = (): Promise<void> => Promise.race([drain(), sleep(drainMsMax)]);
    return { origin: localOrigin(bound), addresses: addresses(), hostKey, close };
  } catch (error) {
    await store.close();
    throw error;
  }
}
