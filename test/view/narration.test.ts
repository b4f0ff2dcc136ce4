import { expect, test } from "vitest";
import { mentions } from "../../shared/table/events.js";
import { narrate } from "../../shared/view/story/narration.js";
import { randomGame } from "../table/playing.js";

test.each([1, 2, 3])("every event of random game %i is told in whole words, naming only those it mentions", (seed) => {
  const told = new Set<string>();
  for (const { decision } of randomGame(seed, 1000, true)) {
    for (const event of decision.ok ? decision.events : []) {
      const name = (id: string) => (mentions(event).includes(id) ? "Someone" : "UNMENTIONED");
      const telling = narrate(event, { isGm: true, isSender: true, sees: () => "open", name });
      if (!telling) continue;
      told.add(event.type);
      expect(telling.text).not.toMatch(/undefined|NaN|\[object|UNMENTIONED| {2}| \./);
    }
  }
  expect(told.size).toBeGreaterThan(35);
});
