import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { collectorFlags } from "../../server/cli/serving/collector.js";
import { lessInlining } from "../../server/jobs/pool.js";

// Set while it runs, a flag that V8 has dropped would only be complained of on stderr.
test.each([lessInlining, ...collectorFlags])("this Node still has %s", (flag) => {
  expect(execFileSync(process.execPath, [flag, "--print", "6 * 7"], { encoding: "utf8" })).toContain("42");
});
