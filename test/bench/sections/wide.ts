import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { exportTable, joinTable } from "../../../client-sdk/index.js";
import { writePack } from "../../../shared/engine.js";
import { packed, packOf, pcg } from "../../importers/files.js";
import { joinStock } from "../contenders/stock.js";
import { type Cell, medians, printTable, timed } from "../figures.js";
import { recordGame } from "../game.js";
import { sized } from "../options.js";
import { scratchFolder } from "../processes.js";
import { type Server, serve, startManalog, stockedStore } from "../servers.js";
import { played, sit, timedRuling } from "./long-log.js";
import { commandLineUses, commandUses, longUses, quickUses, type Subject, stockUses, type Use } from "./wide-uses.js";

export const usual = { entries: sized(1000, 400), characters: 9 };
export const large = { entries: 10 * usual.entries, characters: 10 * usual.characters };
export const sizeHeads = [usual, large].map(
  ({ entries, characters }) => `${entries} entries, ${characters} characters`,
);

const many = <Item>(count: number, make: (number: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index + 1));

function packOfScale(scale: number) {
  return {
    rules: { tapPerLevel: 1.5 },
    spells: many(20 * scale, (n) => ({ name: `Ash Bolt ${n}`, school: "Evocation", levels: { wizard: n % 10 } })),
    monsters: many(5 * scale, (n) => ({ name: `Bog Troll ${n}`, like: "Troll" })),
    conditions: many(3 * scale, (n) => ({ name: `Hexed ${n}`, summary: "Under a hag's eye." })),
  };
}

async function subjectOf(origin: string, { game, links }: Server["tables"][number], scale: number): Promise<Subject> {
  const [link, pack, folder] = [links[0]!, packOfScale(scale), await scratchFolder()];
  const exportedText = await new Response((await exportTable(link)).body).text();
  async function file(name: string, text: string) {
    await writeFile(join(folder, name), text);
    return join(folder, name);
  }
  const spellRows = many(50 * scale, (n) => `Frost Needle ${n},Evocation,Sor/Wiz ${n % 10},Instantaneous`);
  const files = {
    script: await file("script.jsonl", game.steps.map(({ command }) => JSON.stringify(command)).join("\n")),
    exported: await file("export.jsonl", exportedText),
    pack: await file("pack.json", writePack({ type: "pack.load", ...pack } as any)),
    actors: await file("actors.db", packOf(...many(20 * scale, (n) => packed(`Giant ${n}`)))),
    pcgen: await file("hero.pcg", pcg),
    spellSheet: await file("spells.csv", ["Name,School,Level,Duration", ...spellRows].join("\n")),
  };
  // The table rests between fights, with the pack's homebrew and an encounter ready.
  const gm = await sit(link);
  if (gm.view.encounter) await played(gm, { type: "encounter.end" });
  for (const [target, { maxHp }] of Object.entries(gm.view.characters).slice(0, usual.characters))
    await played(gm, { type: "adjust", target, field: "hp", to: maxHp, reason: "raised" });
  await played(gm, { type: "pack.load", ...pack, rules: {} });
  await played(gm, {
    type: "encounter.prepare",
    name: "The Bridge",
    monsters: [{ monster: "Ogre", count: 5 * scale }],
  });
  return { scale, origin, link, gm, entries: game.steps.length, exportedText, pack, files };
}

/** Every feature, on a table of the usual size and on one with ten times the entries, characters and homebrew. */
export async function wide() {
  const stock = [];
  for (const { entries, characters } of [usual, large])
    stock.push({ game: await recordGame(1, entries, characters), played: entries });
  const { origin, tables } = await startManalog("embedded", stock);
  const subjects = [await subjectOf(origin, tables[0]!, 1), await subjectOf(origin, tables[1]!, 10)];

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
  for (const [feature, commandFor] of Object.entries(commandUses))
    await compare(feature, "SDK", 7, async (size) => {
      const subject = subjects[size]!;
      const ms = await timed(() => played(subject.gm, commandFor(subject)));
      await played(subject.gm, { type: "undo" });
      return ms;
    });
  for (const [through, join] of Object.entries({ SDK: joinTable, "stock client": joinStock }))
    await compare("Joining", through, 7, async (size) => {
      const joining = join(subjects[size]!.link);
      return timed(() => joining).finally(async () => (await joining).leave());
    });
  for (const [feature, use] of Object.entries(stockUses))
    await compare(feature, "stock client", 7, async (size, round) => {
      const subject = subjects[size]!;
      const room = await joinStock(subject.link);
      return timed(() => use(room, subject, round)).finally(() => room.leave());
    });
  await compareUses(longUses, "SDK", 3);
  await compareUses(commandLineUses, "command line", 3);
  await compare("Ruling 50 back", "SDK", 11, (size) => timedRuling(subjects[size]!.gm, subjects[size]!.entries - 50));
  const stores = await Promise.all(stock.map((table) => stockedStore("embedded", [table])));
  await compare("`serve`, until it listens", "command line", 3, async (size) => {
    const server = serve("start-up", stores[size]!.place);
    return timed(() => server.origin()).finally(() => server.stop());
  });
  printTable(["Milliseconds", "Through", ...sizeHeads, "Ratio"], rows);
  const [short, long] = subjects.map(({ exportedText }) => exportedText.length);
  console.log(`\nThe larger log has ${(long! / short!).toFixed(1)} times the bytes.`);
}
