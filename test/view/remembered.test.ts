import { expect, test } from "vitest";
import { viewOf } from "../../shared/view/sheet/view.js";
import { randomGame } from "../table/playing.js";

test.each([1, 2])("game %i: a view that draws on earlier ones equals one worked out afresh", (seed) => {
  let seen = 0;
  for (const { sight } of randomGame(seed, 300)) {
    expect(viewOf(sight)).toEqual(viewOf(structuredClone(sight)));
    seen++;
  }
  expect(seen).toBeGreaterThan(100);
});
