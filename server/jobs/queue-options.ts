import type { RedisClientOptions } from "redis";
import { tlsOptionsOf } from "../store/redis/address.js";
import { attemptsMax } from "./jobs.js";

const prefix = "manalog";
export const queueName = "jobs";
/** BullMQ would ask INFO for the version again and again, and a managed Redis may block that. */
export const queueOptions = { prefix, skipVersionCheck: true };
/** The work is on threads, so a live worker always renews in time, and a dead one's job can move on soon. */
const lockMs = 5000;

export function clientOptions(url: string): { url: string; RESP: 2; socket: RedisClientOptions["socket"] } {
  const tls = tlsOptionsOf(url);
  return { url, RESP: 2, socket: tls && { tls: true, ...tls } };
}

/** Set by whichever server was asked to cancel, and watched by whichever worker has the job. */
export function cancelKey(id: string | undefined): string {
  return `${prefix}:cancelled:${id}`;
}

export const workerOptions = {
  ...queueOptions,
  lockDuration: lockMs,
  stalledInterval: lockMs / 2,
  maxStalledCount: attemptsMax - 1,
};

export const retrying = { attempts: attemptsMax, backoff: { type: "exponential", delay: 500 } } as const;
