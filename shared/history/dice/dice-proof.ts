import { purposeIn, type Rolls } from "../../core/dice.js";
import type { Archive } from "../log/archive.js";
import { DamagedLog, type Digest } from "../log/chain.js";
import type { Entry } from "../log/entry.js";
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

  /** Reads ahead for the seeds. What is wrong with one is told in its turn, as an earlier entry may be bad too. */
  static async open(archive: Archive, head: number, digest: Digest): Promise<DiceProof> {
    const revealed = new Map<number, string>();
    const promised = [(await archive.header()).commits];
    try {
      for await (const entries of archive.entries(1, head, '"commits":')) {
        for (const { reveals, commits } of entries) {
          if (!commits) continue;
          if (typeof reveals === "string" && digest.sha256(reveals) === promised.at(-1))
            revealed.set(promised.length - 1, reveals);
          promised.push(commits);
        }
      }
    } catch (error) {
      if (!(error instanceof DamagedLog)) throw error;
    }
    return new DiceProof(revealed, digest);
  }

  take({ seq, reveals, commits, rolls, changes = [] }: Entry): void {
    if (reveals !== undefined && (!commits || this.revealed.get(this.current) !== reveals))
      throw new DamagedLog(seq, "reveals another dice seed than the one the log had committed to");
    if (commits) this.current++;
    if (rolls) this.check(seq, rolls);
    for (const { step } of changes) if (step?.rolls) this.check(seq, step.rolls);
  }

  private check(seq: number, rolls: Rolls): void {
    for (const [key, roll] of Object.entries(rolls)) {
      if (roll.source !== "server") {
        this.counts.typed++;
        continue;
      }
      const { faces, sides, step } = roll;
      const purpose = purposeIn(key);
      const seed = this.revealed.get(roll.seed);
      const possible = roll.seed <= this.current && step <= seq && faces.every((face) => face <= sides);
      const thrown = seed === undefined ? faces : facesOf(seed, step, purpose, faces.length, sides, this.digest);
      if (!possible || thrown.join() !== faces.join())
        throw new DamagedLog(seq, `has dice for ${purpose} that its seed did not throw`);
      this.counts[seed === undefined ? "unproven" : "proven"]++;
    }
  }
}
