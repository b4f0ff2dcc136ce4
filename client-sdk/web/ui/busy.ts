import { useSignal } from "@preact/signals";
import { attempt } from "./notices.js";

/** Runs one task at a time, so that a second tap on a slow link sends nothing more. A failure becomes a toast. */
export function useBusy(): [busy: boolean, run: (task: () => unknown) => Promise<void>] {
  const busy = useSignal(false);
  async function run(task: () => unknown): Promise<void> {
    if (busy.peek()) return;
    const result = task();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    await attempt(() => result);
    busy.value = false;
  }
  return [busy.value, run];
}
