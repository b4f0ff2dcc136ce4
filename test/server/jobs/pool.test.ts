import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { lessInlining } from "../../../server/jobs/pool.js";

// Set while it runs, a flag that V8 has dropped would only be complained of on stderr.
test("this Node still has the flag that the threads are tuned with", () => {
  expect(execFileSync(process.execPath, [lessInlining, "--print", "6 * 7"], { encoding: "utf8" })).toContain("42");
});
