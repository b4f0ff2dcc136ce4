import type { IssuedTable } from "../../shared/protocol/api.js";
import type { ExportPlan, Restoration } from "../../shared/protocol/jobs.js";
import { asHost, type HostOptions, type NewTable, withLinks } from "./host.js";
import { type Caller, fetchFrom, linkIn } from "./http.js";
import { type JobOptions, runJob } from "./jobs.js";

/** A file's contents. Only Node can send a stream to any server; a browser sends a `File` or other `Blob`. */
export type Upload = string | Blob | ReadableStream<Uint8Array>;

export interface Export extends ExportPlan {
  /** JSON lines. `new Response(body).blob()` makes a file of it. */
  readonly body: ReadableStream<Uint8Array>;
}

async function download(caller: Caller, path: string, signal?: AbortSignal): Promise<ReadableStream<Uint8Array>> {
  return (await fetchFrom(caller, path, { signal })).body as ReadableStream<Uint8Array>;
}

async function upload<Result>(caller: Caller, path: string, body: Upload): Promise<Result> {
  const headers = { "content-type": "application/jsonl" };
  // Fetch keeps a copy of the whole body if it might have to follow a redirect.
  const init = { method: "POST", headers, body, duplex: "half", redirect: "error", window: null } as const;
  return (await fetchFrom(caller, path, init)).json();
}

/** A table's whole log as one file. It takes the GM's link. */
export async function exportTable(gmLink: string, options: JobOptions = {}): Promise<Export> {
  const link = linkIn(gmLink);
  const plan = await runJob(gmLink, { kind: "export" }, options);
  return { ...plan, body: await download(link, `/api/tables/${link.table}/export?seq=${plan.seq}`, options.signal) };
}

/** Makes a table, with new links, from an export. If any of the file fails `manalog verify`, nothing is made. */
export async function importTable(
  url: string,
  file: Upload,
  options: HostOptions & { readonly name?: string },
): Promise<NewTable> {
  const host = asHost(url, options);
  const query = options.name === undefined ? "" : `?${new URLSearchParams({ name: options.name })}`;
  return withLinks(host.origin, await upload<IssuedTable>(host, `/api/import${query}`, file));
}

/** Every table with its seats and dice secret. Keep it as you keep the host key. */
export async function backUp(url: string, options: HostOptions): Promise<ReadableStream<Uint8Array>> {
  return download(asHost(url, options), "/api/backup");
}

/** Brings back the tables of a backup that the server lacks, under their old ids and links. */
export async function restoreBackup(url: string, file: Upload, options: HostOptions): Promise<Restoration> {
  return upload(asHost(url, options), "/api/restore", file);
}
