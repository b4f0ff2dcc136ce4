import { Client } from "@colyseus/sdk";
import { EntryFeed } from "../../client-sdk/api/entry-feed.js";
import type { Command, Reply, Seat, StoryEntry } from "../../client-sdk/index.js";

export interface StockRoom {
  /** Rejects, or never settles, if the connection is lost first. */
  request(kind: string, body?: unknown): Promise<any>;
  state(): { readonly seq?: number; toJSON(): unknown };
  close(): void;
}

export interface StockEvents {
  changed(): void;
  message(kind: unknown, body: any): void;
  closed(): void;
}

/** How a stock client reaches its table, and its timers. */
export interface StockWay {
  join(events: StockEvents): Promise<StockRoom>;
  after(ms: number, run: () => void): () => void;
}

const patienceMs = 4000;
const rejoinMs = 150;

/** Colyseus's own SDK, over a socket. */
export function socketWay(link: string): StockWay {
  const visitor = crypto.randomUUID();
  return {
    async join({ changed, message, closed }) {
      const room = await new Client(new URL(link).origin).joinOrCreate("table", { link, visitor });
      room.reconnection.enabled = false;
      room.onStateChange(changed);
      room.onMessage("*", message);
      room.onLeave(closed);
      return {
        request: (kind, body) => room.request(kind, body),
        state: () => room.state,
        close: () => room.connection.close(),
      };
    },
    after(ms, run) {
      const timer = setTimeout(run, ms).unref();
      return () => clearTimeout(timer);
    },
  };
}

/** A program that does what docs/colyseus.md says under "Staying connected". It sends one command at a time. */
export class StockClient {
  seat!: Seat;
  /** Of the newest state. */
  seq = 0;
  /** How often a command that may have reached a server was sent again. */
  retries = 0;
  status: "connected" | "reconnecting" | "ended" = "reconnecting";
  onState = (_state: unknown) => {};
  #room: StockRoom | undefined;
  #hangUp = () => {};
  #onJoined = () => {};
  #unanswered: { readonly body: object; readonly settle: (reply: Reply) => void; tried?: true } | undefined;
  #ids = 0;
  #timeouts = 0;
  readonly #feed = new EntryFeed({
    seq: () => this.seq,
    watch: (on) => this.#ask("watch", on),
    read: (from, to) => this.#read(from, to),
    // The next connection resumes it.
    later: () => this.#hangUp(),
  });

  private constructor(private readonly way: StockWay) {}

  static join(way: StockWay): Promise<StockClient> {
    const client = new StockClient(way);
    return new Promise((resolve) => {
      client.#onJoined = () => resolve(client);
      void client.#connect();
    });
  }

  get busy() {
    return this.#unanswered !== undefined;
  }

  onEntry(listener: (entry: StoryEntry) => void) {
    this.#feed.listen(listener);
  }

  send(command: Command, { id = `stock-${++this.#ids}` } = {}): Promise<Reply> {
    return new Promise((settle) => {
      this.#unanswered = { body: { command, id, seen: this.seq }, settle };
      if (this.status === "connected") this.#sendUnanswered();
    });
  }

  leave() {
    this.status = "ended";
    this.#hangUp();
  }

  async #connect() {
    if (this.status === "ended") return;
    let live = true;
    const hangUp = () => {
      if (!live) return;
      live = false;
      this.#room?.close();
      this.#room = undefined;
      if (this.status === "connected") this.status = "reconnecting";
      this.way.after(rejoinMs, () => this.#connect());
    };
    this.#hangUp = hangUp;
    const inTime = this.#deadline(hangUp);
    try {
      const room = await this.way.join({
        changed: () => live && this.status === "connected" && this.#look(),
        message: (kind, body) => {
          if (live && kind === "entry") this.#feed.pushed(body);
          if (live && kind === "seat") this.seat = body;
        },
        closed: hangUp,
      });
      inTime();
      if (!live) return room.close();
      this.#room = room;
      this.#feed.resume();
      this.seat = (await this.#ask("about")).seat;
      if (!live) return;
      this.status = "connected";
      this.#look();
      this.#onJoined();
      this.#sendUnanswered();
      // A connection can die without a word.
      const beat = () => this.way.after(patienceMs, () => live && this.#ask("about").then(beat, () => {}));
      beat();
    } catch {
      hangUp();
    }
  }

  /** On a busy machine everything is slow, so each timeout since the last reply to a command buys more time. */
  #deadline(hangUp: () => void) {
    return this.way.after(patienceMs * (1 + this.#timeouts), () => {
      this.#timeouts = Math.min(this.#timeouts + 1, 4);
      hangUp();
    });
  }

  #look() {
    const state = this.#room!.state();
    // Between two audiences the state is empty.
    if (!state.session) return;
    this.seq = state.seq;
    this.onState(state.toJSON());
  }

  /** Any failure ends the connection, and an answer that comes after that counts for nothing. */
  async #ask(kind: string, body?: unknown) {
    const [room, hangUp] = [this.#room, this.#hangUp];
    const inTime = this.#deadline(hangUp);
    try {
      const answer = await room!.request(kind, body);
      if (room !== this.#room) throw new Error("It has hung up.");
      return answer;
    } catch (error) {
      hangUp();
      throw error;
    } finally {
      inTime();
    }
  }

  #sendUnanswered() {
    const command = this.#unanswered;
    if (!command) return;
    if (command.tried) this.retries++;
    command.tried = true;
    this.#ask("command", command.body).then(
      (reply) => {
        this.#unanswered = undefined;
        this.#timeouts = 0;
        command.settle(reply);
      },
      () => {},
    );
  }

  async #read(from: number, to: number): Promise<StoryEntry[]> {
    const { entries, next } = await this.#ask("query", { type: "log", from, to });
    return [...entries, ...(next === undefined ? [] : await this.#read(next, to))];
  }
}
