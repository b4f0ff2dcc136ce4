import { effect, type Signal, signal } from "@preact/signals";

const known = new Map<string, Signal<unknown>>();

/** A preference kept in this browser. Where storage is blocked or full it lasts until the page closes. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const key = `manalog.${name}`;
  if (!known.has(key)) {
    const read = (): Value => quietly(() => JSON.parse(localStorage.getItem(key) ?? "null")) ?? initial;
    const kept = signal(read());
    // Or this tab's next change would wipe out what another tab has added.
    addEventListener("storage", (event) => {
      if (event.key === key) kept.value = read();
    });
    effect(() => {
      const text = JSON.stringify(kept.value);
      quietly(() => (kept.value === initial ? localStorage.removeItem(key) : localStorage.setItem(key, text)));
    });
    known.set(key, kept);
  }
  return known.get(key) as Signal<Value>;
}

/** A value that outlasts a reload of this tab, and no other tab sees. */
export function keptInTab<Value>(name: string): { read(): Value | undefined; write(value: Value): void } {
  const key = `manalog.${name}`;
  return {
    read: () => quietly(() => JSON.parse(sessionStorage.getItem(key) ?? "null")) ?? undefined,
    write: (value) => quietly(() => sessionStorage.setItem(key, JSON.stringify(value))),
  };
}

function quietly<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
