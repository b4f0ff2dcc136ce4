import { ErrorReply } from "redis";
import { StoreError, type Warn } from "../store.js";
import type { Connection } from "./connection.js";

/** The settings under which Redis keeps every write that it has acknowledged. */
const required = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

type Setting = keyof typeof required;

const checkEveryMs = 5000;

/** Why a Redis may lose writes, if it may. `trusted` covers the settings it hides, never one it shows. */
async function flawOf(redis: Connection, trusted: boolean): Promise<string | undefined> {
  const info = (await unlessBlocked(redis.send<string>("INFO"))) ?? "";
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  if (field("cluster_enabled") === "1") {
    return `Redis at ${redis.address} is a cluster. manalog needs a single primary.`;
  }
  // A managed Redis may block CONFIG, but INFO still tells two of the four.
  const told: Partial<Record<Setting, string>> = {
    appendonly: ["no", "yes"][Number(field("aof_enabled"))],
    "maxmemory-policy": field("maxmemory_policy"),
  };

  const wrong: string[] = [];
  const hidden: string[] = [];
  for (const [name, value] of Object.entries(required)) {
    const actual = (await unlessBlocked(redis.send<string[]>("CONFIG", "GET", name)))?.[1] ?? told[name as Setting];
    if (actual === undefined) hidden.push(`"${name} ${value}"`);
    else if (actual !== value) wrong.push(`"${name} ${value}" (it is ${actual})`);
  }
  if (wrong.length > 0) {
    return `Redis at ${redis.address} could lose commands that it has acknowledged. In its configuration, set ${wrong.join(", ")}.`;
  }
  if (hidden.length > 0 && !trusted) {
    return `Redis at ${redis.address} will not show its settings. Make sure that it has ${hidden.join(", ")}, then add --trust-redis.`;
  }
  return undefined;
}

async function unlessBlocked<Reply>(reply: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await reply;
  } catch (error) {
    const { cause } = error as Error;
    if (cause instanceof ErrorReply && !/^(BUSY|LOADING)/.test(cause.message)) return undefined;
    throw error;
  }
}

export interface Durability {
  /** Await it before a write that must last. It rejects while Redis is set up to lose writes. */
  require(): Promise<void>;
  stop(): void;
}

/** Refuses a Redis that may lose writes, and keeps checking: settings change while it runs, and when it restarts. */
export async function watchDurability(redis: Connection, trusted: boolean, warn: Warn): Promise<Durability> {
  let flaw = await flawOf(redis, trusted);
  if (flaw) throw new StoreError(flaw);
  let reconnected = false;

  async function check(): Promise<void> {
    const found = await flawOf(redis, trusted);
    if (found && found !== flaw) warn(`${found} Until then, nothing is written.`);
    flaw = found;
    reconnected = false;
  }

  redis.onReconnect(() => {
    reconnected = true;
  });
  // A Redis that cannot be asked takes no writes either.
  const timer = setInterval(() => check().catch(() => {}), checkEveryMs).unref();
  return {
    async require() {
      if (flaw || reconnected) await check();
      if (flaw) throw new StoreError(flaw);
    },
    stop: () => clearInterval(timer),
  };
}
