import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { holds } from "../../../shared/history/seat.js";
import { nameIn } from "../session/scene.js";
import { seat, sight, view } from "../session/session.js";
import { TopBar } from "../session/top-bar.js";
import { announce } from "../ui/notices.js";
import { forgetDraftOnceAccepted } from "./draft.js";
import { PlayerScreen } from "./screen.js";

/** What the table is waiting on this player for. */
function summons(): string | undefined {
  const { encounter, checks } = view.value;
  const own = (id: string): boolean => holds(sight.value, seat.value, id);
  const check = checks.find(({ who }) => own(who));
  if (check) return `Roll ${nameIn(view.value, check.who)}'s ${check.name}`;
  return encounter?.acting && own(encounter.acting) ? `Your turn, ${nameIn(view.value, encounter.acting)}` : undefined;
}

/** Reaches a player who is not looking: by ear, by touch and in the browser's tab. */
function nudge(words: string): () => void {
  const { title } = document;
  document.title = words;
  announce(`${words}.`);
  // Browsers refuse, and complain, until the page has been touched.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  return () => {
    document.title = title;
  };
}

export function PlayerPage(): VNode {
  const words = summons();
  useLayoutEffect(forgetDraftOnceAccepted);
  useEffect(() => (words === undefined ? undefined : nudge(words)), [words]);
  return (
    <div class="player-page">
      <TopBar />
      <main>
        <PlayerScreen />
      </main>
    </div>
  );
}
