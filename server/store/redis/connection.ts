import { createClient, ErrorReply } from "redis";
import { StoreError } from "../store.js";
import { addressOf, tlsOptionsOf } from "./address.js";
import { keysOf } from "./keys.js";
import { type ScriptName, scripts } from "./scripts.js";

/** The client has no deadline for a reply, and a paused Redis gives none. */
export const replyTimeoutMs = 2500;
/** One entry may be hundreds of megabytes long. */
const entriesTimeoutMs = 30_000;
const sentCharsPerMs = 10_000;
const reconnectEveryMs = 200;

export interface Connection {
  /** Where Redis is, without the password. */
  readonly address: string;
  send<Reply>(...words: string[]): Promise<Reply>;
  /** Sends a command whose reply holds entries, which may take long to arrive. */
  fetchEntries<Reply>(...words: string[]): Promise<Reply>;
  run<Reply>(script: ScriptName, keys: string[], args: string[]): Promise<Reply>;
  /** Runs one of the scripts that are about a single table. */
  runOn<Reply>(script: ScriptName, table: string, args?: string[]): Promise<Reply>;
  /** Calls back whenever a lost connection has been made again. */
  onReconnect(run: () => void): void;
  close(): void;
}

/** Connects or fails at once. A connection lost later is made again for as long as it takes. */
export async function connect(url: string): Promise<Connection> {
  const address = addressOf(url);
  let connected = false;
  const client = createClient({
    url,
    scripts,
    RESP: 2,
    // A command that waited for a new connection could land long after its sender gave up.
    disableOfflineQueue: true,
    commandOptions: { timeout: undefined },
    socket: { ...tlsOptionsOf(url), reconnectStrategy: () => connected && reconnectEveryMs },
  });
  // Each command reports its own failure, but an error without a listener would end the process.
  client.on("error", () => {});

  function inTime<Reply>(reply: Promise<unknown>, timeoutMs = replyTimeoutMs): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const fail = (cause: Error): void => reject(explain(address, cause));
      const timer = setTimeout(() => fail(new Error(`no answer in ${timeoutMs} ms`)), timeoutMs);
      reply.then((value) => resolve(value as Reply), fail).finally(() => clearTimeout(timer));
    });
  }

  function close(): void {
    if (client.isOpen) client.destroy();
  }

  await inTime(client.connect()).catch((error) => {
    close();
    throw error;
  });
  connected = true;

  const runners = client as unknown as Record<ScriptName, (keys: string[], args: string[]) => Promise<unknown>>;
  function run<Reply>(script: ScriptName, keys: string[], args: string[]): Promise<Reply> {
    const chars = args.reduce((sum, { length }) => sum + length, 0);
    return inTime(runners[script](keys, args), replyTimeoutMs + Math.floor(chars / sentCharsPerMs));
  }
  return {
    address,
    send: (...words) => inTime(client.sendCommand(words)),
    fetchEntries: (...words) => inTime(client.sendCommand(words), entriesTimeoutMs),
    run,
    runOn: (script, table, args = []) => run(script, keysOf(table), [table, ...args]),
    onReconnect: (listener) => void client.on("ready", listener),
    close,
  };
}

function explain(address: string, cause: Error & { code?: string }): StoreError {
  const reason = cause.message || cause.code;
  if (!(cause instanceof ErrorReply)) {
    return new StoreError(`Redis is unreachable at ${address} (${reason}). Check that it is running there.`, { cause });
  }
  if (cause.message.startsWith("OOM")) {
    return new StoreError(`Redis at ${address} is full. Raise its maxmemory, or delete a table.`, { cause });
  }
  return new StoreError(`Redis at ${address} refused: ${reason}`, { cause });
}
