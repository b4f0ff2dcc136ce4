import { refuse } from "../../shared/core/refusal.js";
import { messageBytesMax, openRequestsMax, type Request, type RequestKind } from "../../shared/protocol/wire.js";
import { ManalogError } from "../error.js";

interface Call {
  readonly ticket: number;
  readonly text: string;
  readonly inTurn: boolean;
  /** Whether it has ever been on a wire. */
  tried: boolean;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Leaves room under the server's limit for pings and the one call in turn. */
const unorderedMax = openRequestsMax / 2;

function isTooLong(text: string): boolean {
  return text.length * 3 > messageBytesMax && new TextEncoder().encode(text).length > messageBytesMax;
}

/**
 * Requests that have no response yet, across any number of connections.
 *
 * Calls that are `inTurn` go one at a time. Were two on the wire when it dropped, the first refused and the second
 * stored, the first could be accepted on being sent again: after the second.
 */
export class Outbox {
  readonly #inTurn = new Set<Call>();
  readonly #unordered = new Set<Call>();
  readonly #open = new Map<number, Call>();
  #send: ((text: string) => void) | undefined;
  #tickets = 0;
  #ended: string | undefined;

  get waiting(): boolean {
    return this.#open.size > 0;
  }

  /** Resolves with the response, which may be a refusal. */
  request(inTurn: boolean, kind: RequestKind, body: unknown, retryId?: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#ended !== undefined) return resolve(refuse("unavailable", this.#ended));
      const ticket = ++this.#tickets;
      const request: Request = retryId === undefined ? [ticket, kind, body] : [ticket, kind, body, retryId];
      const text = JSON.stringify(request);
      if (isTooLong(text)) return resolve(refuse("limit", `A message may have ${messageBytesMax} bytes at most.`));
      (inTurn ? this.#inTurn : this.#unordered).add({ ticket, text, inTurn, tried: false, resolve, reject });
      this.#flush();
    });
  }

  answered(ticket: number, result: unknown): void {
    const call = this.#open.get(ticket);
    if (!call) return;
    this.#open.delete(ticket);
    (call.inTurn ? this.#inTurn : this.#unordered).delete(call);
    call.resolve(result);
    this.#flush();
  }

  /** Sends all that is unanswered on a new connection, or holds it while there is none. */
  use(send: ((text: string) => void) | undefined): void {
    this.#send = send;
    this.#open.clear();
    this.#flush();
  }

  end(reason: string): void {
    this.#ended = reason;
    this.use(undefined);
    for (const call of [...this.#inTurn, ...this.#unordered]) {
      // `unavailable` promises that nothing was stored, which is not known of a call that has been sent.
      if (call.inTurn && call.tried) call.reject(new ManalogError("ended", `${reason} The last call got no reply.`));
      else call.resolve(refuse("unavailable", reason));
    }
    this.#inTurn.clear();
    this.#unordered.clear();
  }

  #flush(): void {
    this.#sendFirst(this.#inTurn, 1);
    this.#sendFirst(this.#unordered, unorderedMax);
  }

  #sendFirst(calls: ReadonlySet<Call>, count: number): void {
    let left = count;
    for (const call of calls) {
      if (!this.#send || left-- === 0) return;
      if (this.#open.has(call.ticket)) continue;
      this.#open.set(call.ticket, call);
      call.tried = true;
      this.#send(call.text);
    }
  }
}
