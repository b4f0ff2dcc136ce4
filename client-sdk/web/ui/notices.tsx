import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Tone } from "./classes.js";
import { Icon } from "./icon.js";

interface Notice {
  readonly id: number;
  readonly text: string;
  readonly tone?: Tone;
}

const toasts = signal<readonly Notice[]>([]);
const spoken = signal<readonly Notice[]>([]);
const shownMax = 3;
let noticesMade = 0;

/** Open dialogs, innermost last. A modal dialog makes all else inert, so notices must appear inside it. */
export const layers = signal<readonly string[]>([]);

function drop(list: typeof toasts, id: number): void {
  list.value = list.value.filter((notice) => notice.id !== id);
}

function post(list: typeof toasts, text: string, tone?: Tone): void {
  const id = noticesMade++;
  list.value = [...list.peek().filter((notice) => notice.text !== text), { id, text, tone }].slice(-shownMax);
  // Long enough to read twice.
  setTimeout(() => drop(list, id), 4000 + 60 * text.length);
}

export function toast(text: string, tone: Tone = "good"): void {
  post(toasts, text, tone);
}

/** For screen readers alone. */
export function announce(text: string): void {
  post(spoken, text);
}

export function clearAnnouncements(): void {
  spoken.value = [];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives the task's result, or shows why it failed and gives nothing. */
export async function attempt<Result>(task: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await task();
  } catch (error) {
    toast(messageOf(error), "bad");
    return undefined;
  }
}

export function Notices({ layer }: { readonly layer?: string }): VNode {
  const onTop = layers.value.at(-1) === layer;
  return (
    <>
      <div class="toasts" role="alert" aria-atomic="false">
        {onTop &&
          toasts.value.map(({ id, text, tone }) => (
            <div key={id} class={`toast ${tone}`}>
              <Icon name={tone === "bad" || tone === "warn" ? "alert" : "check"} />
              <span class="grow">{text}</span>
              <button type="button" class="button quiet small bare" aria-label="Hide" onClick={() => drop(toasts, id)}>
                <Icon name="close" />
              </button>
            </div>
          ))}
      </div>
      <div class="unseen announcements" aria-live="polite">
        {onTop && spoken.value.map(({ id, text }) => <p key={id}>{text}</p>)}
      </div>
    </>
  );
}
