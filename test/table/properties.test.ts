import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gmSeat } from "../../shared/history/seat.js";
import { evolveStep } from "../../shared/table/evolve.js";
import { emptyTable, type TableState } from "../../shared/table/state.js";
import { viewOf } from "../../shared/view/sheet/view.js";
import { sightOf } from "../../shared/view/visibility/sight.js";
import { afterWaits, randomGame, shufflingMove } from "./playing.js";

const games = Number(process.env.GAMES ?? 8);
const length = 700;

/** A failure prints the seed of its game. */
function inEveryGame(check: (seed: number) => void) {
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 35, numRuns: games });
}

function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

function freeze(value: unknown) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  Object.values(value).forEach(freeze);
}

/** What is wrong with a table, in words. */
function faultsOf(state: TableState): string[] {
  const { characters, encounter, clock } = state;
  const faults: string[] = [];
  const unless = (sound: unknown, fault: string) => sound || faults.push(fault);
  for (const [id, seen] of Object.entries(viewOf(sightOf(state, 0, gmSeat)).characters)) {
    for (const { pool, maxPool, tapped, strain } of Object.values(seen.magicka ?? {}))
      unless(pool >= 0 && pool <= maxPool && tapped >= 0 && strain >= 0, `${id}'s points are out of bounds`);
    unless(seen.hp! <= seen.maxHp! && seen.tempHp! >= 0, `${id}'s hit points are out of bounds`);
    unless(seen.status !== "up" || seen.hp! >= 0, `${id} is up below 0`);
    const conscious = seen.effects.filter(({ hold }) => hold === "conscious");
    unless(conscious.length <= 1, `${id} holds two spells consciously`);
    for (const { endsAt = Number.POSITIVE_INFINITY } of [...seen.effects, ...seen.affectedBy])
      unless(encounter ? endsAt >= clock : endsAt > clock, `something of ${id}'s has outlasted its time`);
    for (const { by, id: effect } of seen.affectedBy)
      unless(
        !by || characters[by]?.effects.some((cast) => cast.id === effect && cast.targets.includes(id)),
        `${id} bears a spell that is gone`,
      );
    const { summoner, summonedWith } = characters[id]!.sheet;
    unless(
      !summoner || characters[summoner]?.effects.some((cast) => cast.id === summonedWith),
      `${id} outlived its summoning`,
    );
  }
  unless(!encounter || encounter.order.includes(encounter.turn!), "it is nobody's turn");
  for (const who of [
    ...state.checks.map(({ who }) => who),
    ...state.castings.map(({ by }) => by),
    ...(encounter?.order ?? []),
  ])
    unless(Object.hasOwn(characters, who), `${who} is waited for and gone`);
  return faults;
}

describe("over long random games", () => {
  test.each([
    ["as players play", false],
    ["with commands forced, or kept by a ruling", true],
  ])("deciding never throws, and pools, hit points and effects stay sound, %s", (_, unruly) => {
    inEveryGame((seed) => {
      let accepted = 0;
      for (const { decision, move, address } of randomGame(seed, length, unruly)) {
        if (!decision.ok) continue;
        accepted++;
        expect(faultsOf(decision.state), `${address}: ${JSON.stringify(move)}`).toEqual([]);
      }
      expect(accepted).toBeGreaterThan(length / 3);
    });
  });

  test("folding the events, as read back from a log, gives the live state", () => {
    inEveryGame((seed) => {
      let folded = emptyTable;
      for (const { decision, address } of randomGame(seed, length)) {
        if (!decision.ok) continue;
        folded = evolveStep(folded, throughJson(decision.events));
        freeze(folded);
        if (address % 10 === 0) expect(folded).toEqual(decision.state);
      }
    });
  });

  test("no command, refused or taken, changes the state it was given", () => {
    inEveryGame((seed) => {
      let refused = 0;
      // A write to a frozen object throws.
      for (const { decision } of randomGame(seed, length)) {
        if (decision.ok) freeze(decision.state);
        else refused++;
      }
      expect(refused).toBeGreaterThan(0);
    });
  });

  test("T2: waiting n rounds is waiting one round n times", () => {
    inEveryGame((seed) => {
      for (const { before, address } of randomGame(seed, length)) {
        if (before.encounter || address % 4 !== 0) continue;
        const rounds = 2 + (address % 23);
        expect(afterWaits(before, [rounds]), `${address}`).toEqual(afterWaits(before, Array(rounds).fill(1)));
      }
    });
  });

  test.each([
    ["in any game", undefined],
    ["however the order is shuffled", shufflingMove],
  ])("T3: in one round nobody taps twice, has two turns or is skipped, %s", (_, choose) => {
    inEveryGame((seed) => {
      let [turned, tapped, owed] = [new Set<string>(), new Set<string>(), new Set<string>()];
      let order: readonly string[] = [];
      const once = (seen: Set<string>, key: string, what: string) => {
        expect(seen.has(key), `${key} ${what}`).toBe(false);
        seen.add(key);
      };
      for (const { decision, address } of randomGame(seed, length, false, choose)) {
        const events: any[] = decision.ok ? [...decision.events] : [];
        for (const { type, who, track, ...event } of events) {
          if (type === "tapped") once(tapped, `${who} ${track}`, `taps twice at ${address}`);
          if (type === "turn.began" && !event.again) once(turned, who, `has a second turn at ${address}`);
          if (type === "interrupt.ended" && event.acted) turned.add(who);
          if (type === "time.passed") tapped = new Set();
          if (type === "order.changed" || type === "encounter.started") order = event.order;
          if (type === "order.changed") owed = new Set(order.filter((id) => owed.has(id)));
          if (type === "round.began")
            expect(
              [...owed].filter((id) => !turned.has(id)),
              `skipped at ${address}`,
            ).toEqual([]);
          if (type === "round.began" || type === "encounter.started")
            [turned, owed] = [new Set(), new Set(order.filter((id) => !event.surprised?.includes(id)))];
        }
      }
    });
  });
});
