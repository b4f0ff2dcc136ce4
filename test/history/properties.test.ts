import { expect, test } from "vitest";
import { MemoryLog } from "../../server/store/memory-log.js";
import { playStep } from "../../shared/history/replay/steps.js";
import { stretches, tableAt } from "../../shared/history/replay/timeline.js";
import { evolveStep } from "../../shared/table/evolve.js";
import { emptyTable } from "../../shared/table/state.js";
import { Chance } from "../support/chance.js";
import { randomMove, randomRuling } from "../support/games.js";
import { newTable, TestTable } from "../support/table.js";

const seeds = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, index) => index + 1);

async function ruledGame(seed: number, length: number) {
  const chance = new Chance(seed);
  const table = await newTable();
  const stood = [table.state];
  const accepted = new Set<string>();
  while (table.chronicle.seq < length) {
    const { view } = table;
    const ruling = view.seq > 5 && chance.oneIn(5);
    const command = ruling ? randomRuling(view, chance, chance.oneIn(10) ? length : 30) : randomMove(view, chance);
    if (!(await table.send(command)).ok) continue;
    accepted.add(command.type);
    stood.push(table.state);
  }
  expect([...accepted]).toEqual(expect.arrayContaining(["undo", "strike", "amend", "insert"]));
  return { table, stood, chance };
}

/** The corrected commands, played from nothing with the dice that fell and no others. */
async function playedAfresh({ chronicle }: TestTable) {
  const after = [emptyTable];
  const throwDice = (purpose: string): never => {
    throw new Error(`No ${purpose} roll was kept`);
  };
  let state = emptyTable;
  for await (const { slots } of stretches(chronicle.archive, 0, chronicle.seq, chronicle.seq)) {
    for (const { address, place, step } of slots) {
      if (!step) continue;
      const played = playStep(state, { ...step, address, anchor: place[0], throwDice });
      if (!played.ok && !step.kept) throw new Error(`Entry ${address} does not play: ${played.message}`);
      state = played.ok ? played.table : evolveStep(state, []);
      after[place[0]!] = state;
    }
  }
  return after;
}

test.each(seeds)("game %i: after any rulings the table is one that played the corrected commands", async (seed) => {
  const { table, chance } = await ruledGame(seed, 700);
  const fresh = await playedAfresh(table);
  expect(table.state).toEqual(fresh.at(-1));
  for (let look = 0; look < 15; look++) {
    const seq = chance.int(0, 700);
    expect(await tableAt(table.chronicle.archive, seq, 700), `as ruled at ${seq}`).toEqual(
      fresh.slice(0, seq + 1).findLast(Boolean),
    );
  }
});

test.each(seeds)(
  "game %i: any snapshot, or none, recovers the live table, and the past is as it stood",
  async (seed) => {
    const { table, stood, chance } = await ruledGame(seed + 1000, 700);
    for (let look = 0; look < 15; look++) {
      const seq = chance.int(0, 700);
      expect(await tableAt(table.chronicle.archive, seq, seq), `as it stood at ${seq}`).toEqual(stood[seq]);
    }
    const revisions = await table.log.revisions();
    for (let limit = 700; limit >= 0; ) {
      const snapshot = await table.log.snapshot("stood", limit);
      const copy = new MemoryLog();
      await copy.add(
        table.log.lines.map((line, seq) => ({ seq, line, revision: revisions.find((row) => row[0] === seq) })),
      );
      if (snapshot) await copy.saveSnapshot("stood", snapshot);
      const recovered = await TestTable.open(copy, table.secret);
      expect(recovered.state, `from snapshot ${snapshot?.seq}`).toEqual(table.state);
      expect(recovered.chronicle.logState).toEqual(table.chronicle.logState);
      limit = snapshot ? Math.max(0, snapshot.seq - 60) : -1;
    }
  },
);
