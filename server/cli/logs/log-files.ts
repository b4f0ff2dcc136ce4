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

/** Prints, or writes a file that only its owner can read and that replaces an older one only once it is whole. */
export async function writeOut(chunks: AsyncIterable<Uint8Array | string>, file?: string): Promise<void> {
  if (file === undefined) return pipeline(chunks, process.stdout, { end: false });
  const unfinished = `${file}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw fileError(error, file, "written") ?? error;
  }
}

/** A download's bytes, with a plain error if it breaks off. */
export async function* downloaded(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* body as unknown as Bytes;
  } catch (cause) {
    throw new Error("The server stopped before it had sent everything. Try again.", { cause });
  }
}

export function uploadOf(bytes: Bytes): ReadableStream<Uint8Array> {
  return WebStream.from(bytes) as ReadableStream<Uint8Array>;
}
