import { vi } from "vitest";
import * as working from "../../shared/core/working.js";

import { costs } from "../../shared/systems/magicka/house-rules.js";

export function changeCosts(by: number) {
  const raised = costs.default.map((cost) => Math.max(0, cost + by));
  vi.spyOn(costs, "default", "get").mockReturnValue(raised);
}

export function rewordLabels() {
  const { term } = working;
  return vi
    .spyOn(working, "term")
    .mockImplementation((amount, label, ...rest) => term(amount, `${label}, reworded`, ...rest));
}
