import { atMost, interleaved, printTable, verdictHeads } from "../figures.js";
import { recordGames } from "../game.js";
import { Load, medianCost, range } from "../load.js";
import { sized } from "../options.js";
import { startManalog } from "../servers.js";
import { longGame, longLength } from "./long-log.js";

const tables = sized(20, 2);
const rounds = sized(5, 1);
const perRound = sized(100, 10);
const warmUp = sized(500, 70);
const length = warmUp + rounds * perRound;
/** What "about the same" is held to. */
const alike = 1.5;

/** The server's CPU for a command, by how many characters the table has and how long its log is. */
export async function tableSize() {
  const game = await longGame();
  const fewer = sized(4, 1);
  const groups = [
    (await recordGames(tables, length, 6)).map((game) => ({ game })),
    (await recordGames(tables, length, 60)).map((game) => ({ game })),
    range(0, fewer).map(() => ({ game, played: 100 })),
    range(0, fewer).map(() => ({ game, played: longLength })),
  ];
  const stock = groups.flat();
  const load = new Load(await startManalog("embedded", stock));
  const numbers = groups.map((group) => group.map((table) => stock.indexOf(table)));
  await load.sit(numbers.flat(), length);
  await load.play({ tables: numbers.flat(), commands: warmUp });
  const costs = await interleaved(
    rounds,
    numbers.map((tables) => () => load.play({ tables, commands: perRound })),
  );
  const [six, sixty, early, late] = costs.map((cost) => medianCost(cost).cpu) as [number, number, number, number];
  printTable(
    ["Server CPU µs a command", "Small", "Large", ...verdictHeads],
    [
      [`6 against 60 characters, ${tables} tables`, six, sixty, ...atMost(sixty / six, alike)],
      [`From entry 100 against from ${longLength}, ${fewer} tables`, early, late, ...atMost(late / early, alike)],
    ],
  );
}
