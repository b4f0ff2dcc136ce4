import { type Refusal, refuse } from "../../shared/core/refusal.js";
import type { Chronicle } from "../../shared/history/chronicle.js";
import { recover } from "../../shared/history/replay/recovery.js";
import type { Command } from "../../shared/protocol/command.js";
import { canGoStale, type Timing } from "../../shared/protocol/timing.js";
import { actorOf, type TableState } from "../../shared/table/state.js";
import type { Clock } from "./services.js";

/** A change this recent may not have reached a connected sender yet. The two acted at once, and neither waited. */
const crossingMs = 1000;

const movedOn = refuse(
  "wrong-time",
  "The turn, the encounter or the clock moved on while this waited, so it was not played.",
);
const playedOn = refuse("wrong-time", "More was played while this waited, so it would have hit another entry.");

type Moment = Pick<TableState, "clock" | "session" | "encounter">;

/** Whether two states are in the same turn at the same time of the game. */
function sameMoment(a: Moment, b: Moment): boolean {
  if (a.clock !== b.clock || a.session.number !== b.session.number) return false;
  const [one, other] = [a.encounter, b.encounter];
  if (!one || !other) return one === other;
  return (
    one.round === other.round &&
    one.begun.length === other.begun.length &&
    one.turn === other.turn &&
    actorOf(one) === actorOf(other)
  );
}

/** The newest of some entries, with or without those that may still be on their way to clients. */
class Newest {
  #arrived: number;
  readonly #underway: { readonly seq: number; readonly at: number }[] = [];

  constructor(seq: number) {
    this.#arrived = seq;
  }

  add(seq: number, now: number): void {
    this.#age(now);
    this.#underway.push({ seq, at: now });
  }

  isAfter({ seen, strict }: Timing, now: number): boolean {
    this.#age(now);
    return ((strict && this.#underway.at(-1)?.seq) || this.#arrived) > seen;
  }

  #age(now: number): void {
    for (let first = this.#underway[0]; first && now - first.at >= crossingMs; first = this.#underway[0]) {
      this.#arrived = first.seq;
      this.#underway.shift();
    }
  }
}

/** Refuses commands that were meant for another moment. The log decides; what is kept here only spares reading it. */
export class Staleness {
  readonly #chronicle: Chronicle;
  readonly #clock: Clock;
  readonly #entries: Newest;
  /** Any entry from before the table was opened may have moved the moment. */
  readonly #moves: Newest;
  #moment: Moment;
  /** Commands that waited together ask about the same seq. */
  #past: { readonly seq: number; readonly moment: Moment } | undefined;

  constructor(chronicle: Chronicle, clock: Clock) {
    this.#chronicle = chronicle;
    this.#clock = clock;
    this.#entries = new Newest(chronicle.seq);
    this.#moves = new Newest(chronicle.seq);
    this.#moment = chronicle.table;
  }

  /** Call after each commit. */
  follow(): void {
    const { seq, table } = this.#chronicle;
    const now = this.#clock.now();
    this.#entries.add(seq, now);
    if (!sameMoment(this.#moment, table)) this.#moves.add(seq, now);
    this.#moment = table;
  }

  /** Synchronous unless the moment may have moved. */
  check({ type }: Command, timing: Timing): Refusal | undefined | Promise<Refusal | undefined> {
    if (!canGoStale(type)) return undefined;
    const now = this.#clock.now();
    if (type === "undo" || type === "redo") return this.#entries.isAfter(timing, now) ? playedOn : undefined;
    return this.#moves.isAfter(timing, now) ? this.#compare(timing.seen) : undefined;
  }

  async #compare(seq: number): Promise<Refusal | undefined> {
    if (this.#past?.seq !== seq) {
      const { clock, session, encounter } = (await recover(this.#chronicle.archive, seq)).table;
      this.#past = { seq, moment: { clock, session, encounter } };
    }
    return sameMoment(this.#past.moment, this.#moment) ? undefined : movedOn;
  }
}
