import { constants } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A file that is not what it should be. The message is for whoever supplied it. */
export class BadFile extends Error {}

/** The longest string that Node can hold, and so the longest line that any server can have written. */
const lineCharsMax = constants.MAX_STRING_LENGTH;

interface LineOptions {
  /** A byte that is not text throws. */
  readonly fatal?: boolean;
  readonly charsMax?: number;
  /** A line that is too long loses its start, where it would throw, so that the lines after it can be read. */
  readonly clip?: boolean;
}

/** Text from bytes as they arrive: UTF-8, or the UTF-16 that PowerShell's `>` writes. */
async function* textOf(chunks: AsyncIterable<Uint8Array>, fatal: boolean): AsyncGenerator<string> {
  let start = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < 3) continue;
    decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8", { fatal });
    yield decoder.decode(start, { stream: true });
  }
  yield decoder?.decode() ?? start.toString();
}

/** The whole lines of each piece as it arrives, blank ones too. */
export async function* linesByPiece(
  chunks: AsyncIterable<Uint8Array>,
  { fatal = false, charsMax = lineCharsMax, clip = false }: LineOptions,
): AsyncGenerator<readonly string[]> {
  let unfinished = "";
  let held = "";
  for await (const text of textOf(chunks, fatal)) {
    // A carriage return at a piece's end may be half of a Windows line end, so it waits for the next piece.
    const piece: string = held + text;
    held = piece.endsWith("\r") ? "\r" : "";
    const lines = piece.slice(0, piece.length - held.length).split(/\r\n?|\n/);
    if (unfinished.length + (lines[0] as string).length <= charsMax) lines[0] = unfinished + lines[0];
    else if (!clip) throw new BadFile(`A line may have ${charsMax} characters at most.`);
    unfinished = lines.pop() as string;
    yield lines;
  }
  yield [unfinished];
}

/** The lines that are not blank, without the space around them. A bad byte is left to fail its line's hash. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, options: LineOptions = {}): AsyncGenerator<string> {
  for await (const lines of linesByPiece(chunks, options)) for (const line of lines) if (line.trim()) yield line.trim();
}

/** Lines as text to send. A long one goes by itself, since joining it to others could pass the longest string. */
export function* textsOf(lines: readonly string[]): Generator<string> {
  if (lines.every((line) => line.length < 100_000)) yield `${lines.join("\n")}\n`;
  else for (const line of lines) yield* [line, "\n"];
}
