import { createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { ReadableStream as WebStream } from "node:stream/web";
import { fileError } from "../files.js";
import { withProgress } from "../progress.js";

type Bytes = AsyncIterable<Uint8Array>;

/** Gives `use` a file's bytes as they are read (`-` is stdin), with a progress bar. */
export async function readingFile<Result>(file: string, use: (bytes: Bytes) => Promise<Result>): Promise<Result> {
  if (file === "-") return use(process.stdin);
  const handle = await open(file).catch((error) => Promise.reject(fileError(error, file, "read") ?? error));
  try {
    const stats = await handle.stat();
    if (stats.isDirectory()) throw new Error(`${file} is a folder, not a file.`);
    return await withProgress("Reading", (onProgress) => {
      const stream = handle.createReadStream({ autoClose: false });
      return use(
        (async function* () {
          for await (const chunk of stream) {
            yield chunk;
            onProgress({ done: stream.bytesRead, total: stats.size });
          }
        })(),
      );
    });
  } finally {
    await handle.close();
  }
}

/**
 * Prints, or writes a file that only its owner can read and that replaces an older one only once it is whole.
 * `damage` is asked last. If it names any, an older file stays, this one goes beside it, and the command fails.
 */
export async function writeOut(
  chunks: AsyncIterable<Uint8Array | string>,
  file?: string,
  damage: () => string | undefined = () => undefined,
): Promise<void> {
  if (file === undefined) await pipeline(chunks, process.stdout, { end: false });
  else await writeWhole(chunks, file, () => (damage() ? `${file}.damaged` : file));
  if (!damage()) return;
  const where = file === undefined ? "printed" : `saved as ${file}.damaged, and ${file} was not touched`;
  throw new Error(`${damage()}\nAll that is left was ${where}. The host can rescue a table with \`manalog salvage\`.`);
}

async function writeWhole(
  chunks: AsyncIterable<Uint8Array | string>,
  file: string,
  finalName: () => string,
): Promise<void> {
  const unfinished = `${file}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, finalName());
  } catch (error) {
    await rm(unfinished, { force: true });
    throw fileError(error, file, "written") ?? error;
  }
}

/** Node's streams can be iterated, which the browser's types do not say. */
export function downloaded(body: ReadableStream<Uint8Array>): Bytes {
  return body as unknown as Bytes;
}

export function uploadOf(bytes: Bytes): ReadableStream<Uint8Array> {
  return WebStream.from(bytes) as ReadableStream<Uint8Array>;
}
