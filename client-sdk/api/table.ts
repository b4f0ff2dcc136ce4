import type { Seat } from "../../shared/history/seat.js";
import type { Command } from "../../shared/protocol/command.js";
import type { Answers, Query } from "../../shared/protocol/queries.js";
import type { Reply, SeatInfo } from "../../shared/protocol/wire.js";
import type { explain } from "../../shared/view/sheet/explain.js";
import type { forecast, forecastCast } from "../../shared/view/sheet/forecast.js";
import type { View } from "../../shared/view/sheet/view.js";
import type { StoryEntry } from "../../shared/view/story/story-entry.js";
import type { Sight } from "../../shared/view/visibility/sight.js";
import type { ErrorCode } from "../error.js";
import type { NewTable } from "./host.js";

/** `ended` is final: the seat left, its link was revoked, the table is gone or damaged, or the server was upgraded. */
export type Status = "connected" | "reconnecting" | "ended";

export type Unsubscribe = () => void;

/** The fields of a query, without its `type`. */
export type Asking<Type extends Query["type"]> = Omit<Extract<Query, { type: Type }>, "type">;

export interface SendOptions {
  /** Sending an accepted command's id again gets its first reply, and plays nothing. */
  readonly id?: string;
  /** Refuse it even if the table moved on only an instant ago, too late for `view` to show it. */
  readonly strict?: boolean;
  /** The entry after which it was meant to be played; `view.seq` if absent. */
  readonly seen?: number;
}

/** A command that has no reply yet. */
export interface WaitingCommand {
  readonly id: string;
  readonly command: Command;
  /** With `id`, what `send` needs to take it up again after a restart of the program. */
  readonly seen: number;
  /** It was cancelled, and the server has yet to say whether it is stored already. */
  readonly cancelling: boolean;
  /** Its `send` then gives the refusal `cancelled`, or its reply if the server had it already. */
  cancel(): void;
}

export interface Invitation {
  /** Who it is for, as the table will see it. */
  readonly name?: string;
  /** `player` if absent. */
  readonly role?: Seat["role"];
}

/**
 * One seat at one table. `send` and `preview` give a refusal as their value; the other methods reject with a
 * `ManalogError`. While the connection is down, calls wait for it.
 */
export interface Table {
  readonly id: string;
  readonly name: string;
  readonly archived: boolean;
  /** This link's own seat. */
  readonly seat: Seat;
  /** Every seat, with how many devices are using it. */
  readonly seats: readonly SeatInfo[];
  /** The table's numbers. What has not changed keeps its identity, here and in `sight` and `seats`. */
  readonly view: View;
  /** All of the table's state that this seat may see, from which `view` is worked out. */
  readonly sight: Sight;
  readonly status: Status;
  /** Why the status is not `connected`, in a sentence. */
  readonly problem: string | undefined;
  readonly problemCode: ErrorCode | undefined;
  /** The commands sent from here that have no reply yet, oldest first. */
  readonly waiting: readonly WaitingCommand[];

  /** Calls back whenever `waiting` changes. */
  onWaiting(listener: (waiting: readonly WaitingCommand[]) => void): Unsubscribe;
  /** Calls back whenever `view` and `sight` change. */
  onChange(listener: (view: View) => void): Unsubscribe;
  /** Calls back whenever `seat`, `seats`, `name` or `archived` change. */
  onSeats(listener: (seats: readonly SeatInfo[]) => void): Unsubscribe;
  onStatus(listener: (status: Status, problem: string | undefined) => void): Unsubscribe;
  /** Calls back with each later entry this seat may read, once and in order, even across a drop. */
  onEntry(listener: (entry: StoryEntry) => void): Unsubscribe;
  /** Calls back when what was read of the past may no longer stand, or no longer be this seat's to see. Read it again. */
  onForget(listener: () => void): Unsubscribe;

  /**
   * Commands run in the order sent, each once. Resolves when `view` shows the outcome. One that waited while others
   * moved the turn, the encounter or the clock is refused as `wrong-time`.
   */
  send(command: Command, options?: SendOptions): Promise<Reply>;
  /** The reply a command would get, and the table it would leave. Stores nothing. */
  preview(command: Command): Promise<(Answers["preview"] | Extract<Reply, { ok: false }>) & { readonly view: View }>;

  /** The entries this seat may read, oldest first: all that match, however many pages that takes, or `limit`. */
  log(filter?: Asking<"log">): Promise<readonly StoryEntry[]>;
  /** One entry, line by line with the working of its numbers; nothing if this seat may not read it. */
  explainEntry(seq: number): Promise<StoryEntry | undefined>;
  viewAt(seq: number, options?: Omit<Asking<"sightAt">, "seq">): Promise<View>;
  sightAt(seq: number, options?: Omit<Asking<"sightAt">, "seq">): Promise<Sight>;
  /** Any read-only request: a page of the log, a trace, a series, the outline, the recap. */
  ask<Asked extends Query>(query: Asked): Promise<Answers[Asked["type"]]>;

  /** These four are worked out here, from `sight`, without asking the server. */
  holds(character: string): boolean;
  explain(path: Parameters<typeof explain>[1]): ReturnType<typeof explain>;
  forecast(character: string): ReturnType<typeof forecast>;
  forecastCast(command: Parameters<typeof forecastCast>[1]): ReturnType<typeof forecastCast>;

  /** GM only, like all down to `fork`. Makes a seat for one, several or no characters, and gives its link. */
  invite(characters?: string | readonly string[], invitation?: Invitation): Promise<string>;
  changeSeat(seat: string, change: { readonly characters?: readonly string[]; readonly name?: string }): Promise<void>;
  /** Gives a seat a new link and unseats whoever uses the old one. Links are stored hashed, so none can be shown twice. */
  reissue(seat: string): Promise<string>;
  revoke(seat: string): Promise<void>;
  /** The origins at which other devices can reach the server; none while it listens on loopback alone. */
  addresses(): Promise<readonly string[]>;
  /** A private copy of the table after entry `seq` (the newest, if absent): as it stood, or as now ruled. */
  fork(options?: {
    readonly seq?: number;
    readonly name?: string;
    readonly history?: Asking<"sightAt">["history"];
  }): Promise<NewTable>;

  /** Waits for the commands already sent, if connected, and leaves. */
  leave(): Promise<void>;
}
