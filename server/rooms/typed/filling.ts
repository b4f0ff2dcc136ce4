/// <reference lib="es2024.string" />
import { ArraySchema, MapSchema } from "@colyseus/schema";
import { dequal } from "dequal/lite";
import { own } from "../../../shared/core/records.js";
import type { ViewType } from "../../../shared/core/view-types.js";
import { classOf, type Instance, type ObjectType } from "./classes.js";

type Plain = Readonly<Record<string, unknown>>;

/** Schema's encoder miscounts half a surrogate pair, and the reader would lose its place. */
function wellFormed(text: string): string {
  return text.toWellFormed();
}

/**
 * A MapSchema looks its keys up in a plain object, and would think that it already had one named `constructor`. Only
 * this undocumented getter reaches that object.
 */
function newMap(): MapSchema<unknown> {
  const map = new MapSchema<unknown>();
  Object.setPrototypeOf(map._collectionIndexes, null);
  return map;
}

const nothing: Plain = {};

/** The fields of `was` that `now` lacks, given how many they share. Mostly there are none, and counting shows it. */
function dropped(was: Plain, now: Plain, shared: number): readonly string[] {
  const names = Object.keys(was);
  return names.length === shared ? [] : names.filter((name) => !Object.hasOwn(now, name));
}

/** False if the instance cannot be kept: a C# client reads a number that is taken away as 0, and not as absent. */
function fillField(type: ObjectType, instance: Instance, name: string, before: unknown, after: unknown): boolean {
  const field = type.fields[name];
  // Reaching into a list goes through a Proxy, which costs more than finding that it has not changed.
  if (!field || before === after || (field.kind === "list" && dequal(before, after))) return true;
  if (after === undefined && field.kind === "number") return false;
  const current = typeof after !== "object" ? undefined : instance[name];
  const next = after === undefined ? undefined : filled(field, current, before, after);
  if (next === undefined || next !== current) instance[name] = next;
  return true;
}

function fillObject(type: ObjectType, held: Instance | undefined, was: Plain, now: Plain): Instance {
  const instance = held ?? new (classOf(type))();
  let kept = true;
  let shared = 0;
  for (const name in now) {
    const before = was[name];
    const after = now[name];
    if (before !== undefined) shared++;
    if (before !== after) kept &&= fillField(type, instance, name, before ?? undefined, after ?? undefined);
  }
  for (const name of dropped(was, now, shared))
    kept &&= fillField(type, instance, name, was[name] ?? undefined, undefined);
  return kept ? instance : fillObject(type, undefined, nothing, now);
}

function fillMap(of: ViewType, map: MapSchema<unknown>, was: Plain | undefined, now: Plain): MapSchema<unknown> {
  if (was) for (const key of Object.keys(was)) if (own(now, key) === undefined) map.delete(wellFormed(key));
  for (const key in now) {
    if (was?.[key] === now[key] || now[key] === undefined) continue;
    const before = own(was, key);
    const name = wellFormed(key);
    const current = map.get(name);
    const next = filled(of, current, before, now[key]);
    if (next !== current) map.set(name, next);
  }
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
  of: ViewType,
  list: ArraySchema<unknown>,
  was: readonly unknown[],
  now: readonly unknown[],
): ArraySchema<unknown> {
  let kept = 0;
  for (let index = 0; index < was.length; index++) {
    const before = was[index];
    const after = now[kept];
    if (after === undefined || identityOf(before, index) !== identityOf(after, kept)) {
      list.splice(kept, 1);
      continue;
    }
    if (before !== after) {
      const current = list[kept];
      const next = filled(of, current, before, after);
      if (next !== current) list[kept] = next;
    }
    kept++;
  }
  for (; kept < now.length; kept++) list.push(filled(of, undefined, undefined, now[kept]));
  return list;
}

/**
 * Gives the typed state for the value `now`. Where it can, that is `held`, the state for the value `was`, brought up
 * to date. Whatever has kept its identity is not looked into.
 */
export function filled(type: ViewType, held: unknown, was: unknown, now: unknown): unknown {
  switch (type.kind) {
    case "object":
      return fillObject(type, held as Instance | undefined, (was ?? nothing) as Plain, now as Plain);
    case "map":
      return fillMap(type.of, (held ?? newMap()) as MapSchema, was as Plain | undefined, now as Plain);
    case "list":
      return fillList(type.of, (held ?? new ArraySchema()) as ArraySchema, (was ?? []) as unknown[], now as unknown[]);
    case "json":
      return JSON.stringify(now);
    case "text":
      return wellFormed(now as string);
    default:
      return now;
  }
}
