import type * as z from "zod/mini";
import { outlineOf } from "../core/outline.js";
import { quoted, type Review, some } from "../core/review.js";
import { sheetFields } from "../core/sheet.js";

type Fields = Partial<Record<keyof typeof sheetFields, unknown>>;

/** A sheet refuses two attacks, powers or items of one name, so later ones are numbered. */
function namedApart(things: readonly unknown[]): unknown[] {
  const seen = new Map<string, number>();
  return things.map((thing) => {
    const { name } = thing as { name?: string };
    if (name === undefined) return thing;
    const key = name.trim().toLowerCase();
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return seen.get(key) === 1 ? thing : { ...(thing as object), name: `${name} (${seen.get(key)})` };
  });
}

function nameOf(thing: unknown): string {
  const { name, spell } = thing as { name?: string; spell?: string };
  return quoted(name ?? spell ?? String(thing));
}

/** The longest list that any field of a sheet takes, spells aside. */
const listMax = 200;

function fittingList(shape: z.ZodMiniType, things: readonly unknown[]): { kept: unknown[]; lost: unknown[] } {
  const all = namedApart([...new Set(things)]);
  const kept = all.filter((thing) => shape.safeParse([thing]).success).slice(0, listMax);
  while (!shape.safeParse(kept).success) kept.pop();
  return { kept, lost: all.filter((thing) => !kept.includes(thing)) };
}

/** The fields that say something, less what a sheet cannot hold. One odd wand does not cost a whole character. */
export function fitting(fields: Fields, review: Review): Fields {
  const entries = Object.entries(fields).flatMap(([key, value]) => {
    const shape: z.ZodMiniType = sheetFields[key as keyof Fields];
    const label = outlineOf(shape).notes.label;
    if (Array.isArray(value)) {
      const { kept, lost } = fittingList(shape, value);
      if (lost.length > 0) review.leftOut.push(`${label} that a sheet cannot hold: ${some(lost.map(nameOf))}.`);
      return kept.length > 0 ? [[key, kept]] : [];
    }
    if (value === undefined || JSON.stringify(value) === "{}") return [];
    if (shape.safeParse(value).success) return [[key, value]];
    review.leftOut.push(`${label}: a sheet cannot hold ${quoted(JSON.stringify(value))}.`);
    return [];
  });
  // Through JSON, which drops the parts that are undefined.
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}
