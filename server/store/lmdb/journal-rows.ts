import { crc32 } from "node:zlib";
import type { Revision } from "../../../shared/history/log/source.js";
import type { Row } from "../store.js";

// A row is a line end, a checksum of the rest, and a JSON head. An entry is JSON already, so it follows a tab as it
// is, and its length stands in the head. Any other text is escaped there. Version 0.1.0 wrote no checksum.

export interface TableRow extends Row {
  readonly table: string;
}

type Head = [
  table: string,
  seq: number,
  line: string | number,
  retry: [string, string] | null,
  revision: Revision | null,
];

const checksumChars = 8;

function checksumOf(text: string): string {
  return crc32(text).toString(16).padStart(checksumChars, "0");
}

/** Each row starts a new line, so that one cut short by a crash cannot spoil the next. */
export function encodeRow({ table, seq, line, retry, revision }: TableRow): string {
  const bare = line.endsWith("}") && !line.includes("\n") && !line.includes("\0");
  const head: Head = [table, seq, bare ? line.length : line, retry ? [retry.seat, retry.id] : null, revision ?? null];
  const text = `${JSON.stringify(head)}${bare ? `\t${line}` : ""}`;
  return `\n${checksumOf(text)}${text}`;
}

/** A row less its checksum, if that holds. */
function checked(row: string): string | undefined {
  if (row.startsWith("[")) return row;
  const text = row.slice(checksumChars);
  return row.startsWith(checksumOf(text)) ? text : undefined;
}

function decodeRow(row: string): TableRow | undefined {
  const text = checked(row);
  if (!text) return undefined;
  const head = text.split("\t", 1)[0] as string;
  try {
    const [table, seq, held, retry, revision]: Head = JSON.parse(head);
    const line = typeof held === "string" ? held : text.slice(head.length + 1);
    if (typeof held === "number" && (line.length !== held || !line.endsWith("}"))) return undefined;
    return {
      table,
      seq,
      line,
      retry: retry ? { seat: retry[0], id: retry[1] } : undefined,
      revision: revision ?? undefined,
    };
  } catch {
    return undefined;
  }
}

/** The rows that are whole, oldest first, and whether a journal's text is anything but those. */
export function decodeRows(text: string): { readonly rows: TableRow[]; readonly damaged: boolean } {
  const pieces = text.split("\n").filter(Boolean);
  const rows = pieces.flatMap((piece) => decodeRow(piece.split("\0", 1)[0] as string) ?? []);
  return { rows, damaged: rows.length < pieces.length || text.includes("\0") };
}
