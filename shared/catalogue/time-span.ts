import type { Band } from "../core/spell.js";
import { roundsIn } from "../core/words.js";

// biome-ignore format: a table
const numberWords = new Map(Object.entries({
  a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90,
}));

const { round, minute, hour, day } = roundsIn;
const units: readonly (readonly [spellings: string, rounds: number, band: Band])[] = [
  ["round rnd rd", round, "rounds"],
  ["minute min", minute, "minutes"],
  ["hour hr", hour, "hours"],
  ["day", day, "days"],
  ["week wk", 7 * day, "days"],
  ["month", 30 * day, "days"],
  ["year yr", 365 * day, "days"],
];
const unitNamed = new Map(units.flatMap((unit) => unit[0].split(" ").map((spelling) => [spelling, unit])));

const number = `\\d{1,6}|${[...numberWords.keys()].join("|")}`;
const dice = "\\d{0,3}d\\d{1,3}(?: ?[-+x×] ?\\d{1,3})?";
const spans = new RegExp(
  `\\b(?:(?:(${dice})|(\\d{1,6}\\.\\d{1,3}|${number}))[ -]?(?:full[ -])?)?(${[...unitNamed.keys()].join("|")})s?\\b\\.?` +
    `( ?(?:/|per|every) ?(?:(${number}) ?)?(?:caster )?(?:levels?|lvls?|lv|cl)\\b)?`,
  "g",
);

/** One stretch of time in a stat line, such as "10 min./level". */
export interface TimeSpan {
  readonly band: Band;
  /** Absent if it is rolled, or is a bare unit. */
  readonly rounds: number | undefined;
  /** It counts once for each this many caster levels. */
  readonly every: number | undefined;
  /** It follows the span before it with a plus. */
  readonly added: boolean;
}

function numberOf(word: string): number {
  return numberWords.get(word) ?? Number(word);
}

/** The stretches of time that a line names, in order. */
export function timeSpans(text: string): TimeSpan[] {
  const line = text.toLowerCase().replace(/[\s_]+/g, " ");
  let end = 0;
  return Array.from(line.matchAll(spans), (match): TimeSpan => {
    const [whole, rolled, amount, spelling = "", perLevel, levels] = match;
    const [, unitRounds, band] = unitNamed.get(spelling) as (typeof units)[number];
    const added = end > 0 && /^ ?(\+|plus) ?$/.test(line.slice(end, match.index));
    end = match.index + whole.length;
    // People write "round/level" for "1 round/level".
    const count = amount ? numberOf(amount) : perLevel && !rolled ? 1 : undefined;
    return {
      band: band === "minutes" && (count ?? 0) >= 10 ? "ten-minutes" : band,
      rounds: count === undefined ? undefined : Math.ceil(count * unitRounds),
      every: perLevel ? Math.max(1, numberOf(levels ?? "1")) : undefined,
      added,
    };
  });
}
