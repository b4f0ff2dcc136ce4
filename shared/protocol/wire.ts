import { type Refusal, refuse } from "../core/refusal.js";
import type { ConflictRefusal } from "../history/rulings/rulings.js";
import type { Seat } from "../history/seat.js";
import type { StoryEntry } from "../view/story/story-entry.js";
import type { Timing } from "./timing.js";

/** What a socket may carry. The SDK keeps within these by itself. */
export const messageBytesMax = 1024 * 1024;
export const openRequestsMax = 32;
export const retryIdLengthMax = 100;

/** A refusal with the code `conflict` also names the later entries that a ruling would make illegal. */
export type Reply =
  { readonly ok: true; readonly seq: number } | (Refusal & Partial<Omit<ConflictRefusal, keyof Refusal>>);

/** A seat as the rest of the table knows it. */
export interface SeatInfo extends Seat {
  /** How many devices are using its link. */
  readonly connected: number;
}

export interface About {
  readonly name: string;
  /** An archived table can be read but takes no commands. */
  readonly archived: boolean;
  readonly seats: readonly SeatInfo[];
}

export type RequestKind = "command" | "query" | "seats" | "watch" | "ping";

/** Client to server, as JSON. `ticket` pairs it with its response; a command's `retryId` makes resending safe. */
export type Request = readonly [ticket: number, kind: RequestKind, body?: unknown, retryId?: string, timing?: Timing];

export const cancelled = refuse("cancelled", "It was cancelled before it reached the table.");

/**
 * Server to client, as JSON: a response, the client's own seat, a new entry for those who watch the log, or word that
 * what the client has read of the past no longer holds.
 */
export type Notice =
  | readonly [ticket: number, result: unknown]
  | readonly [kind: "seat", seat: Seat]
  | readonly [kind: "forget"]
  | readonly [kind: "entry", entry: StoryEntry];

/** The Colyseus message type under which requests and notices travel. */
export const textMessage = 0;
