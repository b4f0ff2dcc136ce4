import type { Seat } from "../../shared/history/seat.js";
import type { Notice, Request } from "../../shared/protocol/wire.js";
import type { StoryEntry } from "../../shared/view/story/story-entry.js";
import type { Status } from "../api/table.js";
import { ManalogError } from "../error.js";
import { Outbox } from "./outbox.js";
import { Replica } from "./replica.js";
import { randomId, type Transport, type Wire } from "./transport.js";

/** Seconds of silence after which the server is pinged: while a response is due, and otherwise. */
const doubtSeconds = { waiting: 1, idle: 10 };
/** Seconds of silence after that, or while joining, at which the connection counts as lost. */
const patienceSeconds = 4;
/** How often the first join asks a server that says it is busy. Later ones never give up. */
const firstJoinTriesMax = 25;

const ping = JSON.stringify([0, "ping"] satisfies Request);

export interface ConnectionEvents {
  /** The state or the seat has changed. */
  changed(): void;
  entry(entry: StoryEntry): void;
  /** The server has said so, or may have while the connection was down, or the seat holds other characters. */
  forget(): void;
  /** The commands that have no reply yet have changed. */
  waiting(): void;
  status(status: Status, problem: ManalogError | undefined): void;
}

/** Quick at first, since a table changes servers within seconds; then easy on a phone's battery. */
function backoffMs(failures: number): number {
  return failures > 30 ? 2000 : Math.min(25 * 2 ** failures, 400);
}

/** Keeps one seat joined: notices a dead connection, joins afresh and has the outbox send again. */
export class Connection {
  readonly outbox: Outbox;
  /** Tells this client from others on the same link. */
  readonly visitor: string;
  /** Both are set by the time the status is first `connected`. */
  seat!: Seat;
  replica!: Replica;
  status: Status = "reconnecting";
  readonly #transport: Transport;
  readonly #events: ConnectionEvents;
  readonly #stopWaking: () => void;
  #wire: Wire | undefined;
  #cancelTimer: () => void = () => {};
  #hasJoined = false;
  #failures = 0;
  #timeouts = 0;
  #silentSeconds = 0;
  /** The second of this silence at which the server was last prompted. */
  #promptedAt: number | undefined;

  constructor(transport: Transport, events: ConnectionEvents) {
    this.#transport = transport;
    this.#events = events;
    this.outbox = new Outbox(events.waiting);
    this.visitor = randomId(transport);
    this.#stopWaking = transport.onWake(() => (this.#wire ? this.#ping() : this.#join()));
    this.#join();
  }

  end(why: ManalogError): void {
    if (this.status === "ended") return;
    this.#hangUp();
    this.#stopWaking();
    this.#become("ended", why);
    this.outbox.end(why.message);
  }

  #join(): void {
    this.#cancelTimer();
    let replica: Replica | undefined;
    let seat: Seat | undefined;
    const update = (): void => {
      if (!replica || !seat) return;
      const missed = this.#hasJoined && this.status !== "connected" && replica.sight.seq !== this.replica.sight.seq;
      const reseated = this.#hasJoined && seat.characters.join() !== this.seat.characters.join();
      this.replica = replica;
      this.seat = seat;
      if (this.status !== "connected") this.#joined(wire);
      this.#events.changed();
      if (missed || reseated) this.#events.forget();
    };
    const wire: Wire = this.#transport.connect(this.visitor, {
      state: (bytes) => {
        if (!this.#hears(wire)) return;
        replica = new Replica(bytes);
        update();
      },
      patch: (bytes) => {
        if (!this.#hears(wire)) return;
        replica?.patch(bytes);
        if (this.status === "connected") this.#events.changed();
      },
      text: (text) => {
        if (!this.#hears(wire)) return;
        const notice: Notice = JSON.parse(text);
        if (notice[0] === "entry") this.#events.entry(notice[1]);
        else if (notice[0] === "forget") this.#events.forget();
        else if (notice[0] !== "seat") this.outbox.answered(notice[0], notice[1]);
        else {
          seat = notice[1];
          update();
        }
      },
      closed: (why) => this.#hears(wire) && this.#lost(why),
    });
    this.#wire = wire;
    this.#silentSeconds = 0;
    this.#promptedAt = 0;
    this.#watch();
  }

  /** Notes that the server has spoken, unless that was on a wire since hung up. */
  #hears(wire: Wire): boolean {
    if (this.#wire !== wire) return false;
    this.#silentSeconds = 0;
    this.#promptedAt = this.status === "connected" ? undefined : 0;
    return true;
  }

  #joined(wire: Wire): void {
    this.#hasJoined = true;
    this.#promptedAt = undefined;
    this.outbox.use((text) => wire.send(text));
    this.#become("connected", undefined);
  }

  /** Counts ticks and not time, so that a device that was asleep first asks, and only then gives up. */
  #watch(): void {
    this.#cancelTimer = this.#transport.after(1000, () => {
      const silent = ++this.#silentSeconds;
      // A slow line needs longer for a big state, so each timeout in a row buys more time.
      if (this.#promptedAt !== undefined && silent - this.#promptedAt >= patienceSeconds * (1 + this.#timeouts)) {
        this.#timeouts = Math.min(this.#timeouts + 1, 7);
        return this.#lost(new ManalogError("unreachable", "The server does not answer.", this.#timeouts < 2));
      }
      if (this.status === "connected") {
        // Only a connection that lasts counts as a success, or one that drops at once would be retried in a tight loop.
        this.#failures = 0;
        if (!this.outbox.waiting) this.#timeouts = 0;
      }
      if (silent > doubtSeconds[this.outbox.waiting ? "waiting" : "idle"]) this.#ping();
      this.#watch();
    });
  }

  #ping(): void {
    if (this.#promptedAt !== undefined) return;
    this.#promptedAt = this.#silentSeconds;
    this.#wire?.send(ping);
  }

  #lost(why: ManalogError): void {
    const hopeless =
      !why.passing && (why.code === "forbidden" || why.code === "unavailable" || why.code === "outdated");
    if (hopeless || (!this.#hasJoined && (!why.passing || this.#failures >= firstJoinTriesMax))) {
      this.end(why);
      return;
    }
    this.#hangUp();
    const delay = backoffMs(this.#failures++) * (0.75 + this.#transport.random() / 2);
    this.#cancelTimer = this.#transport.after(delay, () => this.#join());
    if (this.status === "connected") this.#become("reconnecting", why);
  }

  #hangUp(): void {
    const wire = this.#wire;
    this.#wire = undefined;
    this.#cancelTimer();
    this.outbox.use(undefined);
    wire?.close();
  }

  #become(status: Status, problem: ManalogError | undefined): void {
    this.status = status;
    this.#events.status(status, problem);
  }
}
