import { keptInTab } from "../ui/remembered.js";

/** A reload may bring the same old page again, from a proxy's cache or a server that is not upgraded yet. */
const pauseMs = 30_000;
const lastReload = keptInTab<number>("upgrade-reload");

/** Fetches the server's own version of this page: at once, unless that has only just been tried. */
export function reloadForUpgrade(): void {
  const now = Date.now();
  const last = lastReload.read() ?? 0;
  lastReload.write(now);
  // Where storage is blocked, a page cannot know that it is not the one that has just been reloaded.
  const justTried = lastReload.read() === now ? Math.abs(now - last) < pauseMs : performance.now() < pauseMs;
  setTimeout(
    () => {
      lastReload.write(Date.now());
      location.reload();
    },
    justTried ? pauseMs : 0,
  );
}
