import { engineVersion } from "../../table/engine-version.js";
import { Archive, type ArchiveOptions } from "../log/archive.js";
import { seal } from "../log/chain.js";
import { anchorOf, type Entry, type Slot } from "../log/entry.js";
import type { LogSource } from "../log/source.js";
import { recover } from "../replay/recovery.js";
import { endingAt } from "../replay/retrace.js";
import { stretches } from "../replay/timeline.js";
import { gmSeat } from "../seat.js";

/**
 * A log whose present is the table after entry `seq` as it is now ruled, for copying. The rulings that make it so come
 * later and cannot be moved, since ids are built from entries' numbers. So all is kept, and one more ruling strikes every
 * step after `seq`.
 */
export async function cutAsRuled(
  source: LogSource,
  seq: number,
  at: number,
  options: ArchiveOptions,
): Promise<LogSource> {
  const head = await source.head();
  const archive = new Archive(source, options);
  if ((await archive.revisions(seq, head)).every(([, reach]) => reach > seq)) return endingAt(source, seq);
  const changes: Slot[] = [];
  for await (const { slots } of stretches(archive, seq, head, head))
    for (const slot of slots) if (slot.step) changes.push({ ...slot, step: null });
  const [first] = changes;
  if (!first) return endingAt(source, head);
  const { top, hash } = (await recover(archive, head)).logState;
  const ruling: Omit<Entry, "hash"> = {
    seq: head + 1,
    at,
    seat: gmSeat.id,
    role: "gm",
    engine: engineVersion,
    command: {
      type: "strike",
      seq: first.address,
      reason: `and all after it, to fork at entry ${seq}`,
      announce: true,
    },
    events: [],
    reach: anchorOf(first),
    edited: changes.map(({ address }) => address),
    changes,
    ...(top !== head && { under: top }),
  };
  const { line } = seal(ruling, hash, options.digest);
  return {
    ...endingAt(source, head + 1),
    read: async (from, to) => [
      ...(from <= head ? await source.read(from, Math.min(to, head)) : []),
      ...(to > head ? [line] : []),
    ],
  };
}
