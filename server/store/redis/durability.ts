import { ErrorReply } from "redis";
import { StoreError } from "../store.js";
import type { Connection } from "./connection.js";

/** The settings under which Redis keeps every write that it has acknowledged. */
const required = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

type Setting = keyof typeof required;

/** Refuses a Redis that is set up to lose writes. `trusted` covers the settings it hides, never one it shows. */
export async function requireDurable(redis: Connection, trusted: boolean): Promise<void> {
  const info = (await unlessBlocked(redis.send<string>("INFO"))) ?? "";
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  if (field("cluster_enabled") === "1") {
    throw new StoreError(`Redis at ${redis.address} is a cluster. manalog needs a single primary.`);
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
    throw new StoreError(
      `Redis at ${redis.address} could lose commands that it has acknowledged. In its configuration, set ${wrong.join(", ")}.`,
    );
  }
  if (hidden.length > 0 && !trusted) {
    throw new StoreError(
      `Redis at ${redis.address} will not show its settings. Make sure that it has ${hidden.join(", ")}, then add --trust-redis.`,
    );
  }
}

async function unlessBlocked<Reply>(reply: Promise<Reply>): Promise<Reply | undefined> {
  try {
    return await reply;
  } catch (error) {
    if ((error as Error).cause instanceof ErrorReply) return undefined;
    throw error;
  }
}
