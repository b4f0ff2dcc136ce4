import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../support/build-folder.js";
import { type ContenderName, contenders } from "../contenders/all.js";
import { atLeast, interleaved, printTable, verdictHeads } from "../figures.js";
import { recordGame, recordGames } from "../game.js";
import { type Cost, Load, medianCost, range } from "../load.js";
import { options, sized } from "../options.js";
import { stopAll } from "../processes.js";
import { startServer, stores } from "../servers.js";

function installPeers() {
  const cwd = join(root, "test/bench/peers");
  if (!existsSync(join(cwd, "node_modules"))) execSync("npm install --no-package-lock --no-audit --no-fund", { cwd });
}

function entrants() {
  const names = (options.only?.split(",") ?? Object.keys(contenders)) as ContenderName[];
  if (names.some((name) => name.startsWith("boardgame"))) installPeers();
  return names;
}

/** FlatFile writes a match's whole log again with every move, so it gets a shorter game, which favours it. */
function shareOf(name: ContenderName) {
  return name === "boardgame-flatfile" ? 1 / 5 : 1;
}

type Target<Row> = readonly [
  measure: string,
  costOf: (row: Row) => number | undefined,
  embedded: number,
  redis: number,
  /** The embedded store, with every client a stock one. */
  stock?: number,
];

/** Each store against whichever boardgame.io setting does best at that measure: the median of each run's own ratio. */
function printTargets<Row extends { name: string }>(
  runs: readonly (readonly Row[])[],
  targets: readonly Target<Row>[],
) {
  const lines = targets.flatMap(([measure, costOf, ...goals]) =>
    [...stores, "stock"].flatMap((store, index) => {
      const ratios = runs
        .flatMap((rows) => {
          const [best] = rows
            .filter((row) => row.name.startsWith("boardgame") && costOf(row))
            .sort((a, b) => costOf(a)! - costOf(b)!);
          const ours = rows.find(({ name }) => name === store);
          return ours && best ? [{ than: best.name, ratio: costOf(best)! / costOf(ours)! }] : [];
        })
        .sort((a, b) => a.ratio - b.ratio);
      const middle = ratios[Math.floor(ratios.length / 2)];
      if (!middle || !goals[index]) return [];
      const each = runs.length > 1 ? [ratios.map(({ ratio }) => ratio.toFixed(2)).join(", ")] : [];
      return [[`${measure}, ${store}`, middle.than, ...each, ...atLeast(middle.ratio, goals[index])]];
    }),
  );
  printTable(["Times better at", "Than", ...(runs.length > 1 ? ["Each run"] : []), ...verdictHeads], lines);
}

/** Twenty tables of eight, each sending its next command as soon as the last is shown. */
export async function busyTables() {
  const tables = range(0, sized(20, 2));
  const [rounds, perRound] = [sized(5, 1), sized(200, 20)];
  const length = 2 * rounds * perRound;
  const stock = (await recordGames(tables.length, length)).map((game) => ({ game }));
  const names = entrants();

  async function run() {
    const plays = [];
    for (const name of names) {
      const load = new Load(await startServer(name, stock));
      await load.sit(tables, length);

      plays.push(() => load.play({ tables, commands: perRound * shareOf(name) }));
    }
    // They take turns at warming up too. One that waited minutes for the others would have lost its compiled code again.
    await interleaved(rounds, plays);
    return (await interleaved(rounds, plays)).map(medianCost);
  }

  const runs: Cost[][] = [];
  while (runs.length < Number(options.runs)) runs.push(await run().finally(stopAll));
  printTable(
    ["Server", "CPU µs a command", "Its clients' CPU µs", "Commands a second", "p99 ms", "Bytes to each client"],
    names.map((name, index) => {
      const { cpu, clientCpu, rate, p99, bytes } = medianCost(runs.map((costs) => costs[index]!));
      return [name, cpu, clientCpu, rate, p99, bytes];
    }),
  );
  printTargets(
    runs.map((costs) => costs.map((cost, index) => ({ name: names[index]!, ...cost }))),
    [
      ["CPU a command", ({ cpu }) => cpu, 2, 2, 1],
      ["Commands a second", ({ rate }) => 1 / rate, 2, 2],
      ["p99 to confirmed and shown", ({ p99 }) => p99, 2, 2],
      ["Bytes to each client", ({ bytes }) => bytes, 4, 4, 4],
    ],
  );
}

/** The bytes of a late join, and the memory of a table that has played a little and sits connected. */
export async function footprints() {
  const [beforeJoining, beforeIdling] = [sized(5000, 20), sized(100, 20)];
  const [first, idle] = [range(1, sized(50, 1)), range(1 + sized(50, 1), sized(100, 2))];
  const games = await recordGames(first.length, beforeIdling);
  const stock = [
    await recordGame(0, beforeJoining),
    ...[...first, ...idle].map((table) => games[table % games.length]!),
  ];

  async function measure(name: ContenderName) {
    const server = await startServer(
      name,
      stock.map((game) => ({ game })),
    );
    const load = new Load(server);
    const liveAfter = async (tables: number[]) => {
      await load.sit(tables, beforeIdling);
      await load.play({ tables, commands: beforeIdling * shareOf(name) });
      await sleep(sized(1500, 0));
      return server.process.read("liveBytes");
    };
    const lateJoin = async () => {
      await load.sit([0], beforeJoining, [0]);
      await load.play({ tables: [0], commands: beforeJoining });
      const sent = await server.process.read("bytesSent");
      await new Load(server).sit([0], 0, [1]);
      return (await server.process.read("bytesSent")) - sent;
    };
    // Before there are idle sockets, whose pings would be counted.
    const joinBytes = shareOf(name) < 1 ? undefined : await lateJoin();
    // The first tables also pay for the code that is compiled for them.
    const before = await liveAfter(first);
    return { name, joinBytes, idleBytes: ((await liveAfter(idle)) - before) / idle.length };
  }

  // Bytes do not depend on who else is running.
  const rows = await Promise.all(entrants().map(measure));
  printTable(
    ["Server", `Bytes of a join after ${beforeJoining} commands`, "KB for an idle table"],
    rows.map(({ name, joinBytes, idleBytes }) => [name, joinBytes, idleBytes / 1000]),
  );
  printTargets(
    [rows],
    [
      ["Bytes of a late join", ({ joinBytes }) => joinBytes, 20, 20],
      ["Memory of an idle table", ({ idleBytes }) => idleBytes, 1, 1],
    ],
  );
}
