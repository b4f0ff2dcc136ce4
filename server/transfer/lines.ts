import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A file that is not what it should be. The message is for whoever supplied it. */
export class BadFile extends Error {}

/** A ruling at the start of a campaign of 100,000 entries, changing every one, makes a line half as long. */
const lineCharsMax = 100_000_000;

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

/** The whole lines of each piece as it arrives, blank ones too. With `fatal`, a byte that is not text throws. */
export async function* linesByPiece(
  chunks: AsyncIterable<Uint8Array>,
  { fatal = false, charsMax = lineCharsMax },
): AsyncGenerator<readonly string[]> {
  let unfinished = "";
  let held = "";
  for await (const text of textOf(chunks, fatal)) {
    // A carriage return at a piece's end may be half of a Windows line end, so it waits for the next piece.
    const piece: string = held + text;
    held = piece.endsWith("\r") ? "\r" : "";
    const lines = piece.slice(0, piece.length - held.length).split(/\r\n?|\n/);
    lines[0] = unfinished + lines[0];
    if (lines[0].length > charsMax) throw new BadFile(`A line may have ${charsMax} characters at most.`);
    unfinished = lines.pop() as string;
    yield lines;
  }
  yield [unfinished];
}

/** The lines that are not blank, without the space around them. A bad byte is left to fail its line's hash. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, charsMax = lineCharsMax): AsyncGenerator<string> {
  for await (const lines of linesByPiece(chunks, { charsMax }))
    for (const line of lines) if (line.trim()) yield line.trim();
}
