import type { Revision } from "../../../shared/history/log.js";
import type { Append, Row } from "../store.js";
import { type Databases, fileRow } from "./databases.js";
import type { Writer } from "./writer.js";

/** Enough rows for a busy table's to share pages, and few enough to file without a noticeable pause. */
const fileAtRows = 512;

type Heading = [table: string, seq: number, chars: number, seat?: string, id?: string, revision?: Revision];
type TableRow = Row & { readonly table: string };

/** A line of headings, then the rows' lines end to end, which spares escaping them. */
function encode(rows: readonly TableRow[]): string {
  const headings = rows.map(
    ({ table, seq, line, retry, revision }): Heading => [table, seq, line.length, retry?.seat, retry?.id, revision],
  );
  return `${JSON.stringify(headings)}\n${rows.map(({ line }) => line).join("")}`;
}

function decode(text: string): TableRow[] {
  let end = text.indexOf("\n") + 1;
  const headings: Heading[] = JSON.parse(text.slice(0, end));
  return headings.map(([table, seq, chars, seat, id, revision]) => {
    end += chars;
    const retry = typeof seat === "string" && typeof id === "string" ? { seat, id } : undefined;
    return { table, seq, line: text.slice(end - chars, end), retry, revision: revision ?? undefined };
  });
}

/** The rows that are in the journal, oldest first. */
export function readJournal(db: Databases): TableRow[] {
  return [...db.journal.getRange()].flatMap(({ value }) => decode(value));
}

/**
 * Where appends land. Putting twenty tables' rows each in its place rewrites some eighty pages; one value that
 * holds them all rewrites a handful. So a commit stores one value, and rows are filed a few hundred at a time.
 */
export class Journal {
  readonly #db: Databases;
  readonly #writer: Writer;
  readonly #rows = new Map<string, Row[]>();
  #rowCount = 0;
  #commits: number;

  constructor(db: Databases, writer: Writer) {
    this.#db = db;
    this.#writer = writer;
    this.#commits = db.journal.getCount();
    this.#remember(readJournal(db));
  }

  get due(): boolean {
    return this.#rowCount >= fileAtRows;
  }

  /** A table's rows that are stored but not yet filed. */
  rows(table: string): readonly Row[] {
    return this.#rows.get(table) ?? [];
  }

  async write(appends: readonly Append[]): Promise<void> {
    await this.#writer.commit(() => this.#db.journal.put(this.#commits, encode(appends)));
    this.#commits++;
    this.#remember(appends);
  }

  async file(): Promise<void> {
    if (this.#commits === 0) return;
    await this.#writer.commit(() => {
      for (const [table, rows] of this.#rows) for (const row of rows) fileRow(this.#db, table, row);
      this.#db.journal.clearAsync();
    });
    this.#rows.clear();
    this.#rowCount = 0;
    this.#commits = 0;
  }

  #remember(rows: readonly TableRow[]): void {
    for (const row of rows) {
      const earlier = this.#rows.get(row.table);
      if (earlier) earlier.push(row);
      else this.#rows.set(row.table, [row]);
    }
    this.#rowCount += rows.length;
  }
}
