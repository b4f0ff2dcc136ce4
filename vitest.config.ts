import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** The rules, history and views. They start no process and share no state, so one load of the engine serves them all. */
const quick =
  "test/{core,rules,catalogue,systems,spells,creatures,table,history,view,lab,protocol,importers}/**/*.test.ts";
/** It opens the released fixtures through a real server. */
const released = "test/history/released.test.ts";

/** These play thousands of random commands, or try every spell, monster or field. */
const sweeps = [
  "test/table/{properties,rule-properties,every-spell}.test.ts",
  "test/history/properties.test.ts",
  "test/view/{incremental,remembered}.test.ts",
  "test/protocol/refusal-words.test.ts",
  "test/creatures/stat-blocks.test.ts",
];
const inProcess = { isolate: false, restoreMocks: true, testTimeout: 60_000 };

export default defineConfig({
  test: {
    // Vitest would leave a core idle, but most of the slow tests wait on a server. Each may hold a browser, hence the cap.
    maxWorkers: Math.min(availableParallelism(), 8),
    globalSetup: "test/support/build-folder.ts",
    projects: [
      { test: { name: "quick", include: [quick], exclude: [released, ...sweeps], ...inProcess } },
      { test: { name: "sweeps", include: sweeps, ...inProcess } },
      {
        test: {
          name: "slow",
          include: [`test/**/*.test.ts`],
          exclude: [quick.replace("*.test.ts", "!(released).test.ts")],
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
