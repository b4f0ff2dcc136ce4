import type { DayRecord, HeroRecord } from "./day-record.js";

export interface Measure<Subject> {
  readonly label: string;
  readonly unit?: "%";
  of(subject: Subject, day: DayRecord): number;
}

function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : (100 * part) / whole;
}

function summed({ heroes }: DayRecord, field: keyof HeroRecord): number {
  return Object.values(heroes).reduce((sum, hero) => sum + hero[field], 0);
}

/** Each is a figure of one day. A study gives its mean over the days. */
export const dayMeasures = {
  wins: { label: "Fights won", unit: "%", of: ({ wins, fights }) => percent(wins, fights) },
  rounds: { label: "Rounds a fight", of: ({ rounds, fights }) => rounds / fights },
  deaths: { label: "Deaths a day", of: ({ deaths }) => deaths },
  rests: { label: "Rests needed between a day's fights", of: ({ rests }) => rests },
  strain: { label: "Strain a day", of: ({ strain }) => strain },
  idle: { label: "Idle turns", unit: "%", of: (day) => percent(summed(day, "idle"), summed(day, "turns")) },
  volley: { label: "Longest volley of top spells", of: ({ volley }) => volley },
  buffs: { label: "Spells running as a fight begins", of: ({ buffs, fights }) => buffs / fights },
} as const satisfies Record<string, Measure<DayRecord>>;

export const heroMeasures = {
  share: {
    label: "Share of the damage and healing",
    unit: "%",
    of: ({ work }, day) => percent(work, summed(day, "work")),
  },
  denied: { label: "Foes' turns denied a day", of: ({ denied }) => denied },
  idle: { label: "Idle turns", unit: "%", of: ({ idle, turns }) => percent(idle, turns) },
} as const satisfies Record<string, Measure<HeroRecord>>;

/** In hundredths, so that their sums are whole numbers, and the same in whatever order they are added. */
export function figuresOf(day: DayRecord): number[] {
  return [
    ...Object.values(dayMeasures).map(({ of }) => of(day)),
    ...Object.values(day.heroes).flatMap((hero) => Object.values(heroMeasures).map(({ of }) => of(hero, day))),
  ].map((figure) => Math.round(100 * figure));
}
