import type { Book } from "../core/book.js";
import { isRefusal } from "../core/refusal.js";
import type { Aim } from "../systems/lab-advice.js";
import type { MagicSystem } from "../systems/magic-system.js";
import type { Figures, Findings } from "./days/findings.js";
import { type Study, studyShape, type Tactic } from "./days/study.js";
import { economy } from "./economy.js";

export const aimLevels = [1, 7, 13, 19] as const;

/** What is known of one system at one level. */
interface Evidence {
  /** How many of its highest spells the mage's class casts in a row. */
  readonly inARow: number;
  readonly plain: Figures;
  readonly buffed: Figures;
}

interface AimTest {
  readonly measure: string;
  readonly bar: string;
  of(evidence: Evidence): number;
  meets(figure: number): boolean;
}

/** The texts give no figures, so each bar is our own. */
const tests: Readonly<Record<Extract<Aim, { test: string }>["test"], AimTest>> = {
  volleys: {
    measure: "Top spells that a mage casts in a row",
    bar: "2 at most",
    of: ({ inARow }) => inARow,
    meets: (casts) => casts <= 2,
  },
  towers: {
    measure: "Buffs that two casters keep up, when they try",
    bar: "6 at most",
    of: ({ buffed }) => buffed.day.buffs.mean,
    meets: (buffs) => buffs <= 6,
  },
  buffsNeeded: {
    measure: "Fights won by buffing first, in points more",
    bar: "5 at most",
    of: ({ plain, buffed }) => buffed.day.wins.mean - plain.day.wins.mean,
    meets: (gain) => gain <= 5,
  },
  shortDay: {
    measure: "Rests needed between four fights",
    bar: "0.5 at most",
    of: ({ plain }) => plain.day.rests.mean,
    meets: (rests) => rests <= 0.5,
  },
  fighters: {
    measure: "The fighter's and archer's share of the work, in %",
    bar: "33 at least",
    of: ({
      plain: {
        heroes: [fighter, archer],
      },
    }) => (fighter?.share.mean ?? 0) + (archer?.share.mean ?? 0),
    meets: (share) => share >= 33,
  },
  sweetSpot: {
    measure: "Fights of the party's level won, in %",
    bar: "80 at least",
    of: ({ plain }) => plain.day.wins.mean,
    meets: (wins) => wins >= 80,
  },
};

export type Verdict =
  | Extract<Aim, { untested: string }>
  | {
      readonly aim: string;
      readonly measure: string;
      readonly bar: string;
      readonly atLevels: readonly { readonly level: number; readonly figure: number; readonly met: boolean }[];
    };

/** Sets each aim that a system's text states beside what the lab measures. `book` is what `pack` makes. */
export async function judgeAims(
  system: MagicSystem,
  {
    book,
    pack,
    days,
    seed,
  }: Pick<Study, "days" | "seed"> & Pick<Study["ruleSets"][number], "pack"> & { readonly book: Book },
  run: (study: Study) => Promise<Findings>,
): Promise<Verdict[]> {
  if (!system.lab) return [];
  const evidence = new Map<number, Evidence>();
  for (const level of aimLevels) {
    const play = async (tactic: Tactic): Promise<Figures> =>
      (
        await run(
          studyShape.parse({ level, tactic, days, seed, ruleSets: [{ name: system.name, system: system.id, pack }] }),
        )
      ).ruleSets[0] as Figures;
    const rows = economy(book, { class: system.lab.casters.mage.class, level });
    const top = isRefusal(rows) ? undefined : rows[0]?.spells.findLast(({ inARow }) => inARow !== 0);
    evidence.set(level, {
      inARow: top ? (top.inARow ?? Infinity) : 0,
      plain: await play("all out"),
      buffed: await play("buffed"),
    });
  }
  return system.lab.aims.map((each) => {
    if ("untested" in each) return each;
    const { measure, bar, of, meets } = tests[each.test];
    const atLevels = [...evidence].map(([level, known]) => ({
      level,
      figure: Number(of(known).toFixed(2)),
      met: meets(of(known)),
    }));
    return { aim: each.aim, measure, bar, atLevels };
  });
}
