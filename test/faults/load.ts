import { setTimeout as sleep } from "node:timers/promises";
import { download } from "../../client-sdk/api/http.js";
import { joinTable, type NewTable, type Table } from "../../client-sdk/index.js";
import { readLink } from "../../shared/protocol/links.js";
import { Chance } from "../support/chance.js";
import { moveFor, played } from "./moves.js";
import { type Breach, Witness } from "./witness.js";

const patienceMs = 45_000;

/** Waits without vitest, which the long runs do not use. */
async function until(what: string, done: () => boolean) {
  for (let waited = 0; !done(); waited += 10) {
    if (waited > patienceMs) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(10);
  }
}

/** The lines of a table's export, as the server has them now. */
export async function exportedLines(gmLink: string): Promise<string[]> {
  const link = readLink(gmLink)!;
  return (await new Response(await download(link, `/api/tables/${link.table}/export`)).text()).trimEnd().split("\n");
}

async function* each(lines: readonly string[]) {
  yield* lines;
}

/** The same link, at another server or a proxy. */
export function via(origin: string, link: string) {
  return link.replace(readLink(link)!.origin, origin);
}

/** Random games at real tables: at each, the GM and a player send without a pause, and a spectator watches. */
export async function startLoad(tables: readonly NewTable[], seed = 1) {
  let playing = true;
  const refusals = new Set<string>();
  const seated: Table[] = [];

  async function keepSending(witness: Witness, table: Table, chance: Chance) {
    while (playing) {
      const reply = await witness.send(table, moveFor(table, chance));
      if (reply.ok) continue;
      if (reply.code === "unavailable") refusals.add(reply.message);
      await sleep(5);
    }
  }

  const games = await Promise.all(
    tables.map(async ({ links }, index) => {
      const witness = new Witness();
      const gm = await joinTable(links.gm);
      const [player, spectator] = await Promise.all([await gm.invite(played), links.spectator].map(joinTable));
      seated.push(...[gm, player!, spectator!].map((table) => witness.watch(table)));
      for (const [turn, table] of [gm, player!].entries()) {
        // A command that a seat's end cuts off stays unanswered, which the audit reports.
        keepSending(witness, table, new Chance(1000 * seed + 2 * index + turn)).catch(() => {});
      }
      return { witness, link: links.gm };
    }),
  );
  const counts = () => games.map(({ witness }) => witness.acknowledged.length);

  async function leave() {
    playing = false;
    await Promise.all(seated.map((table) => table.leave()));
  }

  return {
    /** The messages of the `unavailable` refusals so far. */
    refusals,
    seated,
    leave,
    /** Resolves once every table has had this many more commands acknowledged. */
    progress(commands = 10) {
      const before = counts();
      return until("play goes on", () => counts().every((count, index) => count >= before[index]! + commands));
    },
    /** Stops sending, and holds all that was seen against each table's log. */
    async audit() {
      playing = false;
      // If they never settle, the audit says so.
      await until("all is answered", () => games.every(({ witness }) => witness.settled)).catch(() => {});
      const breaches: Breach[] = [];
      for (const { witness, link } of games) breaches.push(...(await witness.audit(each(await exportedLines(link)))));
      await leave();
      const sum = (count: (witness: Witness) => number) => games.reduce((all, game) => all + count(game.witness), 0);
      return {
        breaches,
        acknowledged: sum(({ acknowledged }) => acknowledged.length),
        sights: sum(({ sightsSeen }) => sightsSeen),
      };
    },
  };
}
