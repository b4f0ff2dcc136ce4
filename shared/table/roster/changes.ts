import { dequal } from "dequal/lite";
import { abilityNames, saveNames } from "../../core/abilities.js";
import type { ClassLevels, Sheet } from "../../core/character.js";
import { notesOf } from "../../core/fields.js";
import { own } from "../../core/records.js";
import { sheetFields } from "../../core/sheet.js";
import { capitalised, list, spelledOut } from "../../core/words.js";

// What an edit changed, in words.

type Parts = Readonly<Record<string, unknown>>;

const partNames: Readonly<Record<string, string>> = { ...abilityNames, ...saveNames };
/** More than this many names are only counted. */
const namedMax = 5;

function isPlain(value: unknown): boolean {
  return typeof value !== "object" || value === null;
}

function fromTo(label: string, was: unknown, now: unknown): string {
  if (typeof (was ?? now) === "boolean") return `${label}: ${now ? "yes" : "no"}`;
  return was === undefined ? `${label} set to ${now ?? "none"}` : `${label} ${was ?? "none"} to ${now ?? "none"}`;
}

function classChanges(was: readonly ClassLevels[], now: readonly ClassLevels[]): string[] {
  return [...new Set([...was, ...now].map((levels) => levels.class))].flatMap((name) => {
    const [before, after] = [was, now].map((classes) => classes.find((levels) => levels.class === name));
    if (before?.level !== after?.level) return `${capitalised(name)} ${before?.level ?? 0} to ${after?.level ?? 0}`;
    return dequal(before, after) ? [] : `its choices as ${name}`;
  });
}

function listChanges(label: string, was: readonly unknown[], now: readonly unknown[]): string[] {
  const nameOf = (item: unknown): string =>
    String(isPlain(item) ? item : ((item as Parts).name ?? (item as Parts).spell ?? ""));
  const [before, after] = [new Set(was.map(nameOf)), new Set(now.map(nameOf))];
  const told = (verb: string, these: Set<string>, butNot: Set<string>): string[] => {
    const names = [...these].filter((name) => name !== "" && !butNot.has(name));
    return names.length === 0 ? [] : [`${verb} ${names.length > namedMax ? names.length : list(names)}`];
  };
  const differences = [...told("gains", after, before), ...told("loses", before, after)];
  return [differences.length > 0 ? `${label}: ${differences.join(", ")}` : label];
}

function changesTo(label: string, was: unknown, now: unknown): string[] {
  if (dequal(was, now)) return [];
  if (isPlain(was) && isPlain(now)) return [fromTo(label, was, now)];
  if (Array.isArray(was ?? now)) return listChanges(label, (was ?? []) as unknown[], (now ?? []) as unknown[]);
  const [before, after] = [was ?? {}, now ?? {}] as [Parts, Parts];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesTo(own(partNames, key) ?? `${label}, ${spelledOut(key).toLowerCase()}`, own(before, key), own(after, key)),
  );
}

/** "Wizard 6 to 7", "Hit points 24 to 29". `was` has the fields as they were. */
export function changesInWords(fields: readonly string[], was: Partial<Sheet>, sheet: Sheet): string[] {
  return fields.flatMap((field) => {
    if (field === "classes") return classChanges(was.classes ?? [], sheet.classes);
    const shape = own(sheetFields, field);
    const label = (shape && notesOf(shape)?.label) ?? spelledOut(field);
    return changesTo(label, was[field as keyof Sheet], sheet[field as keyof Sheet]);
  });
}
