import { afterEach, expect, test, vi } from "vitest";
import { engineVersion } from "../../../shared/table/engine-version.js";
import { changeCosts, rewordLabels } from "../changed-rules.js";
import { objectionTo, readCorpus, recordCorpus } from "./corpus.js";

afterEach(() => void vi.restoreAllMocks());

test("the recorded games come out as they did, while engineVersion is what it was", async () => {
  const corpus = readCorpus();
  expect(corpus.engineVersion, 'engineVersion has changed: run "npm run corpus"').toBe(engineVersion);
  expect(await objectionTo(corpus)).toBeUndefined();
});

test("a changed rule is caught, with its game and step, until engineVersion rises", async () => {
  const corpus = await recordCorpus([], 0);
  changeCosts(1);
  expect(await objectionTo(corpus)).toMatch(
    /Raise it.*\nIn the sample evening, step \d+ comes out differently: .*cast/,
  );
  expect(await objectionTo({ ...corpus, engineVersion: engineVersion - 1 })).toBeUndefined();
});

test("a reworded label is no change", async () => {
  const corpus = await recordCorpus([1], 100);
  const reworded = rewordLabels();
  expect(await objectionTo(corpus)).toBeUndefined();
  expect(reworded).toHaveBeenCalled();
});
