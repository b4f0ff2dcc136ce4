import type { Rolls } from "../../core/dice.js";
import { mapValues } from "../../core/records.js";
import { isRefusal, type Refusal } from "../../core/refusal.js";
import type { Move } from "../../table/commands.js";
import { playDay } from "./day.js";
import { dayMeasures, figuresOf, heroMeasures } from "./measures.js";
import type { Apparatus } from "./playing.js";
import { type Setting, settingOf } from "./setting.js";
import type { Study } from "./study.js";
import { added, type Estimate, estimates, noDays, type Tally, tallyOf } from "./tally.js";

/** Some days of a study. For each rule set: its figures, and how far they lay from the first set's on the same day. */
export type Shard = readonly { readonly own: Tally; readonly lessFirst: Tally }[];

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

/** One for each rule set, or why the study cannot be played. */
export function settingsOf(study: Study, apparatus: Apparatus): Setting[] | Refusal {
  const settings = study.ruleSets.map((ruleSet) => settingOf(study, ruleSet, apparatus));
  return settings.find(isRefusal) ?? (settings as Setting[]);
}

export function joined(a: Shard, b: Shard): Shard {
  if (b.length === 0) return a;
  return b.map(({ own, lessFirst }, index) => ({
    own: added(a[index]?.own ?? noDays, own),
    lessFirst: added(a[index]?.lessFirst ?? noDays, lessFirst),
  }));
}

/** Days are numbered from 1. Shards can be joined in any order, and come to the same however the days were cut. */
export function playDays(settings: readonly Setting[], from: number, through: number): Shard {
  let shard: Shard = [];
  for (let day = from; day <= through; day++) {
    const all = settings.map((setting) => figuresOf(playDay(setting, day)));
    const lessFirst = (figures: number[]): number[] => figures.map((figure, index) => figure - (all[0]?.[index] ?? 0));
    shard = joined(
      shard,
      all.map((figures) => ({ own: tallyOf(figures), lessFirst: tallyOf(lessFirst(figures)) })),
    );
  }
  return shard;
}

function figuresIn(tally: Tally, { heroes }: Setting): Figures {
  const left = estimates(tally);
  const next = (): Estimate => left.shift() as Estimate;
  return {
    day: mapValues(dayMeasures, next) as Figures["day"],
    heroes: heroes.map(
      ({ sheet }) => ({ name: sheet.name, ...mapValues(heroMeasures, next) }) as Figures["heroes"][number],
    ),
  };
}

export function findingsOf(settings: readonly Setting[], shard: Shard): Findings {
  const { ruleSets, seed } = (settings[0] as Setting).study;
  return {
    days: shard[0]?.own.days ?? 0,
    seed,
    ruleSets: shard.map(({ own, lessFirst }, index) => ({
      name: ruleSets[index]?.name as string,
      ...figuresIn(own, settings[index] as Setting),
      ...(index > 0 && { difference: figuresIn(lessFirst, settings[index] as Setting) }),
    })),
  };
}

function totalsOf(rolls: Rolls): Record<string, number> {
  return mapValues(rolls, (roll) => (roll.source === "server" ? roll.faces.reduce((a, b) => a + b, 0) : roll.total));
}

/** Every command of one day, with its dice typed in. Sent to a new table, they play that day again. */
export function commandsOfDay(setting: Setting, day: number): Move[] {
  const commands = [...setting.opening];
  playDay(setting, day, ({ move }, rolls) => {
    commands.push(Object.keys(rolls).length > 0 ? { ...move, rolls: totalsOf(rolls) } : move);
  });
  return commands;
}
