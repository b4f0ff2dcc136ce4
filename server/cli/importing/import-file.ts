import { isRefusal, type Refusal } from "../../../shared/core/refusal.js";
import { fileSizeMax, type Review } from "../../../shared/core/review.js";
import { decodeText } from "../../../shared/protocol/text.js";
import { chunksOf, fileError } from "../files.js";
import { printable } from "../terminal.js";

async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(file)) {
    size += chunk.length;
    if (size > fileSizeMax) throw new Error(`The limit is ${fileSizeMax / 1e6} MB in a file.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Runs an importer on a file. A refusal is thrown, under the name of the file. */
export async function importFile<Import extends object>(
  file: string,
  read: (text: string) => Import | Refusal,
): Promise<Import> {
  let result: Import | Refusal;
  try {
    result = read(decodeText(await bytesOf(file)));
  } catch (error) {
    const { message } = fileError(error, "It", "read") ?? (error as Error);
    throw new Error(printable(`${file}: ${message}`));
  }
  if (isRefusal(result)) throw new Error(printable(`${file}: ${result.message}`));
  return result;
}

/** On stderr, so that stdout stays data. */
export function printReview({ read, guessed, leftOut }: Review): void {
  for (const [heading, sentences] of Object.entries({ Read: read, Guessed: guessed, "Left out": leftOut })) {
    if (sentences.length > 0) console.error([`${heading}:`, ...sentences.map(printable)].join("\n  "));
  }
}
