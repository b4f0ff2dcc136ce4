import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** A file's bytes as they are read; `-` is stdin. */
export function chunksOf(file: string): AsyncIterable<Buffer> {
  return file === "-" ? process.stdin : createReadStream(file);
}

/** The system's refusal of a file, as a sentence about `subject`; `undefined` for any other error. */
export function fileError(error: unknown, subject: string, verb: "read" | "written"): Error | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return errno ? new Error(`${subject} cannot be ${verb}: ${getSystemErrorMap().get(errno)?.[1]}.`) : undefined;
}
