import { ArraySchema, MapSchema } from "@colyseus/schema";
import { dequal } from "dequal/lite";
import { mapped, own } from "../../../shared/core/records.js";
import type { ViewType } from "../../../shared/core/view-types.js";
import { classOf, type Instance, type ObjectType } from "./classes.js";

type Plain = Readonly<Record<string, unknown>>;

/**
 * Gives the typed state for the value `now`. Where it can, that is `held`, the state for the value `was`, brought up
 * to date. Whatever has kept its identity is not looked into.
 */
export type Fill = (held: unknown, was: unknown, now: unknown) => unknown;

const nothing: Plain = {};

interface Field {
  readonly name: string;
  readonly kind: ViewType["kind"];
  readonly fill: Fill;
}

/**
 * False if the instance cannot be kept. C# reads a number that is taken away as 0, and the callbacks on a map that is taken
 * away end without a word.
 */
function fillField(field: Field | undefined, instance: Instance, before: unknown, after: unknown): boolean {
  // Reaching into a list goes through a Proxy, which costs more than finding that it has not changed.
  if (!field || before === after || (field.kind === "list" && dequal(before, after))) return true;
  if (after === undefined && (field.kind === "number" || field.kind === "map")) return false;
  const current = typeof before === "object" ? instance[field.name] : undefined;
  const next = after === undefined ? undefined : field.fill(current, before, after);
  if (next === undefined || next !== current) instance[field.name] = next;
  return true;
}

/** The fields of `was` that `now` lacks, given how many they share. Mostly there are none, and counting shows it. */
function dropped(was: Plain, now: Plain, shared: number): readonly string[] {
  let count = 0;
  for (const _ in was) count++;
  return count === shared ? [] : Object.keys(was).filter((name) => !Object.hasOwn(now, name));
}

function objectFill(type: ObjectType): Fill {
  const Class = classOf(type);
  const fields = new Map<string, Field>();
  for (const [name, of] of Object.entries(type.fields)) fields.set(name, { name, kind: of.kind, fill: fillFor(of) });
  function fill(instance: Instance, was: Plain, now: Plain): Instance {
    let kept = true;
    let shared = 0;
    for (const name in now) {
      const before = was[name];
      const after = now[name];
      if (before !== undefined) shared++;
      // Quicker here than `!==`, which reads each object to rule out NaN.
      if (!Object.is(before, after))
        kept &&= fillField(fields.get(name), instance, before ?? undefined, after ?? undefined);
    }
    for (const name of dropped(was, now, shared))
      kept &&= fillField(fields.get(name), instance, was[name] ?? undefined, undefined);
    return kept ? instance : fill(new Class(), nothing, now);
  }
  return (held, was, now) => fill((held ?? new Class()) as Instance, (was ?? nothing) as Plain, now as Plain);
}

function fillMap(of: Fill, map: MapSchema<unknown>, was: Plain, now: Plain): MapSchema<unknown> {
  let shared = 0;
  for (const key in now) {
    const after = now[key];
    const before = was[key] === after ? after : own(was, key);
    if (before !== undefined) shared++;
    if (before === after) continue;
    const current = map.get(key);
    const next = after === undefined ? undefined : of(current, before, after);
    if (next === undefined) map.delete(key);
    else if (next !== current) map.set(key, next);
  }
  for (const key of dropped(was, now, shared)) map.delete(key);
  return map;
}

/**
 * What tells an item from the others of its list, so that listeners hear of the one that really came or went. A number
 * keeps its place and changes there: Schema would encode a 0 that is pushed after a removal as NaN.
 */
function identityOf(item: unknown, index: number): unknown {
  return typeof item === "string" ? item : ((item as Plain).id ?? index);
}

function fillList(
  of: Fill,
  list: ArraySchema<unknown> | undefined,
  was: readonly unknown[],
  now: readonly unknown[],
): ArraySchema<unknown> {
  if (!list) return new ArraySchema(...mapped(now, (item) => of(undefined, undefined, item)));
  let kept = 0;
  for (let index = 0; index < was.length; index++) {
    const before = was[index];
    const after = now[kept];
    if (after === undefined || identityOf(before, index) !== identityOf(after, kept)) {
      list.splice(kept, 1);
      continue;
    }
    if (before !== after && !dequal(before, after)) {
      const current = list[kept];
      const next = of(current, before, after);
      if (next !== current) list[kept] = next;
    }
    kept++;
  }
  for (; kept < now.length; kept++) list.push(of(undefined, undefined, now[kept]));
  return list;
}

export function fillFor(type: ViewType): Fill {
  switch (type.kind) {
    case "object":
      return objectFill(type);
    case "map": {
      const of = fillFor(type.of);
      return (held, was, now) =>
        fillMap(of, (held ?? new MapSchema()) as MapSchema, (was ?? nothing) as Plain, now as Plain);
    }
    case "list": {
      const of = fillFor(type.of);
      return (held, was, now) => fillList(of, held as ArraySchema | undefined, was as unknown[], now as unknown[]);
    }
    case "json":
      return (_held, _was, now) => JSON.stringify(now);
    default:
      return (_held, _was, now) => now;
  }
}
