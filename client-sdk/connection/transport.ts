import type { ManalogError } from "../error.js";

/** What one attempt to join reports. After `closed`, nothing more. */
export interface WireEvents {
  /** A whole state, which replaces any before it. */
  state(bytes: Uint8Array): void;
  patch(bytes: Uint8Array): void;
  text(text: string): void;
  closed(why: ManalogError): void;
}

export interface Wire {
  send(text: string): void;
  close(): void;
}

/** All that a session needs of the world, so that a simulation can stand in for it. */
export interface Transport {
  /** Starts to join. It reports nothing before it has returned. */
  connect(visitor: string, events: WireEvents): Wire;
  /** Gives a function that cancels the call. */
  after(ms: number, run: () => void): () => void;
  /** From 0 up to 1. */
  random(): number;
  /** Calls back when the device may have been asleep or offline. Gives a function that stops that. */
  onWake(run: () => void): () => void;
}

/** Unique enough to tell clients apart, and no secret. */
export function randomId(transport: Transport): string {
  return Math.floor(transport.random() * 36 ** 10).toString(36);
}
