import * as z from "zod/mini";
import { limits } from "./limits.js";

export function whole(least: number, most: number = limits.amount): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

export function text(most: number): z.ZodMiniString<string> {
  return z.string().check(z.trim(), z.minLength(1), z.maxLength(most));
}

export function few<Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(most));
}

export function upTo<Value extends z.ZodMiniType>(
  key: z.ZodMiniString<string>,
  value: Value,
  most: number,
): z.ZodMiniRecord<z.ZodMiniString<string>, Value> {
  return z
    .record(key, value)
    .check(z.refine((record) => Object.keys(record).length <= most, `must have at most ${most} keys`));
}

/** One of `names`, typed in any letter case. */
export function anyCase<const Name extends string>(names: readonly Name[]): z.ZodMiniType<Name, string> {
  const match = (typed: string): string => names.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed;
  return z.pipe(z.string().check(z.overwrite(match)), z.enum(names)) as z.ZodMiniType<Name, string>;
}

export const characterId = z
  .string()
  .check(z.regex(/^[A-Za-z0-9-]{1,40}$/, "must be 1 to 40 letters, digits and hyphens"));
export const characterIds = few(characterId, limits.targets);
export const name = text(limits.nameLength);
export const line = text(limits.lineLength);
export const effectId = text(40);

/** The key of a class, a list or a domain. */
export const slug = z
  .string()
  .check(
    z.trim(),
    z.toLowerCase(),
    z.regex(/^[\p{L}\p{N}][\p{L}\p{N} '-]{0,39}$/u, "must be 1 to 40 letters, digits, spaces and hyphens"),
  );

export const entryNumber = whole(1, Number.MAX_SAFE_INTEGER);

export const quarters = z.number().check(z.gte(0), z.lte(1000), z.multipleOf(0.25));

/** Lets an interface give a large shape a name. Spelled out at each use, it is too long for the package's declarations. */
export type Named<Whole> = Whole;
