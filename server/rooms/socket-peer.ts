import type { Duplex } from "node:stream";
import { type Client, ClientState, CloseCode, Protocol } from "@colyseus/core";
import type { WebSocket } from "ws";
import { textMessage } from "../../shared/protocol/wire.js";
import type { Peer } from "./visit.js";

/** A reader this far behind is cut off. It gets the whole state afresh when it rejoins. */
export const backlogBytesMax = 8 * 1024 * 1024;

const textPrefix = String.fromCharCode(Protocol.ROOM_DATA_BYTES, textMessage);

/** A Colyseus client as a `Peer`. */
export class SocketPeer implements Peer {
  readonly #client: Client;
  readonly #socket: WebSocket;
  /** The TCP stream under the WebSocket, which ws does not offer to cork. */
  readonly #stream: Duplex;

  constructor(client: Client) {
    this.#client = client;
    this.#socket = client.ref as WebSocket;
    this.#stream = (client.ref as WebSocket & { _socket: Duplex })._socket;
  }

  sendState(bytes: Uint8Array): void {
    // Until it has acknowledged the join it needs no patches: Colyseus then sends it the whole state.
    if (this.#client.state === ClientState.JOINED && this.#keepsUp()) this.#client.raw(bytes);
  }

  sendText(text: string): void {
    if (this.#keepsUp()) this.#client.enqueueRaw(Buffer.from(textPrefix + text));
  }

  together(send: () => void): void {
    this.#stream.cork();
    try {
      send();
    } finally {
      this.#stream.uncork();
    }
  }

  close(reason: string): void {
    this.#client.leave(CloseCode.CONSENTED, reason);
  }

  #keepsUp(): boolean {
    if (this.#stream.writableLength <= backlogBytesMax) return true;
    this.#socket.terminate();
    return false;
  }
}
