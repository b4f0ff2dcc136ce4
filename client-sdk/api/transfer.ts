import type { IssuedTable } from "../../shared/protocol/api.js";
import type { BackupEnd, DamagedTable, ExportPlan, Restoration, Salvage } from "../../shared/protocol/jobs.js";
import { ManalogError } from "../error.js";
import { asHost, type HostOptions, type NewTable, pathOf, withLinks } from "./host.js";
import { type Caller, call, download, exchange, linkIn } from "./http.js";
import { type JobOptions, runJob } from "./jobs.js";

/** A file's contents. Only Node can send a stream to any server; a browser sends a `File` or other `Blob`. */
export type Upload = string | Blob | ReadableStream<Uint8Array>;

export interface Export extends ExportPlan {
  /** JSON lines. `new Response(body).blob()` makes a file of it. */
  readonly body: ReadableStream<Uint8Array>;
}

export interface CopiedTable extends NewTable {
  /** There only if the log was damaged, and the table ends early. */
  readonly salvaged?: Salvage;
}

interface UploadOptions extends HostOptions {
  /** Keeps a damaged table up to its last good entry, where it would be refused. */
  readonly salvage?: boolean;
}

export interface BackupOptions extends HostOptions {
  /** Hears of damaged tables just before the stream ends. Without it, they make the stream fail there. */
  readonly onDamage?: (tables: readonly DamagedTable[]) => void;
}

const lineEnd = "\n".charCodeAt(0);

function copied({ origin }: Caller, issued: IssuedTable & Pick<CopiedTable, "salvaged">): CopiedTable {
  const { salvaged } = issued;
  return { ...withLinks(origin, issued), ...(salvaged && { salvaged }) };
}

function queryOf({ name, salvage }: UploadOptions & { readonly name?: string }): URLSearchParams {
  return new URLSearchParams({ ...(name !== undefined && { name }), ...(salvage && { salvage: "true" }) });
}

async function upload<Result>(caller: Caller, path: string, body: Upload): Promise<Result> {
  const headers = { "content-type": "application/jsonl" };
  // Fetch keeps a copy of the whole body if it might have to follow a redirect.
  const init = { method: "POST", headers, body, duplex: "half", redirect: "error", window: null } as const;
  return exchange(caller, path, init);
}

/** A table's whole log as one file. It takes the GM's link. */
export async function exportTable(gmLink: string, options: JobOptions = {}): Promise<Export> {
  const link = linkIn(gmLink);
  const plan = await runJob(gmLink, { kind: "export" }, options);
  return { ...plan, body: await download(link, `/api/tables/${link.table}/export?seq=${plan.seq}`, options.signal) };
}

/** The same file as `exportTable` gives, for the host, who needs no link. Its log is not verified first. */
export async function downloadTable(
  url: string,
  table: string,
  options: HostOptions,
): Promise<ReadableStream<Uint8Array>> {
  return download(asHost(url, options), `${pathOf(table)}/log`);
}

/** Makes a table, with new links, from an export. If any of the file fails `manalog verify`, nothing is made. */
export async function importTable(
  url: string,
  file: Upload,
  options: UploadOptions & { readonly name?: string },
): Promise<CopiedTable> {
  const host = asHost(url, options);
  return copied(host, await upload(host, `/api/import?${queryOf(options)}`, file));
}

/** Copies a table up to its last good entry, with new links. The original is left as it is. */
export async function salvageTable(url: string, table: string, options: HostOptions): Promise<CopiedTable> {
  const host = asHost(url, options);
  return copied(host, await call(host, "POST", `${pathOf(table)}/salvage`));
}

/** One line for each damaged table. */
export function damageText(tables: readonly DamagedTable[]): string {
  return tables.map(({ id, name, problem }) => `Table ${id} (${name}) is damaged. ${problem}`).join("\n");
}

function refuseDamage(tables: readonly DamagedTable[]): never {
  throw new ManalogError("unavailable", damageText(tables));
}

/** Every table with its seats and dice secret. Keep it as you keep the host key. */
export async function backUp(url: string, options: BackupOptions): Promise<ReadableStream<Uint8Array>> {
  const { onDamage = refuseDamage } = options;
  /** The pieces of the newest line. */
  let pieces: Uint8Array[] = [];
  const checking = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      // A line end starts another line only once something follows it.
      const start = chunk.subarray(0, -1).lastIndexOf(lineEnd) + 1;
      if (start > 0 || pieces.at(-1)?.at(-1) === lineEnd) pieces = [];
      pieces.push(chunk.slice(start));
      stream.enqueue(chunk);
    },
    async flush(): Promise<void> {
      const lastLine = await new Blob(pieces as BlobPart[]).text();
      if (!/^\{"format":"manalog-backup-end".*\n$/s.test(lastLine))
        throw new ManalogError("unreachable", "The backup was cut off. Try again.");
      const { damaged }: BackupEnd = JSON.parse(lastLine);
      if (damaged) onDamage(damaged);
    },
  });
  return (await download(asHost(url, options), "/api/backup")).pipeThrough(checking);
}

/** Brings back the tables of a backup that the server lacks, under their old ids and links. */
export async function restoreBackup(url: string, file: Upload, options: UploadOptions): Promise<Restoration> {
  return upload(asHost(url, options), `/api/restore?${queryOf(options)}`, file);
}
