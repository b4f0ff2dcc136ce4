import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleEvening, sampleParty } from "../../../client-sdk/sample/sample.js";
import { outcomeOf } from "../../../shared/history/replay/outcome.js";
import { engineVersion } from "../../../shared/table/engine-version.js";
import { Chance } from "../../support/chance.js";
import { randomMove } from "../../support/games.js";
import { newTable, type TestTable } from "../../support/table.js";

// Games as one version of the engine decided them. Their commands are kept too, so that only the engine can change them.

export const corpusFile = join(import.meta.dirname, "games.jsonl");

type Recorded = [digest: string, command: unknown];

export interface Corpus {
  engineVersion: number;
  games: Record<string, Recorded[]>;
}

function inKeyOrder(_key: string, value: unknown) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function digestOf(table: TestTable, seq: number) {
  const entry = table.entry(seq);
  const outcomes = [entry, ...(entry.changes ?? []).map(({ step }: any) => step)].map(
    (step) => step && outcomeOf(step),
  );
  return createHash("sha256").update(JSON.stringify(outcomes, inKeyOrder)).digest("hex").slice(0, 8);
}

async function recordEvening() {
  const commands = [...sampleParty, ...sampleEvening().map(({ command }) => command)];
  const table = await (await newTable()).play(...commands);
  return commands.map((command, index): Recorded => [digestOf(table, index + 1), command]);
}

async function recordRandom(seed: number, length: number) {
  const [table, chance] = [await newTable(), new Chance(seed)];
  const steps: Recorded[] = [];
  while (steps.length < length) {
    const command = randomMove(table.view, chance);
    const reply = await table.send(command);
    if (reply.ok) steps.push([digestOf(table, reply.seq), command]);
  }
  return steps;
}

export async function recordCorpus(seeds = [1, 2, 3, 4, 5, 6], length = 400): Promise<Corpus> {
  const games: Corpus["games"] = { "the sample evening": await recordEvening() };
  for (const seed of seeds) games[`random game ${seed}`] = await recordRandom(seed, length);
  return { engineVersion, games };
}

/** For each game that today's engine decides differently, the first step at which it does. */
async function departuresFrom({ games }: Corpus) {
  const departures: string[] = [];
  for (const [name, steps] of Object.entries(games)) {
    const table = await newTable();
    for (const [index, [digest, command]] of steps.entries()) {
      const reply = await table.send(command);
      if (reply.ok && digestOf(table, reply.seq) === digest) continue;
      const how = reply.ok ? "comes out differently" : `is refused (${reply.message})`;
      departures.push(`In ${name}, step ${index + 1} ${how}: ${JSON.stringify(command)}`);
      break;
    }
  }
  return departures;
}

/** Why a corpus may not be recorded anew, if it may not. */
export async function objectionTo(corpus: Corpus) {
  if (engineVersion > corpus.engineVersion) return undefined;
  if (engineVersion < corpus.engineVersion) return `engineVersion has fallen from ${corpus.engineVersion}.`;
  const departures = await departuresFrom(corpus);
  const advice = `Outcomes have changed, and engineVersion is still ${engineVersion}. Raise it, then run "npm run corpus".`;
  return departures.length > 0 ? [advice, ...departures].join("\n") : undefined;
}

/** The file has a line for the version, then for each game a line with its name and one for each step. */
export function writeCorpus({ engineVersion, games }: Corpus) {
  const lines = [{ engineVersion }, ...Object.entries(games).flatMap(([name, steps]) => [name, ...steps])];
  writeFileSync(corpusFile, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

export function readCorpus(): Corpus {
  const text = readFileSync(corpusFile, "utf8").trim();
  const [{ engineVersion }, ...lines] = text.split("\n").map((line) => JSON.parse(line));
  const games: [string, Recorded[]][] = [];
  for (const line of lines) {
    if (typeof line === "string") games.push([line, []]);
    else games.at(-1)![1].push(line);
  }
  return { engineVersion, games: Object.fromEntries(games) };
}
