import { dequal } from "dequal/lite";
import * as z from "zod/mini";
import type { Shape } from "./outline.js";
import { defined } from "./records.js";

// Commands that edit take only the fields to change.

export type Values = Readonly<Record<string, unknown>>;

function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valuesIn(value: unknown): Values {
  return isValues(value) ? value : {};
}

export function orNothing<Collection extends object>(collection: Collection): Collection | undefined {
  return Object.keys(collection).length > 0 ? collection : undefined;
}

/** `patch` written over `base`, where null takes a value away. */
export function patched(base: Values, patch: Values): Values {
  return Object.fromEntries(Object.entries({ ...base, ...defined(patch) }).filter(([, value]) => value !== null));
}

/** As they would be sent, so a key that holds `undefined` is no difference. */
export function isSame(a: unknown, b: unknown): boolean {
  const sent = (value: unknown): unknown => JSON.parse(JSON.stringify({ value }));
  return a === b || dequal(sent(a), sent(b));
}

/** What differs from `base`. `gone` gives the value that takes each missing one away. */
export function patchOf(base: Values, values: Values, gone: (key: string) => unknown = () => null): Values {
  const keys = Object.keys({ ...base, ...values }).filter((key) => !isSame(base[key], values[key]));
  return defined(Object.fromEntries(keys.map((key) => [key, values[key] ?? gone(key)])));
}

/** The value with which an edit takes a field away. */
export function emptyOf(shape: Shape): unknown {
  return [null, false, [], ""].find((empty) => z.safeParse(shape, empty).success);
}
