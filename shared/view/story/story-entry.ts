import type { Rolls } from "../../core/dice.js";
import type { Command } from "../../history/commands.js";
import type { Role } from "../../history/seat.js";
import type { Event } from "../../table/events.js";
import type { Explanation } from "../sheet/explanation.js";

/** A stretch of play. An `encounter` is its first round, and an `interlude` what follows one. */
export interface Chapter {
  readonly kind: "encounter" | "round" | "turn" | "interlude";
  readonly title: string;
}

export interface Line {
  readonly text: string;
  readonly who?: string;
  /** Routine bookkeeping, left out of the entry's `text`. */
  readonly minor?: boolean;
  /** What begins with it. The line of a round or a turn says nothing more, so a heading can stand for it. */
  readonly begins?: Chapter;
  readonly explanations?: readonly Explanation[];
}

/** The GM gets the whole command; others get the fields that they may know. `unseen` is a hidden character's. */
export type StoryCommand =
  Command | ({ readonly type: Command["type"] | "unseen" } & Readonly<Record<string, unknown>>);

export interface StoryStep {
  readonly text: string;
  readonly lines: readonly Line[];
  /** The known characters that it is about. */
  readonly who: readonly string[];
  readonly command: StoryCommand;
  readonly rolls?: Rolls;
  /** For the GM only. */
  readonly events?: readonly Event[];
  /** It was too long to send whole, and has its first lines only. An export holds the rest. */
  readonly abridged?: boolean;
}

/** What later entries have made of one. */
export interface Standing {
  /** `dropped` and `kept` are conflicts; `changed` only came out differently; the last two befell its spell. */
  readonly state:
    | "undone"
    | "struck"
    | "amended"
    | "restored"
    | "dropped"
    | "kept"
    | "changed"
    | "countered"
    | "disrupted";
  readonly by: number;
  readonly role: Role;
  readonly seat: string;
  readonly reason?: string;
  /** The step as it is now ruled to have gone. */
  readonly now?: StoryStep;
}

/** One entry as one seat may read it. */
export interface StoryEntry extends StoryStep {
  readonly seq: number;
  readonly at: number;
  readonly seat: string;
  readonly role: Role;
  /** The entry that a ruling, undo or redo is about. */
  readonly target?: number;
  /** The earliest entry that it may have changed: pages from there on are out of date. */
  readonly reach?: number;
  readonly reason?: string;
  readonly standing?: Standing;
  /** For the GM only. */
  readonly hash?: string;
}
