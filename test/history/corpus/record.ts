import { existsSync } from "node:fs";
import { corpusFile, objectionTo, readCorpus, recordCorpus, writeCorpus } from "./corpus.js";

const objection = existsSync(corpusFile) && (await objectionTo(readCorpus()));
if (objection) {
  console.error(objection);
  process.exitCode = 1;
} else {
  const corpus = await recordCorpus();
  writeCorpus(corpus);
  console.log(`Recorded ${Object.values(corpus.games).flat().length} steps of engine ${corpus.engineVersion}.`);
}
