import { ManalogError } from "../error.js";

/** How long a server may say nothing before it counts as frozen. Fetch by itself would wait for minutes, or for ever. */
export const silenceMsMax = 20_000;

/** Whether a server says anything in time. A browser that hides another site's answer has still had one. */
async function isAwake(origin: string): Promise<boolean> {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), silenceMsMax);
  await fetch(`${origin}/healthz`, { signal: asking.signal }).catch(() => {});
  const awake = !asking.signal.aborted;
  clearTimeout(timer);
  asking.abort();
  return awake;
}

/** Watches one request. Give `signal` to fetch, wait for each part of the answer through `wait`, and `end` it. */
export class Patience {
  readonly #request = new AbortController();
  readonly #stop = (): void => this.#request.abort();
  readonly signal = this.#request.signal;
  #frozen = false;

  /** `long` work, such as an import, is waited for as long as the server answers other requests. */
  constructor(
    private readonly origin: string,
    private readonly long: boolean,
    private readonly cancel?: AbortSignal,
  ) {
    if (cancel?.aborted) this.#stop();
    cancel?.addEventListener("abort", this.#stop);
  }

  /** Any failure is `unreachable`, in the words of `problem` unless the server is frozen. */
  async wait<Part>(part: Promise<Part>, problem: string): Promise<Part> {
    let waiting = true;
    const check = async (): Promise<void> => {
      const awake = this.long && (await isAwake(this.origin));
      if (!waiting) return;
      this.#frozen = !awake;
      if (awake) timer = setTimeout(check, silenceMsMax);
      else this.#stop();
    };
    let timer = setTimeout(check, silenceMsMax);
    try {
      return await part;
    } catch {
      throw new ManalogError(
        "unreachable",
        this.#frozen ? `The server at ${this.origin} has stopped answering.` : problem,
      );
    } finally {
      waiting = false;
      clearTimeout(timer);
    }
  }

  end(): void {
    this.cancel?.removeEventListener("abort", this.#stop);
  }
}

/** What a cancelled call rejects with. Older browsers give a signal no reason. */
export function reasonOf(signal: AbortSignal): unknown {
  return signal.reason ?? new ManalogError("ended", "It was cancelled.");
}
