import { isRefusal, type Refusal, refuse } from "../../shared/core/refusal.js";
import { Chronicle, type PendingEntry } from "../../shared/history/chronicle.js";
import { DamagedLog } from "../../shared/history/log/chain.js";
import type { Seat } from "../../shared/history/seat.js";
import type { Command } from "../../shared/protocol/command.js";
import type { Timing } from "../../shared/protocol/timing.js";
import { cancelled, type Reply } from "../../shared/protocol/wire.js";
import { type Append, leaseMs, type Retry, StoreError } from "../store/store.js";
import { digest } from "./digest.js";
import { Lease } from "./lease.js";
import type { WriterServices } from "./services.js";
import { Staleness } from "./staleness.js";

const repeatAfterMs = 250;
/** Outlasts the lease, so that only a store which answers, and still fails this one read, costs a refusal. */
const readTriesMax = (2 * leaseMs) / repeatAfterMs;
const drainMsMax = 2000;

/** Read when an order's turn comes, so that a seat revoked or changed meanwhile acts as it now is. */
export interface Sender {
  readonly seat: Seat;
  readonly gone: boolean;
}

export interface Order {
  readonly sender: Sender;
  /** Even a refused command takes its turn: its id may belong to one that was accepted. */
  readonly command: Command | Refusal;
  readonly id: string | undefined;
  readonly timing?: Timing;
  /**
   * Called with the entry, if one was stored, before any other order is taken. Not called at all if the writer
   * stops first: no reply could be sure, so the sender must ask the table's next writer.
   */
  settle(reply: Reply, entry?: PendingEntry["entry"]): void;
}

const fault = refuse("unavailable", "The server failed at this, and changed nothing. Its log says why.");
const full = refuse("unavailable", "The server has no room to store this. Ask the host to free some, then try again.");

/** A failure in words for a seat. Only a damaged log is theirs to know about. */
export function refusalFor(error: unknown): Refusal {
  return error instanceof DamagedLog ? refuse("unavailable", error.message) : fault;
}

/** The one writer of a table. It takes one order at a time: propose, append, commit, settle. */
export class Writer {
  readonly id: string;
  readonly chronicle: Chronicle;
  /** Called once, when the writer stops for any reason. */
  onStop: () => void = () => {};
  readonly #world: WriterServices;
  readonly #lease: Lease;
  readonly #staleness: Staleness;
  readonly #queue: (Order | (() => Promise<void>))[] = [];
  #working: Promise<void> | undefined;
  #draining = false;
  #stopping: Promise<void> | undefined;

  private constructor(world: WriterServices, id: string, lease: Lease, chronicle: Chronicle) {
    this.#world = world;
    this.id = id;
    this.#lease = lease;
    this.chronicle = chronicle;
    this.#staleness = new Staleness(chronicle, world.clock);
    lease.onLost = () => this.#giveUp("its lease was lost: it was deleted, has another owner, or the store is away");
  }

  /** Gives nothing if another writer has the table, or there is none. Rejects with `DamagedLog` if it cannot be read. */
  static async open(world: WriterServices, id: string): Promise<Writer | undefined> {
    const record = await world.store.table(id);
    const lease = record && (await Lease.claim(world, id));
    if (!lease) return undefined;
    try {
      const options = { digest, secret: record.secret, letOthersRun: world.clock.letOthersRun };
      return new Writer(world, id, lease, await Chronicle.open(world.store.log(id), options));
    } catch (error) {
      await lease.release();
      throw error;
    }
  }

  get stopped(): boolean {
    return this.#stopping !== undefined;
  }

  /** Stops if the table may have passed to another writer, as it can while this process is paused. */
  confirm(): Promise<void> {
    return this.#lease.confirm();
  }

  /** Queues an order, or other work during which the table must hold still. */
  enqueue(work: Order | (() => Promise<void>)): void {
    if (this.stopped || this.#draining) return;
    this.#queue.push(work);
    this.#working ??= this.#work();
  }

  /** Settles the order in hand, drops the rest and frees the table. */
  async drain(): Promise<void> {
    this.#draining = true;
    this.#queue.length = 0;
    if (this.#working) await Promise.race([this.#working, this.#pause(drainMsMax)]);
    await this.stop();
  }

  /** Frees the table at once. An append still on its way either lands first or is fenced. */
  stop(): Promise<void> {
    if (!this.#stopping) {
      this.#stopping = this.#lease.release();
      this.#queue.length = 0;
      this.onStop();
    }
    return this.#stopping;
  }

  #giveUp(because: string): undefined {
    if (!this.stopped) this.#world.log.warn({ table: this.id, seq: this.chronicle.seq, because }, "table stopped");
    void this.stop();
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => this.#world.clock.after(ms, resolve));
  }

  async #work(): Promise<void> {
    for (let work = this.#queue.shift(); work; work = this.#queue.shift()) {
      try {
        await (typeof work === "function" ? work() : this.#take(work));
      } catch (error) {
        // What is in memory can no longer be trusted; the log can.
        this.#world.log.error({ table: this.id, err: error }, "a handler failed");
        this.#giveUp("a handler failed");
      }
    }
    this.#working = undefined;
  }

  async #take(order: Order, tries = 1): Promise<void> {
    const { sender, id } = order;
    if (sender.gone) return;
    const { seat } = sender;
    const retry = id === undefined ? undefined : { seat: seat.id, id };
    let proposal: PendingEntry | Refusal;
    try {
      const proposed = this.#propose(order, seat);
      proposal = proposed instanceof Promise ? await proposed : proposed;
    } catch (error) {
      // An undo or a ruling reads the log, and waits for the store as an append does.
      if (error instanceof StoreError && tries < readTriesMax) {
        await this.#pause(repeatAfterMs);
        return this.stopped ? undefined : this.#take(order, tries + 1);
      }
      this.#world.log.error({ table: this.id, err: error }, "a command could not be decided");
      proposal = refusalFor(error);
    }
    if (isRefusal(proposal)) return this.#refuse(order, proposal, retry);

    const { seq, line, revision } = proposal;
    const append: Append = { table: this.id, epoch: this.#lease.epoch, seq, line, retry, revision };
    for (let repeated = false; !this.stopped; repeated = true) {
      const appended = await this.#world.store.append(append);
      if (this.stopped) return;
      switch (appended.outcome) {
        case "stored":
          return this.#accept(order, proposal);
        case "duplicate":
          return this.#repeatReply(order, appended.seq);
        case "refused":
          // After an unknown outcome the first try may yet land, so only a new epoch can make "not stored" true.
          if (appended.reason === "full" && !repeated) return this.#refuse(order, full, retry);
          if (appended.reason === "ahead") return this.#giveUp("the store has lost entries that it had acknowledged");
          return this.#giveUp(`the append was refused: ${appended.reason}`);
        case "unknown":
          if (!repeated) this.#world.log.warn({ table: this.id, seq, cause: appended.cause }, "repeating an append");
          await this.#pause(repeatAfterMs);
      }
    }
  }

  #propose({ command, id, timing }: Order, seat: Seat): ReturnType<Chronicle["propose"]> {
    if (isRefusal(command)) return command;
    if (timing?.cancelled) return cancelled;
    const propose = (stale: Refusal | undefined): ReturnType<Chronicle["propose"]> =>
      stale ?? this.chronicle.propose({ command, seat, id, at: this.#world.clock.now() });
    const stale = timing && this.#staleness.check(command, timing);
    return stale instanceof Promise ? stale.then(propose) : propose(stale);
  }

  #accept(order: Order, proposal: PendingEntry): void {
    this.chronicle.commit(proposal);
    this.#staleness.follow();
    order.settle({ ok: true, seq: proposal.seq }, proposal.entry);
    this.chronicle
      .snapshotIfDue()
      ?.catch((error) => this.#world.log.warn({ table: this.id, err: error }, "a snapshot was not saved"));
  }

  /** A command sent again is often illegal by now, just because it was accepted the first time. */
  async #refuse(order: Order, refusal: Refusal, retry: Retry | undefined): Promise<void> {
    while (!this.stopped) {
      const seq = retry && (await this.#world.store.findRetry(this.id, retry).catch(() => "unknown" as const));
      if (this.stopped) return;
      if (seq === undefined) return order.settle(refusal);
      if (seq !== "unknown") return this.#repeatReply(order, seq);
      await this.#pause(repeatAfterMs);
    }
  }

  #repeatReply(order: Order, seq: number): void {
    if (seq > this.chronicle.seq) this.#giveUp("the log has gone on without it");
    else order.settle({ ok: true, seq });
  }
}
