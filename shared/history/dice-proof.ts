import type { Rolls } from "../core/dice.js";
import type { Archive } from "./archive.js";
import { DamagedLog, type Digest } from "./chain.js";
import type { Entry } from "./entry.js";
import { facesOf } from "./seeds.js";

/** How many of the rolls on record are of each kind. */
export interface RollCounts {
  /** The server's, thrown again from a seed that the log has since revealed. */
  readonly proven: number;
  /** The server's, from a seed that is still secret. */
  readonly unproven: number;
  /** Thrown on a real table. */
  readonly typed: number;
}

/** Checks a log's dice, entry by entry, against the seeds that its closed sessions revealed. */
export class DiceProof {
  readonly counts = { proven: 0, unproven: 0, typed: 0 };
  private current = 0;

  private constructor(
    private readonly revealed: ReadonlyMap<number, string>,
    private readonly digest: Digest,
  ) {}

  /** Reads ahead for the seeds, each of which must be the one that was committed to. */
  static async open(archive: Archive, head: number, digest: Digest): Promise<DiceProof> {
    const revealed = new Map<number, string>();
    const promised = [(await archive.header()).commits];
    for await (const entries of archive.entries(1, head)) {
      for (const { seq, reveals, commits } of entries) {
        if (reveals !== undefined) {
          if (!commits || digest.sha256(String(reveals)) !== promised.at(-1))
            throw new DamagedLog(seq, "reveals another dice seed than the one the log had committed to");
          revealed.set(promised.length - 1, String(reveals));
        }
        if (commits) promised.push(commits);
      }
    }
    return new DiceProof(revealed, digest);
  }

  take({ seq, commits, rolls, changes = [] }: Entry): void {
    if (commits) this.current++;
    if (rolls) this.check(seq, rolls);
    for (const { step } of changes) if (step?.rolls) this.check(seq, step.rolls);
  }

  private check(seq: number, rolls: Rolls): void {
    for (const [purpose, roll] of Object.entries(rolls)) {
      if (roll.source !== "server") {
        this.counts.typed++;
        continue;
      }
      const { faces, sides, step } = roll;
      const seed = this.revealed.get(roll.seed);
      const possible = roll.seed <= this.current && step <= seq && faces.every((face) => face <= sides);
      const thrown = seed === undefined ? faces : facesOf(seed, step, purpose, faces.length, sides, this.digest);
      if (!possible || thrown.join() !== faces.join())
        throw new DamagedLog(seq, `has dice for ${purpose} that its seed did not throw`);
      this.counts[seed === undefined ? "unproven" : "proven"]++;
    }
  }
}
