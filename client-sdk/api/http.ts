import { isRefusal } from "../../shared/core/refusal.js";
import { busyStatus } from "../../shared/protocol/api.js";
import { type Link, readLink } from "../../shared/protocol/links.js";
import { ManalogError } from "../error.js";
import { Patience, reasonOf } from "./patience.js";

export interface Caller {
  readonly origin: string;
  /** The host key, or a link's token. */
  readonly token: string;
}

export function originOf(url: string): string {
  const origin = /^https?:\/\/[^/?#\s]+/i.exec(url.trim())?.[0];
  if (origin) return origin;
  throw new ManalogError("invalid", "A server's address looks like http://localhost:2567.");
}

export function linkIn(text: string): Link {
  const link = readLink(text);
  if (link) return link;
  throw new ManalogError("invalid", "A table's link looks like http://localhost:2567/t/TABLE#TOKEN. Copy all of it.");
}

/** Resolves only with a success; anything else becomes a `ManalogError`. */
async function fetchFrom(
  { origin, token }: Caller,
  path: string,
  init: RequestInit,
  patience: Patience,
): Promise<Response> {
  // Percent-encoding lets a host key hold any text.
  const headers = { ...init.headers, authorization: `Bearer ${encodeURIComponent(token)}` };
  const asking = fetch(origin + path, { ...init, headers, signal: patience.signal });
  const response = await patience.wait(asking, `No server answers at ${origin}.`);
  if (response.ok) return response;
  const foreign = `${origin} answered ${response.status}, but not as a manalog server does.`;
  const body: unknown = await patience.wait(response.json(), foreign);
  if (isRefusal(body)) throw new ManalogError(body.code, body.message, response.status === busyStatus);
  throw new ManalogError("unreachable", foreign);
}

/** Makes a request whose answer is JSON. */
export async function exchange<Result>(caller: Caller, path: string, init: RequestInit): Promise<Result> {
  const patience = new Patience(caller.origin, init.method !== "GET", init.signal ?? undefined);
  try {
    const response = await fetchFrom(caller, path, init, patience);
    return await patience.wait(response.json(), `${caller.origin} gave no answer that a manalog server would.`);
  } finally {
    patience.end();
  }
}

export function call<Result>(
  caller: Caller,
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Result> {
  return exchange(caller, path, {
    method,
    signal,
    // So that it still arrives from a page that is closing.
    keepalive: method === "DELETE",
    body: JSON.stringify(body),
    headers: { "content-type": "application/json" },
  });
}

/** A file as it arrives. The stream fails if the server stops or freezes; a slow reader does no harm. */
export async function download(
  caller: Caller,
  path: string,
  signal?: AbortSignal,
): Promise<ReadableStream<Uint8Array>> {
  const patience = new Patience(caller.origin, true, signal);
  function fail(error: unknown): never {
    patience.end();
    throw signal?.aborted ? reasonOf(signal) : error;
  }
  const { body } = await fetchFrom(caller, path, {}, patience).catch(fail);
  const reader = (body as ReadableStream<Uint8Array>).getReader();
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const cutOff = "The server stopped before it had sent everything. Try again.";
      const { done, value } = await patience.wait(reader.read(), cutOff).catch(fail);
      if (!done) return stream.enqueue(value);
      patience.end();
      stream.close();
    },
    cancel: () => reader.cancel().finally(() => patience.end()),
  });
}
