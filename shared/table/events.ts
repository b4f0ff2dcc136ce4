import type { Ability } from "../core/abilities.js";
import type { ClassDefinition } from "../core/book.js";
import type { Effect, Influence, Sheet, Status } from "../core/character.js";
import type { Spell } from "../core/spell.js";
import type { Working } from "../core/working.js";
import type { SystemEvent } from "../systems/magic-system.js";
import type { ActionSlot, Casting, Check, Flag, Proposal, Readied } from "./state.js";

// Events carry changes, not totals, so that a ruling leaves most later steps exactly as they were.

export type CharacterEvent = Readonly<
  { who: string } & (
    | { type: "edited"; sheet: Sheet; fields: readonly string[] }
    | { type: "damaged"; amount: Working; wounds: number; absorbed?: Readonly<Record<string, number>>; by?: string }
    | { type: "healed"; amount: Working; wounds: number; by?: string }
    | { type: "slain"; wounds: number }
    | { type: "hp.adjusted"; wounds: number }
    | { type: "status"; status: Status }
    | { type: "knocked-out" | "woken" }
    | { type: "ability.damaged"; ability: Ability; amount: number }
    | { type: "effect.began"; effect: Effect; rounds?: Working }
    | { type: "effect.left"; id: string; spell: string; target: string }
    | { type: "effect.extended"; id: string; spell: string; rounds: number }
    | { type: "marked"; mark: Influence; rounds?: number }
    | { type: "unmarked"; id: string; name: string; secret?: boolean; why: string }
  )
>;

export type EncounterEvent = Readonly<
  | {
      type: "order.changed";
      order: readonly string[];
      waiting: readonly string[];
      counts?: Readonly<Record<string, number>>;
    }
  | { type: "round.began"; round: number }
  | { type: "turn.began"; who: string; again?: boolean }
  | { type: "turn.ended" | "turn.delayed" | "swift.borrowed"; who: string }
  | { type: "action.spent"; who: string; slots: readonly ActionSlot[] }
  | ({ type: "readied"; who: string } & Readied)
  | { type: "interrupt.began"; who: string; trigger: string; cast?: string }
  | { type: "interrupt.ended"; who: string; acted: boolean }
  | { type: "effect.pinned"; id: string; who: string }
>;

export type TableEvent = Readonly<
  | { type: "time.passed"; rounds: number }
  | { type: "rules.changed"; rules: Readonly<Record<string, unknown>> }
  | { type: "spells.defined"; spells: readonly Spell[] }
  | { type: "spell.restored"; id: string; spell: string }
  | { type: "class.defined"; definition: ClassDefinition }
  | { type: "added"; who: string; sheet: Sheet }
  | { type: "removed"; who: string }
  | {
      type: "encounter.started";
      order: readonly string[];
      surprised?: readonly string[];
      counts: Readonly<Record<string, number>>;
    }
  | { type: "encounter.ended" }
  | { type: "cast.begun"; who: string; casting: Casting }
  | { type: "cast.awaits"; id: string; watchers: readonly string[] }
  | {
      type: "cast";
      who: string;
      id: string;
      spell: string;
      casterLevel: number;
      targets: readonly string[];
      metamagic?: readonly string[];
    }
  /** With `recall` the spell had come off, and the table goes back to just before. */
  | { type: "cast.foiled"; who: string; id: string; spell: string; how: "countered" | "disrupted"; recall?: boolean }
  | { type: "effect.ended"; who: string; id: string; spell: string; why: string }
  | { type: "check.due"; who: string; check: Check }
  | { type: "check.closed"; id: string }
  | { type: "proposed"; proposal: Proposal }
  | { type: "proposal.closed"; proposal: Proposal; accepted: boolean }
  | { type: "flagged"; flag: Flag }
  | { type: "flag.closed"; flag: Flag; note?: string }
  | { type: "session.closed"; number: number; at: number; summary?: string }
>;

/** These change nothing. They are the story, and the working behind it. */
export type StoryEvent = Readonly<
  | { type: "initiative"; who: string; count: Working }
  | { type: "acted"; who: string; action: string; note?: string }
  | { type: "rested"; targets: readonly string[]; hours: number }
  | { type: "triggered"; who: string; spell: string; targets: readonly string[] }
  | { type: "rolled"; who: string; spell: string; what: string; amount: Working }
  | {
      type: "checked";
      who: string;
      name: string;
      spell?: string;
      by?: string;
      roll: Working;
      dc: Working;
      passed: boolean;
      natural?: number;
    }
  | { type: "unaffected"; who: string; why: string }
  | { type: "countering"; who: string; spell: string }
  | { type: "left-to-gm"; who: string; text: string }
  | { type: "noted"; text: string; secret?: boolean }
>;

export type Event = CharacterEvent | EncounterEvent | TableEvent | StoryEvent | SystemEvent;
export type OwnEvent = Exclude<Event, SystemEvent>;

export function isSystemEvent(event: Event): event is SystemEvent {
  return "system" in event;
}
