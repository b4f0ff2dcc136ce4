import { type Branch, type Change, literal, removal } from "../shared/protocol/change.js";
import { copyOf } from "./copying.js";

/** A change, part of the way through. */
interface Reading {
  readonly marks: readonly number[];
  readonly values: readonly unknown[];
  mark: number;
  value: number;
}

function removes(reading: Reading): boolean {
  if (reading.marks[reading.mark] !== removal) return false;
  reading.mark++;
  return true;
}

function editedItems(old: readonly unknown[], edits: number, reading: Reading): unknown[] {
  const items = old.slice();
  let gone = 0;
  for (let left = edits; left > 0; left--) {
    const at = reading.marks[reading.mark++] as number;
    if (removes(reading)) {
      items[at] = undefined;
      gone++;
    } else items[at] = changed(old[at], reading);
  }
  return gone > 0 ? items.filter((item) => item !== undefined) : items;
}

function addField(branch: Branch, name: string, value: unknown): void {
  // Assigning to a new `__proto__` would set the prototype.
  if (name in branch)
    Object.defineProperty(branch, name, { value, enumerable: true, writable: true, configurable: true });
  else branch[name] = value;
}

function editedFields(old: Branch, edits: number, reading: Reading): Branch {
  const names = Object.keys(old);
  const copy = copyOf(old, names);
  for (let left = edits; left > 0; left--) {
    const step = reading.marks[reading.mark++] as number;
    if (step === literal) {
      addField(copy, reading.values[reading.value++] as string, changed(undefined, reading));
      continue;
    }
    const name = names[step] as string;
    if (removes(reading)) delete copy[name];
    else copy[name] = changed(copy[name], reading);
  }
  return copy;
}

function changed(old: unknown, reading: Reading): unknown {
  const mark = reading.marks[reading.mark++] as number;
  if (mark >= 0) return mark;
  if (mark === literal) return reading.values[reading.value++];
  const edits = removal - mark;
  return Array.isArray(old) ? editedItems(old, edits, reading) : editedFields(old as Branch, edits, reading);
}

/** The value after a change. The old one stays as it was. */
export function applied(old: unknown, { marks, values }: Change): unknown {
  return changed(old, { marks, values: values === "" ? [] : JSON.parse(values), mark: 0, value: 0 });
}
