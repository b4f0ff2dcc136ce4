import type { Throw } from "../core/dice.js";
import type { Refusal } from "../core/refusal.js";
import type { Move } from "../table/commands.js";
import type { TableState } from "../table/state.js";
import { Archive, type ArchiveOptions } from "./archive.js";
import { seal } from "./chain.js";
import { type Command, isMove, isRuling } from "./commands.js";
import { type Body, type Entry, revisionOf } from "./entry.js";
import { actOf, foldLedger, type Ledger, spareFor } from "./ledger.js";
import type { LogSource, Revision } from "./log.js";
import { type Recovered, recover } from "./recovery.js";
import { checkRights } from "./rights.js";
import { type Rehearsal, rehearseRuling } from "./rulings.js";
import type { Seat } from "./seat.js";
import { makeSeed, type Seed, seededThrow } from "./seeds.js";
import { snapshotEvery } from "./snapshots.js";
import { playStep } from "./steps.js";
import { rehearseRedo, rehearseUndo } from "./undo.js";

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
export interface Proposal {
  readonly ok: true;
  readonly seq: number;
  readonly line: string;
  readonly revision?: Revision;
  readonly entry: Entry;
  readonly table: TableState;
}

const changesPerBatch = 500;

type Soon<Value> = Value | Promise<Value>;

/** One table's history and its present. The caller stores each proposal before committing it, one at a time. */
export class Chronicle {
  table: TableState;
  ledger: Ledger;
  private seed: Seed;
  private snapshotAt: number;
  private snapshotDue: boolean;

  private constructor(
    readonly archive: Archive,
    private readonly options: ChronicleOptions,
    { table, ledger, snapshotAt }: Recovered,
  ) {
    this.table = table;
    this.ledger = ledger;
    this.snapshotAt = snapshotAt;
    this.snapshotDue = ledger.seq - snapshotAt >= snapshotEvery;
    // An imported or forked table has a new secret, and its next entry commits to a seed of its own.
    const seed = this.makeSeed(ledger.seed.number);
    this.seed = seed.hash === ledger.seed.hash ? seed : this.makeSeed(seed.number + 1);
  }

  static async open(source: LogSource, options: ChronicleOptions): Promise<Chronicle> {
    const archive = new Archive(source, options);
    return new Chronicle(archive, options, await recover(archive, await source.head()));
  }

  get seq(): number {
    return this.ledger.seq;
  }

  /** What a command would do, with the real dice: not for a player's eyes until it is stored. */
  rehearse(command: Command, seat: Seat): Soon<Rehearsal | Refusal> {
    const refusal = checkRights(this.table, seat, command);
    if (refusal) return refusal;
    if (isMove(command)) return this.rehearseMove(command, seat);
    const { archive, ledger } = this;
    if (isRuling(command))
      return rehearseRuling({ archive, head: ledger.seq, seat: seat.id }, this, command, (address) =>
        this.throwFor(address),
      );
    return command.type === "undo" ? rehearseUndo(archive, ledger, seat) : rehearseRedo(archive, ledger);
  }

  /** Synchronous for a move, which is nearly every command. */
  propose(sent: Sent): Soon<Proposal | Refusal> {
    const rehearsal = this.rehearse(sent.command, sent.seat);
    if (!(rehearsal instanceof Promise)) return rehearsal.ok ? this.write(sent, rehearsal) : rehearsal;
    return rehearsal.then((ruled): Soon<Proposal | Refusal> => (ruled.ok ? this.writeRevision(sent, ruled) : ruled));
  }

  commit({ entry, line, table, revision }: Proposal): void {
    if (entry.seq !== this.seq + 1) throw new Error(`Entry ${entry.seq} does not follow entry ${this.seq}`);
    this.table = table;
    this.ledger = foldLedger(this.ledger, entry);
    if (entry.commits) this.seed = this.makeSeed(this.ledger.seed.number);
    if (revision) this.archive.addRevision(revision);
    this.archive.keepIfLong(entry, line);
    this.snapshotDue ||=
      entry.seq - this.snapshotAt >= snapshotEvery || (revision !== undefined && revision[1] <= this.snapshotAt);
  }

  snapshotIfDue(): Promise<void> | undefined {
    if (!this.snapshotDue) return undefined;
    const { ledger, table } = this;
    this.snapshotDue = false;
    this.snapshotAt = ledger.seq;
    return this.archive.saveSnapshot("stood", { seq: ledger.seq, asOf: ledger.seq, hash: ledger.hash, table, ledger });
  }

  private makeSeed(number: number): Seed {
    return makeSeed(this.options.secret, number, this.options.digest);
  }

  private throwFor(address: number): Throw {
    return seededThrow(this.seed, address, this.options.digest);
  }

  private rehearseMove(command: Move, seat: Seat): Rehearsal | Refusal {
    const address = this.seq + 1;
    const throwDice = this.throwFor(address);
    const attempt = {
      command,
      address,
      seat: seat.id,
      throwDice,
      typedBy: seat.role === "gm" ? "gm" : "player",
    } as const;
    const played = playStep(this.table, attempt);
    if (!played.ok) return played;
    // Only once it is decided is the act known by its proper name, and so whether dice are waiting for it.
    const act = this.ledger.spares.length === 0 ? undefined : actOf(played.step.command);
    const rolls = act === undefined ? undefined : spareFor(this.ledger, act);
    if (act === undefined || !rolls) return { ok: true, body: played.step, table: played.table };
    const again = playStep(this.table, { ...attempt, rolls });
    return again.ok ? { ok: true, body: { ...again.step, reclaimed: [act] }, table: again.table } : again;
  }

  private seedsFor({ type }: Command): Pick<Body, "reveals" | "commits"> | undefined {
    if (this.seed.hash !== this.ledger.seed.hash) return { commits: this.seed.hash };
    return type === "session.close"
      ? { reveals: this.seed.value, commits: this.makeSeed(this.seed.number + 1).hash }
      : undefined;
  }

  /** A ruling far back can change most of a log's steps. They are written out in batches, for other tables' sake. */
  private async writeRevision(sent: Sent, { body: { changes, ...body }, table }: Rehearsal): Promise<Proposal> {
    if (!changes) return this.write(sent, { body, table });
    const batches: string[] = [];
    for (let from = 0; from < changes.length; from += changesPerBatch) {
      if (from > 0) await this.archive.breathe(this.seq);
      batches.push(JSON.stringify(changes.slice(from, from + changesPerBatch)).slice(1, -1));
    }
    const proposal = this.write(sent, { body, table }, `,"changes":[${batches.join(",")}]`);
    return { ...proposal, entry: { ...proposal.entry, changes } };
  }

  private write(
    { command, seat, id, at }: Sent,
    { body, table }: Pick<Rehearsal, "body" | "table">,
    more?: string,
  ): Proposal {
    const { seq: head, top, hash: previous } = this.ledger;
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
    return { ok: true, seq, line, revision: revisionOf(entry), entry, table };
  }
}
