import { setFlagsFromString } from "node:v8";
import type { Piscina } from "piscina";

/** A new thread runs at half speed until its code is compiled, and a GM tries one what-if after another. */
const threadIdleMs = 5 * 60_000;

/**
 * Every thread compiles the engine for itself, on the cores that the other threads want. With a ninth of V8's usual
 * inlining that takes far less time, and the engine runs no slower. It holds for the whole process.
 */
export const lessInlining = "--max-inlined-bytecode-size-cumulative=100";

/** Threads that run one of the built entry points, and end when they have been idle for a while. */
export async function startPool<Task, Result>(
  file: string,
  maxThreads: number,
  more: { readonly niceIncrement?: number } = {},
): Promise<Piscina<Task, Result>> {
  const { Piscina } = await import("piscina");
  setFlagsFromString(lessInlining);
  return new Piscina({
    filename: new URL(file, import.meta.url).href,
    minThreads: 0,
    maxThreads,
    idleTimeout: threadIdleMs,
    ...more,
  });
}
