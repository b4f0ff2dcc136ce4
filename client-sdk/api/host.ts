import type { IssuedTable, TableSummary } from "../../shared/protocol/api.js";
import { writeLink } from "../../shared/protocol/links.js";
import { type Caller, call, originOf } from "./http.js";

export interface HostOptions {
  /** The host key, which `manalog serve` prints after the `#` of the host's link. */
  readonly key: string;
}

export interface NewTable {
  readonly id: string;
  readonly links: { readonly gm: string; readonly spectator: string };
}

export function withLinks(origin: string, { id, tokens }: IssuedTable): NewTable {
  const link = (token: string): string => writeLink({ origin, table: id, token });
  return { id, links: { gm: link(tokens.gm), spectator: link(tokens.spectator) } };
}

export function asHost(url: string, { key }: HostOptions): Caller {
  return { origin: originOf(url), token: key ?? "" };
}

export function pathOf(table: string): string {
  return `/api/tables/${encodeURIComponent(table)}`;
}

export async function createTable(url: string, options: HostOptions & { readonly name?: string }): Promise<NewTable> {
  const host = asHost(url, options);
  return withLinks(host.origin, await call(host, "POST", "/api/tables", { name: options.name }));
}

/** Oldest first, archived ones included. */
export async function listTables(url: string, options: HostOptions): Promise<readonly TableSummary[]> {
  return call(asHost(url, options), "GET", "/api/tables");
}

export async function renameTable(
  url: string,
  table: string,
  options: HostOptions & { readonly name: string },
): Promise<TableSummary> {
  return call(asHost(url, options), "PATCH", pathOf(table), { name: options.name });
}

/** An archived table can be read but takes no commands. `archived: false` brings it back. */
export async function archiveTable(
  url: string,
  table: string,
  options: HostOptions & { readonly archived?: boolean },
): Promise<TableSummary> {
  return call(asHost(url, options), "PATCH", pathOf(table), { archived: options.archived ?? true });
}

/** Removes a table and its log for good. */
export async function deleteTable(url: string, table: string, options: HostOptions): Promise<void> {
  await call(asHost(url, options), "DELETE", pathOf(table));
}

/** Gives a table's GM a new link. The old one stops working. */
export async function recoverGmLink(url: string, table: string, options: HostOptions): Promise<string> {
  const host = asHost(url, options);
  const { token } = await call<{ token: string }>(host, "POST", `${pathOf(table)}/gm-link`);
  return writeLink({ origin: host.origin, table, token });
}

/** The origins at which other devices can reach the server; none while it listens on loopback alone. */
export async function serverAddresses(url: string, options: HostOptions): Promise<readonly string[]> {
  return call(asHost(url, options), "GET", "/api/addresses");
}
