import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** The rules, history and views. They start no process and share no state, so one load of the engine serves them all. */
const quick =
  "test/{core,rules,catalogue,systems,spells,creatures,table,history,view,lab,protocol,importers}/**/*.test.ts";
/** It opens the released fixtures through a real server. */
const released = "test/history/released.test.ts";

export default defineConfig({
  test: {
    // Vitest would leave a core idle, but most of the slow tests wait on a server. Each may hold a browser, hence the cap.
    maxWorkers: Math.min(availableParallelism(), 8),
    globalSetup: "test/support/build-folder.ts",
    projects: [
      {
        test: {
          name: "quick",
          include: [quick],
          exclude: [released],
          isolate: false,
          restoreMocks: true,
          testTimeout: 60_000,
        },
      },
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
