import { getMessageBytes, Protocol } from "@colyseus/core";
import { type Notice, textMessage } from "../../../shared/protocol/wire.js";
import type { Device, Peer } from "../device.js";
import type { Line } from "./line.js";

/** An audience is sent the same text in a row, so it is encoded once for all of them. */
function keepingLast(encode: (text: string) => Uint8Array): (text: string) => Uint8Array {
  let last: { readonly text: string; readonly bytes: Uint8Array } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, bytes: encode(text) };
    return last.bytes;
  };
}

const textPrefix = String.fromCharCode(Protocol.ROOM_DATA_BYTES, textMessage);
const asBytes = keepingLast((text) => Buffer.from(textPrefix + text));

/** What a stock client's `onMessage` gets. */
export function stockMessage(kind: string | number, body: unknown): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, kind, body);
}

const asMessage = keepingLast((text) => {
  const [kind, body]: Notice = JSON.parse(text);
  return stockMessage(kind, body);
});

abstract class LinePeer {
  readonly line: Line;

  constructor(line: Line) {
    this.line = line;
  }

  close(reason: string): void {
    this.line.close(reason);
  }
}

/** A client on our SDK. */
export class SdkPeer extends LinePeer implements Peer {
  sendState(bytes: Uint8Array): void {
    // Until it has acknowledged the join it needs no patches: Colyseus then sends it the whole state.
    if (this.line.joined) this.line.send(bytes);
  }

  sendText(text: string): void {
    this.line.sendOnceJoined(asBytes(text));
  }
}

/** A client on one of Colyseus's own SDKs. */
export class StockPeer extends LinePeer implements Peer {
  readonly typed = true;
  /** Set once it has been sent the whole state. */
  #device: Device | undefined;

  /** Sends the state with Colyseus's answer to the join, so that a client in Node has it when its join resolves. */
  welcome(device: Device, whole: () => Uint8Array): void {
    this.line.holdFor(() => {
      if (device.gone) return;
      this.#device = device;
      this.line.send(whole());
    });
  }

  sendState(bytes: Uint8Array): void {
    if (this.#device) this.line.send(bytes);
  }

  /** Such a client complains of messages that it has no listener for, so it gets none until it asks. */
  sendText(text: string): void {
    if (this.#device?.watching) this.line.send(asMessage(text));
  }
}
