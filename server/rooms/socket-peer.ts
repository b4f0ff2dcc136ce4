import type { Duplex } from "node:stream";
import { type Client, ClientState, CloseCode, Protocol } from "@colyseus/core";
import * as ws from "ws";
import { textMessage } from "../../shared/protocol/wire.js";
import type { Peer } from "./device.js";

/** A reader this far behind is cut off. It gets the whole state afresh when it rejoins. */
const backlogBytesMax = 8 * 1024 * 1024;

/** A device that is silent for a whole beat is pinged. One that stays so, without even a pong, is gone. */
const beatMs = 10_000;
const silentBeatsMax = 3;

const textPrefix = String.fromCharCode(Protocol.ROOM_DATA_BYTES, textMessage);

/** ws exports its framing, but its types do not. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const binary = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

let framed: { readonly content?: Uint8Array | string; readonly frame: Buffer } = { frame: Buffer.alloc(0) };

function bytesOf(content: Uint8Array | string): Uint8Array {
  return typeof content === "string" ? Buffer.from(textPrefix + content) : content;
}

/** An audience is sent the same thing in a row, so it is framed once for all of them. */
function frameOf(content: Uint8Array | string): Buffer {
  if (framed.content !== content) framed = { content, frame: Buffer.concat(Sender.frame(bytesOf(content), binary)) };
  return framed.frame;
}

/** The other peers that have frames waiting. */
const due: SocketPeer[] = [];

/** Runs once every command that shared a flush is settled, so a patch and its reply leave in one write. */
function serveDue(): void {
  for (const peer of due.splice(0)) peer.flush();
}

/** Peers of a crowd that have frames waiting, longest wait first. */
const rota = new Set<SocketPeer>();
const writesPerTurn = 64;
/** How long players have the processor and the network to themselves. */
const headStartMs = 5;

/** A few at a time, so that players' commands get in between. What piles up meanwhile leaves in one write. */
function serveRota(): void {
  let writes = 0;
  for (const peer of rota) {
    if (writes++ === writesPerTurn) break;
    rota.delete(peer);
    peer.flush();
  }
  if (rota.size > 0) setImmediate(serveRota);
}

/** A Colyseus client as a `Peer`. */
export class SocketPeer implements Peer {
  /** One of many spectators, for whom no player's reply should wait. */
  inCrowd = false;
  readonly #client: Client;
  readonly #socket: ws.WebSocket;
  /** The TCP stream under the WebSocket. Without compression ws holds nothing back, so frames written here keep their order. */
  readonly #stream: Duplex;
  #held: Buffer[] | undefined;
  #silentBeats = 0;

  constructor(client: Client) {
    this.#client = client;
    this.#socket = client.ref as ws.WebSocket;
    this.#stream = (client.ref as ws.WebSocket & { _socket: Duplex })._socket;
    this.#stream.on("data", () => {
      this.#silentBeats = 0;
      // ws answers pings by itself, which also adds to a backlog.
      this.#keepsUp();
    });
    const beating = setInterval(() => {
      if (this.#socket.readyState === ws.WebSocket.CLOSED) clearInterval(beating);
      else if (++this.#silentBeats > silentBeatsMax) this.#socket.terminate();
      else if (this.#silentBeats > 1 && this.#socket.readyState === ws.WebSocket.OPEN) this.#socket.ping();
    }, beatMs).unref();
  }

  sendState(bytes: Uint8Array): void {
    // Until it has acknowledged the join it needs no patches: Colyseus then sends it the whole state.
    if (this.#client.state === ClientState.JOINED) this.#write(frameOf(bytes));
  }

  sendText(text: string): void {
    if (this.#client.state === ClientState.JOINED) this.#write(frameOf(text));
    else this.#client.enqueueRaw(bytesOf(text));
  }

  flush(): void {
    const held = this.#held;
    this.#held = undefined;
    if (held && this.#keepsUp()) this.#stream.write(held.length === 1 ? held[0] : Buffer.concat(held));
  }

  close(reason: string): void {
    this.flush();
    this.#client.leave(CloseCode.CONSENTED, reason);
  }

  #write(frame: Buffer): void {
    if (this.#held) {
      this.#held.push(frame);
      return;
    }
    this.#held = [frame];
    if (this.inCrowd) {
      if (rota.size === 0) setTimeout(serveRota, headStartMs);
      rota.add(this);
    } else if (due.push(this) === 1) process.nextTick(serveDue);
  }

  #keepsUp(): boolean {
    if (this.#stream.writableLength > backlogBytesMax) this.#socket.terminate();
    return this.#socket.readyState === ws.WebSocket.OPEN;
  }
}
