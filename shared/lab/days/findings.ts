import { mapValues } from "../../core/records.js";
import { dayMeasures, heroMeasures } from "./measures.js";
import type { Study } from "./study.js";
import { added, type Estimate, estimates, noDays, type Tally } from "./tally.js";

/** Some days of a study. For each rule set: its figures, and how far they lay from the first set's on the same day. */
export type Shard = readonly { readonly heroes: readonly string[]; readonly own: Tally; readonly lessFirst: Tally }[];

export interface Figures {
  readonly day: Readonly<Record<keyof typeof dayMeasures, Estimate>>;
  readonly heroes: readonly ({ readonly name: string } & Readonly<Record<keyof typeof heroMeasures, Estimate>>)[];
}

export interface Findings {
  readonly days: number;
  readonly seed: number;
  /** `difference` is from the first rule set, day by day on the same dice. */
  readonly ruleSets: readonly (Figures & { readonly name: string; readonly difference?: Figures })[];
}

export function joined(a: Shard, b: Shard): Shard {
  if (b.length === 0) return a;
  return b.map(({ heroes, own, lessFirst }, index) => ({
    heroes,
    own: added(a[index]?.own ?? noDays, own),
    lessFirst: added(a[index]?.lessFirst ?? noDays, lessFirst),
  }));
}

function figuresIn(tally: Tally, heroes: readonly string[]): Figures {
  const left = estimates(tally);
  const next = (): Estimate => left.shift() as Estimate;
  return {
    day: mapValues(dayMeasures, next) as Figures["day"],
    heroes: heroes.map((name) => ({ name, ...mapValues(heroMeasures, next) }) as Figures["heroes"][number]),
  };
}

export function findingsOf({ ruleSets, seed }: Study, shard: Shard): Findings {
  return {
    days: shard[0]?.own.days ?? 0,
    seed,
    ruleSets: shard.map(({ heroes, own, lessFirst }, index) => ({
      name: ruleSets[index]?.name as string,
      ...figuresIn(own, heroes),
      ...(index > 0 && { difference: figuresIn(lessFirst, heroes) }),
    })),
  };
}
