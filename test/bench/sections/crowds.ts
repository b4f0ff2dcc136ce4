import { atMost, interleaved, printTable, verdictHeads } from "../figures.js";
import { recordGame, recordGames, seats } from "../game.js";
import { Load, medianCost, range } from "../load.js";
import { sized } from "../options.js";
import { startManalog, startServer } from "../servers.js";

/** Twenty tables, then a thousand, each sending a command every two seconds. */
export async function manyTables() {
  const few = range(0, sized(20, 2));
  const all = range(0, sized(1000, 4));
  const paced = { commands: sized(10, 2), everyMs: sized(2000, 20) };
  const warmUp = sized(300, 5);
  const games = await recordGames(few.length, warmUp + 40);
  const stock = all.map((table) => ({
    game: games[table % games.length]!,
    played: table < few.length ? 0 : 10 + (table % 7),
  }));
  const load = new Load(await startManalog("embedded", stock));
  await load.sit(few, warmUp + 3 * paced.commands);
  await load.play({ tables: few, commands: warmUp });
  const small = await load.play({ tables: few, ...paced });
  await load.sit(all.slice(few.length), 2 * paced.commands);
  // The rush of joining is not play.
  await load.play({ ...paced, tables: all, commands: 2 });
  const large = await load.play({ tables: all, ...paced });
  const megabytes = (await load.server.process.read("liveBytes")) / 1e6;
  printTable(
    ["At a human pace", `${few.length} tables`, `${all.length} tables`, ...verdictHeads],
    [
      ["p99 ms", small.p99, large.p99, ...atMost(large.p99 / small.p99, 5)],
      ["Median ms", small.p50, large.p50, "", "", ""],
      ["Server CPU µs a command", small.cpu, large.cpu, "", "", ""],
      ["Server's live MB", undefined, megabytes, "", "", ""],
    ],
  );
}

/** One table with a crowd of spectators, who have a process of their own, beside one without. */
export async function crowd() {
  const spectators = range(0, sized(1000, 10)).map(() => seats.length - 1);
  const paced = { commands: sized(20, 3), everyMs: sized(120, 20) };
  const rounds = sized(3, 1);
  const warmUp = sized(1000, 10);
  const length = warmUp + (rounds + 1) * paced.commands;
  const game = await recordGame(1, length);
  const loads: Load[] = [];
  for (const name of ["embedded", "ws"] as const) {
    const load = new Load(await startServer(name, [{ game }, { game }]));
    await load.sit([0, 1], length, range(0, seats.length - 1));
    await load.play({ tables: [0, 1], commands: warmUp });
    await new Load(load.server).sit([0], 0, spectators);
    await load.play({ tables: [0], ...paced });
    loads.push(load);
  }
  const [ours, bare] = loads as [Load, Load];
  const costs = await interleaved(rounds, [
    () => ours.play({ tables: [0], ...paced }),
    () => bare.play({ tables: [0], ...paced }),
    () => ours.play({ tables: [1], ...paced }),
  ]);
  const [watched, floor, alone] = costs.map(medianCost);
  printTable(
    [`${spectators.length} spectators`, "manalog", "Against", ...verdictHeads],
    [
      ["Server CPU µs a command, against bare ws", watched!.cpu, floor!.cpu, ...atMost(watched!.cpu / floor!.cpu, 1.3)],
      ["Players' median ms, against no spectators", watched!.p50, alone!.p50, ...atMost(watched!.p50 / alone!.p50, 2)],
    ],
  );
}
