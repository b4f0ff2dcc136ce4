import { effect, type Signal, signal } from "@preact/signals";

const known = new Map<string, Signal<unknown>>();

/** A preference kept in this browser. Where storage is blocked or full it lasts until the page closes. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `manalog.${name}`;
  if (!known.has(key)) {
    const kept = signal(quietly(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? initial);
    effect(() => {
      const text = JSON.stringify(kept.value);
      quietly(() => (kept.value === initial ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
    });
    known.set(key, kept);
  }
  return known.get(key) as Signal<Value>;
}

function quietly<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
