import { remembering } from "../../core/remembering.js";
import type { TableState } from "../../table/state.js";
import type { Archive } from "../log/archive.js";
import { type Entry, revisionOf } from "../log/entry.js";
import { snapshotEvery } from "../log/snapshots.js";
import type { Revision } from "../log/source.js";
import { tableAt } from "../replay/timeline.js";
import { Lives } from "./lives.js";
import { bearsOnRoster, type Version, versionsIn } from "./versions.js";

/** What a run of entries holds, oldest first. */
interface Found {
  readonly versions: readonly Version[];
  readonly revisions: readonly Revision[];
}

/** The entries after `floor`, through `through`. No revision among them reaches back to the floor. */
interface Scan extends Found {
  readonly floor: number;
  readonly base: TableState;
  readonly through: number;
}

function foundIn(entry: Entry): Found {
  const revision = revisionOf(entry);
  return { versions: versionsIn(entry), revisions: revision ? [revision] : [] };
}

function joined(runs: readonly Found[]): Found {
  return { versions: runs.flatMap((run) => run.versions), revisions: runs.flatMap((run) => run.revisions) };
}

/** Each line is looked at once, and only as far back as anyone has asked. */
class RosterIndex {
  #scan: Scan | undefined;
  #scanning: Promise<unknown> = Promise.resolve();
  #latest: { readonly key: string; readonly lives: Lives } | undefined;

  constructor(private readonly archive: Archive) {}

  /** Reads what it takes to answer for every place from anchor `from` on, with `head` as the newest entry. */
  cover(from: number, head: number): Promise<void> {
    if (this.#scan && this.#scan.floor < Math.max(1, from) && this.#scan.through >= head) return Promise.resolve();
    const covered = this.#scanning.then(() => this.#widen(from, head));
    this.#scanning = covered.catch(() => {});
    return covered;
  }

  /** Only for a head that is covered. */
  livesAt(head: number): Lives {
    const { floor, base, versions, revisions } = this.#scan as Scan;
    const counts = [
      versions.findLastIndex(({ written }) => written <= head) + 1,
      revisions.findLastIndex(([seq]) => seq <= head) + 1,
    ];
    const key = [floor, ...counts].join();
    if (this.#latest?.key !== key)
      this.#latest = { key, lives: new Lives(base, versions.slice(0, counts[0]), revisions.slice(0, counts[1])) };
    return this.#latest.lives;
  }

  /** For a ruling that has just been stored, without waiting: `cover` must have been called up to it. */
  livesWith(ruling: Entry): Lives | undefined {
    const scan = this.#scan;
    if (scan?.through !== ruling.seq - 1 || scan.floor >= (ruling.reach ?? 0)) return undefined;
    const { versions, revisions } = joined([scan, foundIn(ruling)]);
    return new Lives(scan.base, versions, revisions);
  }

  async #widen(from: number, head: number): Promise<void> {
    const known = this.#scan;
    const through = Math.max(head, known?.through ?? 0);
    const below = (anchor: number): number => Math.floor(Math.max(0, anchor - 1) / snapshotEvery) * snapshotEvery;
    let floor = Math.min(below(Math.min(from, head)), known?.floor ?? through);
    for (const [seq, reach] of (await this.archive.revisions(0, through)).reverse())
      if (seq > floor) floor = Math.min(floor, below(reach));
    const runs = known
      ? [await this.#read(floor, known.floor), known, await this.#read(known.through, through)]
      : [await this.#read(floor, through)];
    const base = known?.floor === floor ? known.base : await tableAt(this.archive, floor, floor);
    this.#scan = { floor, base, through, ...joined(runs) };
  }

  async #read(after: number, through: number): Promise<Found> {
    const runs: Found[] = [];
    for await (const entries of this.archive.entries(after + 1, through, bearsOnRoster))
      runs.push(...entries.map(foundIn));
    return joined(runs);
  }
}

export const rosterIndexOf = remembering((archive: Archive): RosterIndex => new RosterIndex(archive));
