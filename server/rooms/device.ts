import type { Seat } from "../../shared/history/seat.js";
import type { Notice } from "../../shared/protocol/wire.js";
import type { Sender } from "../tables/writer.js";

/** One client's connection, whatever carries it. */
export interface Peer {
  /** It takes the view as typed state, and not the sight. */
  readonly typed?: boolean;
  /** A full state or a patch, ready for the wire. */
  sendState(bytes: Uint8Array): void;
  sendText(text: string): void;
  /** The SDK then joins afresh, and learns there if it may not. */
  close(reason: string): void;
}

/** What a client shows to come in. */
export interface Pass {
  /** The hash of its link. */
  readonly hash: string;
  /** The same each time one SDK instance joins. */
  readonly visitor?: string;
  /** It runs one of Colyseus's own SDKs, and not ours. */
  readonly stock?: boolean;
}

/** A seat, with the devices that use it now. */
export class LiveSeat {
  readonly devices = new Set<Device>();
  seat: Seat;

  constructor(seat: Seat) {
    this.seat = seat;
  }
}

/** One device in one seat. */
export class Device implements Sender {
  readonly peer: Peer;
  readonly liveSeat: LiveSeat;
  readonly visitor: string | undefined;
  /** Whose allowance its requests come out of. */
  readonly rateKey: string;
  gone = false;
  /** Whether it wants each new entry. */
  watching = false;
  openRequests = 0;

  constructor(peer: Peer, liveSeat: LiveSeat, visitor: string | undefined, rateKey: string) {
    this.peer = peer;
    this.liveSeat = liveSeat;
    this.visitor = visitor;
    this.rateKey = rateKey;
  }

  get seat(): Seat {
    return this.liveSeat.seat;
  }

  notify(notice: Notice): void {
    if (!this.gone) this.peer.sendText(JSON.stringify(notice));
  }
}
