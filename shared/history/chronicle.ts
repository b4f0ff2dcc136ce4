import type { Throw } from "../core/dice.js";
import { limits } from "../core/limits.js";
import { type Refusal, refuse } from "../core/refusal.js";
import type { Move } from "../table/commands.js";
import type { TableState } from "../table/state.js";
import { type Command, isMove, isRuling } from "./commands.js";
import { makeSeed, type Seed, seededThrow } from "./dice/seeds.js";
import { SpareDice, throwAddressOf } from "./dice/spares.js";
import { Archive, type ArchiveOptions } from "./log/archive.js";
import { seal } from "./log/chain.js";
import { type Body, type Entry, revisionOf, ruledSlotOf } from "./log/entry.js";
import { foldLogState, type LogState } from "./log/log-state.js";
import { snapshotEvery } from "./log/snapshots.js";
import type { LogSource, Revision } from "./log/source.js";
import { type Recovered, recover } from "./replay/recovery.js";
import { playStep } from "./replay/steps.js";
import { checkRights } from "./rights.js";
import { rosterIndexOf } from "./roster/roster-index.js";
import { type Rehearsal, rehearseRuling } from "./rulings/rulings.js";
import { rehearseRedo, rehearseUndo } from "./rulings/undo.js";
import type { Seat } from "./seat.js";

export interface ChronicleOptions extends ArchiveOptions {
  /** The table's dice secret, which is kept outside the log. */
  readonly secret: string;
}

export interface Sent {
  readonly command: Command;
  readonly seat: Seat;
  readonly id?: string;
  readonly at: number;
}

/** An entry ready to append. Nothing has changed until it is committed. */
export interface PendingEntry {
  readonly ok: true;
  readonly seq: number;
  readonly line: string;
  readonly revision?: Revision;
  readonly entry: Entry;
  readonly table: TableState;
}

const changesPerBatch = 500;

function tooLong(length: number): Refusal | undefined {
  if (length <= limits.entryLength) return undefined;
  const most = limits.entryLength.toLocaleString("en");
  return refuse(
    "limit",
    `The limit is ${most} characters in one entry of the log, and this changes too much to fit. Make the change at a later point, or in smaller parts.`,
  );
}

type Soon<Value> = Value | Promise<Value>;

/** One table's history and its present. The caller stores each proposal before committing it, one at a time. */
export class Chronicle {
  table: TableState;
  logState: LogState;
  private seed: Seed;
  private snapshotAt: number;
  private snapshotDue: boolean;

  private constructor(
    readonly archive: Archive,
    private readonly options: ChronicleOptions,
    { table, logState, snapshotAt }: Recovered,
  ) {
    this.table = table;
    this.logState = logState;
    this.snapshotAt = snapshotAt;
    this.snapshotDue = logState.seq - snapshotAt >= snapshotEvery;
    // An imported or forked table has a new secret, and its next entry commits to a seed of its own.
    const seed = this.makeSeed(logState.seed.number);
    this.seed = seed.hash === logState.seed.hash ? seed : this.makeSeed(seed.number + 1);
  }

  /** `known` is the state at the log's head, if the caller has it. */
  static async open(source: LogSource, options: ChronicleOptions, known?: Recovered): Promise<Chronicle> {
    const archive = new Archive(source, options);
    return new Chronicle(archive, options, known ?? (await recover(archive, await source.head())));
  }

  get seq(): number {
    return this.logState.seq;
  }

  /** What a command would do, with the real dice: not for a player's eyes until it is stored. */
  rehearse(command: Command, seat: Seat): Soon<Rehearsal | Refusal> {
    const refusal = checkRights(this.table, seat, command);
    if (refusal) return refusal;
    if (isMove(command)) return this.rehearseMove(command, seat);
    const { archive, logState } = this;
    if (isRuling(command))
      return rehearseRuling({ archive, head: logState.seq, seat: seat.id }, this, command, (address) =>
        this.throwFor(address),
      );
    return command.type === "undo" ? rehearseUndo(archive, logState, seat) : rehearseRedo(archive, logState);
  }

  /** Synchronous for a move, which is nearly every command. */
  propose(sent: Sent): Soon<PendingEntry | Refusal> {
    const rehearsal = this.rehearse(sent.command, sent.seat);
    if (!(rehearsal instanceof Promise)) return rehearsal.ok ? this.write(sent, rehearsal) : rehearsal;
    return rehearsal.then(
      (ruled): Soon<PendingEntry | Refusal> => (ruled.ok ? this.writeRevision(sent, ruled) : ruled),
    );
  }

  commit({ entry, line, table, revision }: PendingEntry): void {
    if (entry.seq !== this.seq + 1) throw new Error(`Entry ${entry.seq} does not follow entry ${this.seq}`);
    this.table = table;
    this.logState = foldLogState(this.logState, entry);
    if (entry.commits) this.seed = this.makeSeed(this.logState.seed.number);
    if (revision) this.archive.addRevision(revision);
    this.archive.keepIfLong(entry, line);
    this.snapshotDue ||=
      entry.seq - this.snapshotAt >= snapshotEvery || (revision !== undefined && revision[1] <= this.snapshotAt);
  }

  snapshotIfDue(): Promise<void> | undefined {
    if (!this.snapshotDue) return undefined;
    const { logState, table } = this;
    this.snapshotDue = false;
    this.snapshotAt = logState.seq;
    return this.archive.saveSnapshot("stood", {
      seq: logState.seq,
      asOf: logState.seq,
      hash: logState.hash,
      table,
      logState,
    });
  }

  private makeSeed(number: number): Seed {
    return makeSeed(this.options.secret, number, this.options.digest);
  }

  private throwFor(address: number): Throw {
    return seededThrow(this.seed, address, this.options.digest);
  }

  private rehearseMove(command: Move, seat: Seat): Rehearsal | Refusal {
    const address = this.seq + 1;
    const typedBy = seat.role === "gm" ? "gm" : "player";
    const spares = new SpareDice(this.logState.spares);
    const played = spares.play((rolls) => {
      const throwDice = this.throwFor(throwAddressOf({ command, rolls }, address));
      return playStep(this.table, { command, address, seat: seat.id, rolls, throwDice, typedBy });
    });
    return played.ok ? { ok: true, body: { ...played.step, ...spares.changes }, table: played.table } : played;
  }

  private seedsFor({ type }: Command): Pick<Body, "reveals" | "commits"> | undefined {
    if (this.seed.hash !== this.logState.seed.hash) return { commits: this.seed.hash };
    return type === "session.close"
      ? { reveals: this.seed.value, commits: this.makeSeed(this.seed.number + 1).hash }
      : undefined;
  }

  /** A ruling far back can change most of a log's steps. They are written out in batches, for other tables' sake. */
  private async writeRevision(
    sent: Sent,
    { body: { changes, ...body }, table }: Rehearsal,
  ): Promise<PendingEntry | Refusal> {
    if (!changes) return this.write(sent, { body, table });
    // What it puts in place is told the moment it is stored, which takes knowing who has been veiled since.
    if (ruledSlotOf({ ...body, changes })?.step)
      await rosterIndexOf(this.archive).cover(body.reach ?? this.seq, this.seq);
    let written = "";
    for (let from = 0; from < changes.length; from += changesPerBatch) {
      if (from > 0) await this.archive.letOthersRun(this.seq);
      written += (from > 0 ? "," : "") + JSON.stringify(changes.slice(from, from + changesPerBatch)).slice(1, -1);
      const refusal = tooLong(written.length);
      if (refusal) return refusal;
    }
    const pending = this.write(sent, { body, table }, `,"changes":[${written}]`);
    return pending.ok ? { ...pending, entry: { ...pending.entry, changes } } : pending;
  }

  private write(
    { command, seat, id, at }: Sent,
    { body, table }: Pick<Rehearsal, "body" | "table">,
    more?: string,
  ): PendingEntry | Refusal {
    const { seq: head, top, hash: previous } = this.logState;
    const seq = head + 1;
    const stacked = top !== head && body.target === undefined;
    const record = {
      seq,
      at,
      seat: seat.id,
      role: seat.role,
      ...(id !== undefined && { id }),
      ...body,
      ...(stacked && { under: top }),
      ...this.seedsFor(command),
    };
    const { line, hash } = seal(record, previous, this.options.digest, more);
    const entry: Entry = Object.assign(record, { hash });
    return tooLong(line.length) ?? { ok: true, seq, line, revision: revisionOf(entry), entry, table };
  }
}
