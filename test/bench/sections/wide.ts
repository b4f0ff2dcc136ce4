import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { exportTable, importTable, runJob, type Table } from "../../../client-sdk/index.js";
import { allSpells, searchSpells } from "../../../shared/engine.js";
import { manalog } from "../command-line.js";
import { type Cell, medians, printTable, timed } from "../figures.js";
import { recordGame } from "../game.js";
import { sized } from "../options.js";
import { scratchFolder } from "../processes.js";
import { hostKey, serve, startManalog, stockedStore } from "../servers.js";
import { sit, timedRuling } from "./long-log.js";

export const usual = { entries: sized(1000, 400), characters: 9 };
export const large = { entries: 10 * usual.entries, characters: 10 * usual.characters };
export const sizeHeads = [usual, large].map(
  ({ entries, characters }) => `${entries} entries, ${characters} characters`,
);

interface Subject {
  readonly origin: string;
  readonly link: string;
  readonly gm: Table;
  readonly entries: number;
  /** Files: its commands, and its export. */
  readonly script: string;
  readonly exported: string;
  readonly exportedText: string;
}

type Use = (subject: Subject, round: number) => unknown;

const words = ["fire", "cure wounds", "magic misile", "summon", "wall of"];
const somewhere = ({ entries }: Subject, round: number) => 1 + ((round * 7919) % entries);

const quickUses: Record<string, Use> = {
  "Spell search": (_, round) => searchSpells(allSpells({}), words[round % words.length]!),
  "Forecast of a sorcerer's every spell": ({ gm }) => gm.forecast("corvin"),
  "Preview of a cast": ({ gm }) => gm.preview({ type: "cast", by: "corvin", spell: "Fireball", force: true }),
  "Log page of 100": (subject, round) => subject.gm.log({ from: somewhere(subject, round), limit: 100 }),
  Scrubbing: (subject, round) => subject.gm.viewAt(somewhere(subject, round)),
};

const longUses: Record<string, Use> = {
  "Text search of the whole log": ({ gm }) => gm.log({ text: "no such words" }),
  Export: async ({ link }) => new Response((await exportTable(link)).body).arrayBuffer(),
  Verify: ({ link }) => runJob(link, { kind: "verify" }),
  Import: ({ origin, exportedText }) => importTable(origin, exportedText, { key: hostKey }),
  "What-if": ({ link }) => runJob(link, { kind: "what-if", rules: { tapPerLevel: 1.5 } }),
  Report: ({ link }) => runJob(link, { kind: "report" }),
};

const commandUses: Record<string, Use> = {
  "`--version`": () => manalog("--version"),
  "`spells fire`": () => manalog("spells", "fire"),
  "`play`": ({ script }) => manalog("play", script),
  "`export`": ({ link }) => manalog("export", link),
  "`verify`": ({ exported }) => manalog("verify", exported),
  "`replay`": ({ exported }) => manalog("replay", exported),
  "`import`": ({ origin, exported }) => manalog("import", exported, "--url", origin),
};

/** Every feature, on a table of the usual size and on one with ten times the entries and characters. */
export async function wide() {
  const stock = [];
  for (const { entries, characters } of [usual, large])
    stock.push({ game: await recordGame(1, entries, characters), played: entries });
  const { origin, tables } = await startManalog("embedded", stock);
  const subjects: Subject[] = [];
  for (const { game, links } of tables) {
    const folder = await scratchFolder();
    const [link, script, exported] = [links[0]!, join(folder, "script.jsonl"), join(folder, "export.jsonl")];
    const exportedText = await new Response((await exportTable(link)).body).text();
    await writeFile(exported, exportedText);
    await writeFile(script, game.steps.map(({ command }) => JSON.stringify(command)).join("\n"));
    subjects.push({ origin, link, gm: await sit(link), entries: game.steps.length, script, exported, exportedText });
  }

  const rows: Cell[][] = [];
  async function compare(
    feature: string,
    through: string,
    rounds: number,
    measure: (size: number, round: number) => Promise<number>,
  ) {
    const [small, big] = await medians(sized(rounds, 1), [(round) => measure(0, round), (round) => measure(1, round)]);
    rows.push([feature, through, small, big, `${(big! / small!).toFixed(1)}×`]);
  }
  async function compareUses(uses: Record<string, Use>, through: string, rounds: number) {
    for (const [feature, use] of Object.entries(uses))
      await compare(feature, through, rounds, (size, round) => timed(() => use(subjects[size]!, round)));
  }

  await compareUses(quickUses, "SDK", 21);
  await compareUses(longUses, "SDK", 3);
  await compareUses(commandUses, "command line", 3);
  await compare("Ruling 50 back", "SDK", 11, (size) => timedRuling(subjects[size]!.gm, subjects[size]!.entries - 50));
  const stores = await Promise.all(stock.map((table) => stockedStore("embedded", [table])));
  await compare("`serve`, until it listens", "command line", 3, async (size) => {
    const server = serve("start-up", stores[size]!.place);
    return timed(() => server.origin()).finally(() => server.stop());
  });
  printTable(["Milliseconds", "Through", ...sizeHeads, "Ratio"], rows);
}
