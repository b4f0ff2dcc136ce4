import * as z from "zod/mini";
import { quick } from "../../core/compiling.js";
import { DamagedLog } from "./chain.js";
import { type Entry, isStep } from "./entry.js";

const whole = z.int().check(z.gte(0));
const positive = z.int().check(z.gte(1));
const texts = z.record(z.string(), z.string());
const rolls = z.record(
  z.string(),
  z.discriminatedUnion("source", [
    z.object({ source: z.literal("server"), sides: positive, faces: z.array(positive), seed: whole, step: positive }),
    z.object({ source: z.enum(["gm", "player"]), total: z.number() }),
  ]),
);
const step = {
  seat: z.string(),
  engine: whole,
  command: z.object({ type: z.string() }),
  rolls: z.optional(rolls),
  events: z.array(z.object({ type: z.string() })),
  names: z.optional(texts),
  veils: z.optional(texts),
};
const slot = z.object({
  address: positive,
  place: z.array(positive).check(z.minLength(1)),
  step: z.nullable(z.object(step)),
});

const entryShape = z.object({
  ...step,
  // As far as a date can go.
  at: whole.check(z.lte(8.64e15)),
  role: z.enum(["gm", "player"]),
  id: z.optional(z.string()),
  changes: z.optional(z.array(slot)),
  edited: z.optional(z.array(positive)),
  conflicts: z.optional(z.array(positive)),
  reach: z.optional(positive),
  target: z.optional(positive),
  under: z.optional(whole),
  over: z.optional(whole),
  spared: z.optional(z.array(z.tuple([z.string(), rolls]))),
  reclaimed: z.optional(z.array(z.string())),
  reveals: z.optional(z.string()),
  commits: z.optional(z.string()),
});

function looksBack(entry: Entry): boolean {
  const { seq, reach, target = 0, under = 0, over = 0, changes = [] } = entry;
  if (isStep(entry) !== (reach === undefined) || Math.max(reach ?? 0, target, under, over) >= seq) return false;
  return changes.every(
    ({ address, place: [anchor = 0] }) => address <= seq && anchor < seq && anchor >= (reach ?? seq),
  );
}

/** A hash shows that a line is unchanged, not that manalog wrote it. This is for entries that come from a file. */
export function checkShape(entry: Entry): void {
  const [issue] = quick(entryShape).safeParse(entry).error?.issues ?? [];
  if (issue) throw new DamagedLog(entry.seq, `is not as manalog writes one: see its "${String(issue.path[0])}"`);
  if (!looksBack(entry)) throw new DamagedLog(entry.seq, "points at entries that it cannot have changed");
}
