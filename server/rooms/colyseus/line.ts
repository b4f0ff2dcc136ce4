import { type Client, ClientState, CloseCode, Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import type { Sockets } from "./transport.js";

/** A reader this far behind is cut off. It gets the whole state afresh when it rejoins. */
const backlogBytesMax = 8 * 1024 * 1024;

/** A device that is silent for a whole beat is pinged. One that stays so, without even a pong, is gone. */
const beatMs = 10_000;
const silentBeatsMax = 3;

/** Colyseus answers or logs by itself the messages that never reach a table, where no limit on rates counts them. */
const straysMax = 100;

/** Lines whose streams are corked. */
const due: Line[] = [];

/** Runs once every command that shared a flush is settled, so a patch and its reply leave in one write. */
function serveDue(): void {
  for (const line of due.splice(0)) line.flush();
}

/** Lines of a crowd that have messages waiting, longest wait first. */
const rota = new Set<Line>();
const writesPerTurn = 64;
/** How long players have the processor and the network to themselves. */
const headStartMs = 5;

/** A few at a time, so that players' commands get in between. What piles up meanwhile leaves in one write. */
function serveRota(): void {
  let writes = 0;
  for (const line of rota) {
    if (writes++ === writesPerTurn) break;
    rota.delete(line);
    line.flush();
  }
  if (rota.size > 0) setImmediate(serveRota);
}

/** The way to one Colyseus client: it gathers writes, and cuts off a client that is dead, behind or babbling. */
export class Line {
  /** One of many spectators, for whom no player's reply should wait. */
  inCrowd = false;
  readonly #client: Client;
  readonly #sockets: Sockets;
  readonly #held: Uint8Array[] = [];
  #corked = false;
  #silentBeats = 0;
  #strays = 0;

  constructor(client: Client, sockets: Sockets) {
    this.#client = client;
    this.#sockets = sockets;
    const { socket, stream } = sockets;
    stream.on("data", () => {
      this.#silentBeats = 0;
      // ws and Colyseus answer pings by themselves, which also adds to a backlog.
      this.#keepsUp();
    });
    socket.on("message", (message: Buffer) => {
      if (message[0] !== Protocol.PING && ++this.#strays > straysMax) socket.terminate();
    });
    const beating = setInterval(() => {
      if (socket.readyState === WebSocket.CLOSED) clearInterval(beating);
      else if (++this.#silentBeats > silentBeatsMax) socket.terminate();
      else if (this.#silentBeats > 1 && socket.readyState === WebSocket.OPEN) socket.ping();
    }, beatMs).unref();
  }

  /** Whether the client has acknowledged its join. */
  get joined(): boolean {
    return this.#client.state === ClientState.JOINED;
  }

  /** Call for each message that reaches the table. */
  heard(): void {
    if (this.joined) this.#strays--;
  }

  send(message: Uint8Array): void {
    if (!this.inCrowd) {
      if (!this.#corked && due.push(this) === 1) process.nextTick(serveDue);
      this.#write(message);
    } else if (this.#held.push(message) === 1) {
      if (rota.size === 0) setTimeout(serveRota, headStartMs);
      rota.add(this);
    }
  }

  /** As `send`, but before the client has acknowledged its join Colyseus keeps the message for it. */
  sendOnceJoined(message: Uint8Array): void {
    if (this.joined) this.send(message);
    else this.#client.enqueueRaw(message);
  }

  /** What Colyseus writes in this turn of the event loop leaves in one write with what `more` then sends. */
  holdFor(more: () => void): void {
    const { stream } = this.#sockets;
    stream.cork();
    setImmediate(() => {
      more();
      this.flush();
      stream.uncork();
    });
  }

  flush(): void {
    if (this.#held.length > 0) for (const message of this.#held.splice(0)) this.#write(message);
    if (this.#corked) this.#sockets.stream.uncork();
    this.#corked = false;
  }

  close(reason: string): void {
    this.flush();
    this.#client.leave(CloseCode.CONSENTED, reason);
  }

  #write(message: Uint8Array): void {
    if (!this.#corked) {
      if (!this.#keepsUp()) return;
      this.#sockets.stream.cork();
      this.#corked = true;
    }
    this.#client.raw(message);
  }

  #keepsUp(): boolean {
    const { socket } = this.#sockets;
    if (socket.bufferedAmount > backlogBytesMax) socket.terminate();
    return socket.readyState === WebSocket.OPEN;
  }
}
