import { signal } from "@preact/signals";
import { keptInTab } from "../ui/remembered.js";

export type DeskTab = "table" | "replay" | "homebrew" | "links" | "encounters" | "lab";

const atReplay = "?replay";

/** A GM's link that opens at the Replay tab. */
export function replayLink(gmLink: string): string {
  return Object.assign(new URL(gmLink), { search: atReplay }).href;
}

const kept = keptInTab<DeskTab>(`desk-tab.${location.pathname}`);

/** The desk's open tab, which outlasts a reload. */
export const place = signal<DeskTab>(kept.read() ?? (location.search === atReplay ? "replay" : "table"));
/** The entry at which the replay opens; the newest, if none. */
export const replayFrom = signal<number | undefined>(undefined);

export function show(tab: DeskTab, seq?: number): void {
  replayFrom.value = seq;
  place.value = tab;
  kept.write(tab);
  // A narrow screen scrolls the whole page, and a wide one the panel.
  for (const scrolled of document.querySelectorAll("html, .desk > .tab-panel")) scrolled.scrollTo(0, 0);
}
