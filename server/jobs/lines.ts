import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

/** A file that is not what it should be. The message is for whoever supplied it. */
export class BadFile extends Error {}

/** A ruling at the start of a campaign of 100,000 entries, changing every one, makes a line half as long. */
export const lineCharsMax = 100_000_000;

/** Text from bytes as they arrive: UTF-8, or the UTF-16 that PowerShell's `>` writes. */
async function* textOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let start = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < 3) continue;
    // A bad byte does not throw here: it fails its line's hash, which names the entry.
    decoder = new TextDecoder(getBOMEncoding(start) ?? "utf-8");
    yield decoder.decode(start, { stream: true });
  }
  yield decoder?.decode() ?? start.toString();
}

/** The lines that are not blank, without the space around them. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, charsMax = lineCharsMax): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of textOf(chunks)) {
    const lines = text.split(/[\r\n]/);
    lines[0] = unfinished + lines[0];
    if (lines[0].length > charsMax) throw new BadFile(`A line may have ${charsMax} characters at most.`);
    unfinished = lines.pop() as string;
    for (const line of lines) if (line.trim()) yield line.trim();
  }
  if (unfinished.trim()) yield unfinished.trim();
}
