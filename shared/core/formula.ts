import * as z from "zod/mini";
import { limits } from "./limits.js";
import { mapped } from "./records.js";

/**
 * A number, or dice and numbers added up, any of which may grow with caster level: `2d6 + 3`, `1d8 + 1/level max 5`,
 * `1d6/2 levels max 10`, `1 + 1/2 levels after 1 max 4`. `min` and `max` count dice, or points where there are no dice.
 */
export type Formula = number | string;

interface Part {
  readonly count: number;
  readonly sides?: number;
  /** Caster levels for each step. Absent if it does not grow. */
  readonly every?: number;
  readonly after: number;
  readonly min: number;
  readonly max: number;
}

const partPattern =
  /^([+-]?)(\d{1,7})?(?:d(\d{1,3}|%))?(?:\/(\d{1,2})?levels?(?:after(\d{1,2}))?(?:min(\d{1,5}))?(?:max(\d{1,7}))?)?$/;
const lengthMax = 100;
const rememberedMax = 5000;
const remembered = new Map<string, readonly Part[]>();

function readPart(text: string): Part | undefined {
  const [whole, sign, digits, die, step, after = 0, min = 0, max = Infinity] = partPattern.exec(text) ?? [];
  const count = Number(digits ?? 1);
  const sides = die === undefined ? undefined : die === "%" ? 100 : Number(die);
  const every = text.includes("/") ? Number(step ?? 1) : undefined;
  if (whole === undefined || (digits ?? die) === undefined || every === 0 || count > limits.amount) return undefined;
  if (sides !== undefined && (sign === "-" || sides < 1 || sides > 100 || count > limits.dicePerRoll)) return undefined;
  return {
    count: sign === "-" ? -count : count,
    sides,
    every,
    after: Number(after),
    min: Number(min),
    max: Number(max),
  };
}

export function partsOf(text: string): readonly Part[] | undefined {
  const known = remembered.get(text);
  if (known) return known;
  // "1 2" must not be read as 12.
  const tight = /\d\s+\d/.test(text) ? "" : text.toLowerCase().replace(/\s/g, "");
  const parts = tight.split(/(?=[+-])/).map(readPart);
  if (!parts.every((part) => part !== undefined)) return undefined;
  if (remembered.size === rememberedMax) remembered.clear();
  remembered.set(text, parts);
  return parts;
}

export const formula = z.union([
  z.int().check(z.gte(-limits.amount), z.lte(limits.amount)),
  z.string().check(
    z.trim(),
    z.maxLength(lengthMax),
    z.refine(
      (text) => text.length <= lengthMax && partsOf(text) !== undefined,
      "must be a number or dice, such as 2d6 + 3 or 1d6/level max 10",
    ),
  ),
]);

/** A formula at one caster level. */
export interface Sized {
  /** One entry for each size of die. */
  readonly dice: readonly { readonly count: number; readonly sides: number }[];
  readonly bonus: number;
  readonly bonusGrows: boolean;
}

function countAt({ count, every, after, min, max }: Part, level: number): number {
  if (every === undefined) return count;
  const steps = Math.floor(Math.max(0, level - after) / every);
  return Math.sign(count) * Math.min(max, Math.max(min, Math.abs(count) * steps));
}

export function sized(amount: Formula, level = 0): Sized {
  if (typeof amount === "number") return { dice: [], bonus: amount, bonusGrows: false };
  const parts = partsOf(amount);
  if (!parts) throw new Error(`"${amount}" is not a formula`);
  const dice: { sides: number; count: number }[] = [];
  let bonus = 0;
  let bonusGrows = false;
  for (const part of parts) {
    const { sides, every } = part;
    if (sides === undefined) {
      bonus += countAt(part, level);
      bonusGrows ||= every !== undefined;
      continue;
    }
    const like = dice.find((die) => die.sides === sides);
    const count = Math.min((like?.count ?? 0) + countAt(part, level), limits.dicePerRoll);
    if (like) like.count = count;
    else dice.push({ sides, count });
  }
  return { dice, bonus, bonusGrows };
}

export function hasDice(amount: Formula): boolean {
  return typeof amount === "string" && (partsOf(amount)?.some(({ sides }) => sides !== undefined) ?? false);
}

/** Whether any of it goes by level. */
export function grows(amount: Formula): boolean {
  return typeof amount === "string" && (partsOf(amount)?.some(({ every }) => every !== undefined) ?? false);
}

/** All of it but the dice. */
export function bonusIn(amount: Formula, level = 0): number {
  return typeof amount === "number" ? amount : sized(amount, level).bonus;
}

export function average(amount: Formula, level = 0): number {
  const { dice, bonus } = sized(amount, level);
  return dice.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, bonus);
}

/** As it is rolled at that level, with so much `more` added: "7d6 + 3". */
export function notation(amount: Formula, level = 0, more = 0): string {
  const { dice, bonus: own } = sized(amount, level);
  const bonus = own + more;
  const some = dice.filter(({ count }) => count > 0);
  const thrown = mapped(some, ({ count, sides }) => `${count}d${sides}`).join(" + ");
  if (thrown === "") return String(bonus);
  return bonus === 0 ? thrown : `${thrown} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

/** With `base`, the plain number that it is added to, its cap is told as that of the sum. */
function partInWords({ count, sides, every, after, min, max }: Part, base = 0): string {
  const of = (number: number): string => (sides === undefined ? String(number) : `${number}d${sides}`);
  if (every === undefined) return of(Math.abs(count));
  const cap = base > 0 ? `max ${base + max} in all` : `max ${of(max)}`;
  const bounds = [...(min > 0 ? [`min ${of(min)}`] : []), ...(max < Infinity ? [cap] : [])].join(", ");
  const steps = `${every === 1 ? "level" : `${every} levels`}${after > 0 ? ` past ${after}` : ""}`;
  return `${of(Math.abs(count))}/${steps}${bounds && ` (${bounds})`}`;
}

/** As `notation` or, with no level, as it grows: "1d6/level (max 10d6)". */
export function formulaInWords(amount: Formula, level: number | undefined): string {
  const parts = typeof amount === "string" && level === undefined ? partsOf(amount) : undefined;
  if (!parts?.some(({ every }) => every !== undefined)) return notation(amount, level);
  const isPlainSum = parts.length === 2 && parts.every(({ sides, count, min }) => !sides && count > 0 && min === 0);
  const base = isPlainSum ? parts.find(({ every }) => every === undefined)?.count : undefined;
  return parts
    .map((part, at) => (part.count < 0 ? (at ? " - " : "-") : at ? " + " : "") + partInWords(part, base))
    .join("");
}

/** The same dice, with so much more added. */
export function withBonus(amount: Formula, more: number): string {
  return notation(amount, 0, more);
}
