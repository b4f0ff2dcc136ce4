import { Dice } from "../../shared/core/dice.js";
import { isRefusal } from "../../shared/core/refusal.js";
import { decide } from "../../shared/engine.js";
import { gmSeat } from "../../shared/history/seat.js";
import { parseCommand } from "../../shared/protocol/command.js";
import type { Move } from "../../shared/table/commands.js";
import { emptyTable, type TableState } from "../../shared/table/state.js";
import { type View, viewOf } from "../../shared/view/sheet/view.js";
import { sightOf } from "../../shared/view/visibility/sight.js";
import { Chance } from "../support/chance.js";
import { randomMove } from "../support/games.js";
import { mira } from "./party.js";

// The engine with no log around it, for tests that play many thousands of commands.

export function attempt(
  state: TableState,
  input: unknown,
  address: number,
  chance = new Chance(address),
  kept = false,
) {
  const move = parseCommand(input);
  if (isRefusal(move)) return move;
  const dice = new Dice({
    typed: (move as Move).rolls,
    throwDice: (_purpose, count, sides) => {
      return {
        source: "server",
        sides,
        faces: Array.from({ length: count }, () => chance.int(1, sides)),
        seed: 0,
        step: address,
      };
    },
  });
  return decide(state, move as Move, { address, seat: "gm", dice, kept });
}

export function stateAfter(commands: readonly object[], from = emptyTable, firstAddress = 1) {
  return commands.reduce<TableState>((state, command, index) => {
    const decision = attempt(state, command, firstAddress + index);
    if (!decision.ok) throw new Error(`${JSON.stringify(command).slice(0, 200)} was refused: ${decision.message}`);
    return decision.state;
  }, from);
}

/** A move in a fight whose order never rests. */
export function shufflingMove({ encounter, characters }: View, chance: Chance): any {
  const ids = ["a", "b", "c", "d"];
  const missing = ids.find((id) => !characters[id]);
  if (missing) return mira(20, { id: missing });
  if (!encounter) return { type: "encounter.start", ...(chance.oneIn(2) && { surprised: chance.some(ids, 3) }) };
  const [by, id] = [encounter.acting, chance.pick(ids)];
  return chance.weighted<object>([
    [12, { type: "turn.end" }],
    [3, { type: "cast", by, spell: "Daze" }],
    [3, { type: "delay", by, ...(chance.oneIn(2) && { after: id }) }],
    [4, { type: "resume", by: id }],
    [5, { type: "ready", by, trigger: "a spell", against: chance.some(ids) }],
    [5, { type: "ready.act", by: id }],
    [1, { type: "ready.pass", by }],
    [3, { type: "encounter.join", id }],
    [1, { type: "encounter.leave", id }],
    [1, { type: "encounter.order", order: chance.some(ids) }],
  ]);
}

/** Each command of a seeded game, refused or not. `unruly` also forces commands and keeps them as a ruling would. */
export function* randomGame(seed: number, length: number, unruly = false, choose = randomMove) {
  const chance = new Chance(seed);
  let before = emptyTable;
  for (let address = 1; address <= length; address++) {
    const sight = sightOf(before, address - 1, gmSeat);
    const move = choose(viewOf(sight), chance);
    if (unruly && ["cast", "counter", "overtap", "dismiss"].includes(move.type) && chance.oneIn(3)) move.force = true;
    const decision = attempt(before, move, address, chance, unruly && chance.oneIn(5));
    yield { address, before, sight, move, decision };
    if (decision.ok) before = decision.state;
  }
}

/** The path of every number in a view. */
export function numbersIn(node: unknown, path: string[] = []): [path: string[], value: number][] {
  if (typeof node === "number") return [[path, node]];
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, value]) => numbersIn(value, [...path, key]));
}

/** The table after some waits, with every die showing the same share of its faces.  */
export function afterWaits(from: TableState, lengths: readonly number[], share = 0.5) {
  const throwDice = (_purpose: string, count: number, sides: number) => ({
    source: "server" as const,
    sides,
    faces: Array(count).fill(Math.ceil(sides * share)),
    seed: 0,
    step: 0,
  });
  return lengths.reduce((before, rounds) => {
    const decision = decide(
      before,
      { type: "wait", rounds },
      { address: 1e6, seat: "gm", dice: new Dice({ throwDice }) },
    );
    if (!decision.ok) throw new Error(decision.message);
    return decision.state;
  }, from);
}
