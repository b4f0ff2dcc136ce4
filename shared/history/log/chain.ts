/** Supplied by the host, since `shared/` may not reach for a platform's own. */
export interface Digest {
  /** In hex. */
  sha256(text: string): string;
  /** HMAC-SHA-256, in hex. */
  hmac(key: string, text: string): string;
}

export class DamagedLog extends Error {
  constructor(
    readonly seq: number,
    problem: string,
  ) {
    super(`${seq === 0 ? "The log's header" : `Entry ${seq}`} ${problem}.`);
    this.name = "DamagedLog";
  }
}

const opening = ',"hash":"';
const sealLength = opening.length + 64 + '"}'.length;

/**
 * The hash goes last, so that it covers the line's exact bytes and checking needs no second serialisation.
 * `more` is further fields, already written as JSON, each after its comma.
 */
export function seal(record: object, previous: string, digest: Digest, more = ""): { line: string; hash: string } {
  const body = JSON.stringify(record).slice(0, -1) + more;
  const hash = digest.sha256(previous + body);
  return { line: `${body}${opening}${hash}"}`, hash };
}

/** The hash that a line claims. */
export function hashOf(line: string): string {
  return line.slice(-66, -2);
}

/** Checks a line against the hash before it (the empty string for the header) and reads it. */
export function unseal<Record extends { readonly seq: number }>(
  line: string,
  seq: number,
  previous: string,
  digest: Digest,
): Record {
  const intact =
    line.startsWith(opening, line.length - sealLength) &&
    line.endsWith('"}') &&
    digest.sha256(previous + line.slice(0, -sealLength)) === hashOf(line);
  if (!intact) throw new DamagedLog(seq, "does not match its hash: it was changed or damaged");
  const record = JSON.parse(line) as Record;
  if (record.seq !== seq) throw new DamagedLog(seq, `is missing: entry ${record.seq} stands in its place`);
  return record;
}
