import { isRefusal } from "../../shared/core/refusal.js";
import { busyStatus } from "../../shared/protocol/api.js";
import { type Link, readLink } from "../../shared/protocol/links.js";
import { ManalogError } from "../error.js";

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
export async function fetchFrom({ origin, token }: Caller, path: string, init: RequestInit = {}): Promise<Response> {
  // Percent-encoding lets a host key hold any text.
  const headers = { ...init.headers, authorization: `Bearer ${encodeURIComponent(token)}` };
  const response = await fetch(origin + path, { ...init, headers }).catch(() => {
    throw new ManalogError("unreachable", `No server answers at ${origin}.`);
  });
  if (response.ok) return response;
  const body: unknown = await response.json().catch(() => undefined);
  if (isRefusal(body)) throw new ManalogError(body.code, body.message, response.status === busyStatus);
  throw new ManalogError("unreachable", `${origin} answered ${response.status}, but not as a manalog server does.`);
}

export async function call<Result>(
  caller: Caller,
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Result> {
  const init = { method, signal, body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetchFrom(caller, path, init);
  return response.json().catch(() => {
    throw new ManalogError("unreachable", `${caller.origin} gave no answer that a manalog server would.`);
  });
}
