import { signal } from "@preact/signals";

export type DeskTab = "table" | "replay" | "homebrew" | "links";

/** The desk's open tab. */
export const place = signal<DeskTab>("table");
/** The entry at which the replay opens; the newest, if none. */
export const replayFrom = signal<number | undefined>(undefined);

export function show(tab: DeskTab, seq?: number): void {
  replayFrom.value = seq;
  place.value = tab;
  // A narrow screen scrolls the whole page, and a wide one the panel.
  for (const scrolled of document.querySelectorAll("html, .desk > .tab-panel")) scrolled.scrollTo(0, 0);
}
