import { total } from "../../core/working.js";
import type { Archive } from "../../history/log/archive.js";
import type { Step } from "../../history/log/entry.js";
import { moments, tableAt } from "../../history/replay/timeline.js";
import type { SystemEvent } from "../../systems/magic-system.js";
import { findSystem } from "../../systems/systems.js";
import type { Event, OwnEvent } from "../../table/events.js";
import { Fold } from "../../table/evolve.js";
import { findCharacter, type TableState } from "../../table/state.js";
import { livesFrom } from "../reader.js";
import { standingEvents } from "../story/what-stands.js";
import { type Casts, countCast, mostUsedFirst, type SpellCount } from "./spell-counts.js";

/** What one character did and bore. */
export interface CharacterReport {
  readonly id: string;
  readonly name: string;
  readonly casts: number;
  /** Most used first. */
  readonly spells: readonly SpellCount[];
  /** What it spent on spells, where its magic system has points. */
  readonly points: number;
  /** Strain gained, whatever rest took away later. */
  readonly strain: number;
  /** Rounds in which it sustained at least one spell. */
  readonly roundsSustained: number;
  /** Nonlethal damage too, which is all that most blows do to a troll. */
  readonly damageTaken: number;
}

export interface Totals {
  /** Game time. */
  readonly rounds: number;
  readonly encounters: number;
  readonly characters: readonly CharacterReport[];
}

/** A stretch of play in numbers, as it is now ruled. It hides nothing, so it is for the GM. */
export interface Report extends Totals {
  readonly from: number;
  readonly to: number;
}

type Counts = Record<"casts" | "points" | "strain" | "roundsSustained" | "damageTaken", number>;

/** Adds up what stands. A spell that was stopped is paid for, but counts as no cast. */
export class Tally {
  private rounds = 0;
  private encounters = 0;
  private readonly characters = new Map<string, Counts & { name: string; spells: Casts }>();

  take(before: TableState, events: readonly Event[], after: TableState): void {
    const nameOf = (id: string): string => (findCharacter(after, id) ?? findCharacter(before, id))?.sheet.name ?? id;
    // Spells begin and end in the middle of a step, so time is counted against the table as each event finds it.
    const lastPassage = events.findLastIndex(({ type }) => type === "time.passed");
    const fold = new Fold(before);
    for (const [index, event] of events.entries()) {
      if ("system" in event) this.spend(event, nameOf(event.who));
      else if (event.type === "time.passed") this.pass(fold.state, event.rounds);
      else if (event.type === "encounter.started") this.encounters++;
      else if ("who" in event) this.count(event, nameOf(event.who));
      if (index < lastPassage) fold.take(event);
    }
  }

  get totals(): Totals {
    const characters = [...this.characters].map(([id, { spells, ...counts }]) => ({
      id,
      ...counts,
      spells: mostUsedFirst(spells),
    }));
    return { rounds: this.rounds, encounters: this.encounters, characters };
  }

  private spend(event: SystemEvent, name: string): void {
    const spent = findSystem(event.system)?.spending?.(event);
    if (!spent) return;
    const caster = this.of(event.who, name);
    caster.points += spent.points ?? 0;
    caster.strain += spent.strain ?? 0;
  }

  private count(event: OwnEvent, name: string): void {
    if (event.type === "cast") {
      const caster = this.of(event.who, name);
      caster.casts++;
      countCast(caster.spells, event.spell);
    } else if (event.type === "damaged" || event.type === "bruised")
      this.of(event.who, name).damageTaken += total(event.amount);
  }

  private pass(table: TableState, rounds: number): void {
    this.rounds += rounds;
    for (const { id, sheet, effects } of Object.values(table.characters))
      if (effects.some(({ sustained }) => sustained)) this.of(id, sheet.name).roundsSustained += rounds;
  }

  private of(id: string, name: string): Counts & { spells: Casts } {
    const known = this.characters.get(id);
    const fresh = known ?? {
      name,
      casts: 0,
      points: 0,
      strain: 0,
      roundsSustained: 0,
      damageTaken: 0,
      spells: new Map(),
    };
    if (!known) this.characters.set(id, fresh);
    return fresh;
  }
}

/** Without a range it covers the night: the session in progress, or the one that the newest entry closed. */
export async function report(archive: Archive, head: number, range: { from?: number; to?: number }): Promise<Report> {
  const to = Math.min(range.to ?? head, head);
  const { closedAt, closedBefore } = (await tableAt(archive, to, head)).session;
  const from = range.from ?? (closedAt === to ? closedBefore : closedAt) + 1;
  const tally = new Tally();
  if (from <= to) {
    const lives = await livesFrom({ archive, head }, from);
    for await (const stretch of moments(archive, from - 1, to, head))
      for (const { slot, before, after } of stretch)
        tally.take(before, standingEvents(lives, slot.step as Step), after);
  }
  return { from, to, ...tally.totals };
}
