import { refuse } from "../../shared/core/refusal.js";
import type { Command } from "../../shared/protocol/command.js";
import { canGoStale, type Timing } from "../../shared/protocol/timing.js";
import {
  cancelled,
  messageBytesMax,
  openRequestsMax,
  type Reply,
  type RequestKind,
} from "../../shared/protocol/wire.js";
import type { WaitingCommand } from "../api/table.js";
import { ManalogError } from "../error.js";

interface Order {
  readonly command: Command;
  readonly id: string;
  /** An id that the caller chose may be one that was stored long ago. */
  readonly idIsNew: boolean;
  readonly timing: Timing;
}

interface Call {
  readonly ticket: number;
  /** The request without its closing bracket: a command's timing is added as it goes out. */
  readonly opening: string;
  readonly inTurn: boolean;
  readonly order?: Order;
  /** Whether it has ever been on a wire. */
  tried: boolean;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** Leaves room under the server's limit for pings and the one call in turn. */
const unorderedMax = openRequestsMax / 2;
const openingBytesMax = messageBytesMax - 100;

function isTooLong(text: string): boolean {
  return text.length * 3 > openingBytesMax && new TextEncoder().encode(text).length > openingBytesMax;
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
  readonly #commandsChanged: () => void;
  #commands: readonly WaitingCommand[] | undefined;
  #send: ((text: string) => void) | undefined;
  #tickets = 0;
  /** Up to this entry nobody else has moved the table on, so commands that were queued before it count as having seen it. */
  #vouchedFor = 0;
  #ended: string | undefined;

  constructor(commandsChanged: () => void) {
    this.#commandsChanged = commandsChanged;
  }

  get waiting(): boolean {
    return this.#open.size > 0;
  }

  get commands(): readonly WaitingCommand[] {
    this.#commands ??= [...this.#inTurn].flatMap((call) => {
      const { order } = call;
      if (!order) return [];
      const { id, command, timing } = order;
      const cancelling = timing.cancelled === true;
      return [{ id, command, seen: this.#seenBy(order), cancelling, cancel: () => this.#cancel(call) }];
    });
    return this.#commands;
  }

  /** Resolves with the response, which may be a refusal. */
  request(inTurn: boolean, kind: RequestKind, body: unknown): Promise<unknown> {
    return this.#add(inTurn, [kind, body]);
  }

  command(order: Order): Promise<Reply> {
    if (!this.#send) order.timing.strict = true;
    // It speaks only for commands that waited behind another.
    if (this.#inTurn.size === 0) this.#vouchedFor = 0;
    return this.#add(true, ["command", order.command, order.id], order) as Promise<Reply>;
  }

  answered(ticket: number, result: unknown): void {
    const call = this.#open.get(ticket);
    if (!call) return;
    this.#open.delete(ticket);
    const reply = result as Reply;
    // The server has found it fresh, or else nothing came between.
    if (call.order && reply.ok && (canGoStale(call.order.command?.type) || reply.seq === this.#seenBy(call.order) + 1))
      this.#vouchedFor = Math.max(this.#vouchedFor, reply.seq);
    this.#settle(call, result);
  }

  /** Sends all that is unanswered on a new connection, or holds it while there is none. */
  use(send: ((text: string) => void) | undefined): void {
    this.#send = send;
    this.#open.clear();
    for (const { order } of this.#inTurn) if (order) order.timing.strict = true;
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
    const any = this.commands.length > 0;
    this.#inTurn.clear();
    this.#unordered.clear();
    if (any) this.#announce();
  }

  #add(inTurn: boolean, request: readonly [RequestKind, ...unknown[]], order?: Order): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#ended !== undefined) return resolve(refuse("unavailable", this.#ended));
      const ticket = ++this.#tickets;
      const opening = JSON.stringify([ticket, ...request]).slice(0, -1);
      if (isTooLong(opening)) return resolve(refuse("limit", `A message may have ${messageBytesMax} bytes at most.`));
      (inTurn ? this.#inTurn : this.#unordered).add({ ticket, opening, inTurn, order, tried: false, resolve, reject });
      this.#flush();
      if (order) this.#announce();
    });
  }

  /** One that has been on a wire may be stored, and only the server can say. */
  #cancel(call: Call): void {
    if (!call.order || !this.#inTurn.has(call)) return;
    call.order.timing.cancelled = true;
    if (call.tried || !call.order.idIsNew) this.#announce();
    else this.#settle(call, cancelled);
  }

  #settle(call: Call, result: unknown): void {
    (call.inTurn ? this.#inTurn : this.#unordered).delete(call);
    call.resolve(result);
    this.#flush();
    if (call.order) this.#announce();
  }

  #announce(): void {
    this.#commands = undefined;
    this.#commandsChanged();
  }

  #seenBy({ timing }: Order): number {
    return Math.max(timing.seen, this.#vouchedFor);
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
      const { opening, order } = call;
      this.#send(
        order ? `${opening},${JSON.stringify({ ...order.timing, seen: this.#seenBy(order) })}]` : `${opening}]`,
      );
    }
  }
}
