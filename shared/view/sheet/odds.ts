import { averageThrow, Dice } from "../../core/dice.js";
import { defined, own } from "../../core/records.js";
import type { Contest } from "../../systems/magic-system.js";
import { purposeOf } from "../../table/checks/checks.js";
import { judge, sidesIn } from "../../table/checks/judging.js";
import type { Given } from "../../table/commands.js";
import { decide } from "../../table/decide.js";
import type { Event } from "../../table/events.js";
import { dice as diceRule } from "../../table/homebrew/house-rules.js";
import { emptyTable, type TableState } from "../../table/state.js";
import type { Sight } from "../visibility/sight.js";

/** What `work` gives for each face of the one d20 that it may throw. They are equally likely. */
export function onEveryFace<Result>(work: (dice: Dice) => Result, typed?: Readonly<Record<string, number>>): Result[] {
  const results: Result[] = [];
  for (let face = 1, last = 1; face <= last; face++) {
    const dice = new Dice({
      typed,
      throwDice(purpose, count, sides) {
        const average = averageThrow(purpose, count, sides);
        if (sides !== 20 || count !== 1) return average;
        last = sides;
        return { ...average, faces: [face] };
      },
    });
    results.push(work(dice));
  }
  return results;
}

export function chanceToPass(contest: Contest): number {
  const sides = sidesIn(contest);
  const faces = sides === 0 ? [undefined] : Array.from({ length: sides }, (_, index) => index + 1);
  return faces.filter((face) => judge(contest, face).passed).length / faces.length;
}

export function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0) / numbers.length;
}

/** The two alone, at a table that throws its own dice, so that each check waits and shows its terms. */
function duel({ clock, book, characters }: Sight, ids: readonly string[]): TableState {
  const pair = ids.flatMap((id) => own(characters, id) ?? []);
  return {
    ...emptyTable,
    clock,
    book: { ...book, rules: { ...book.rules, [diceRule.name]: "table" } },
    characters: Object.fromEntries(
      pair.map((one) => [one.id, { ...one, effects: [], sheet: { ...one.sheet, visibility: "open" } }]),
    ),
  };
}

function holdsAfter(events: readonly Event[], target: string): number {
  for (const event of events) {
    if (!("who" in event) || event.who !== target || "system" in event) continue;
    if (event.type === "unaffected") return 0;
    if (event.type === "checked" && event.spell) return event.passed ? 0 : 1;
    if (event.type === "check.due" && event.check.kind === "save") return 1 - chanceToPass(event.check);
  }
  return 1;
}

/**
 * The exact chance that a cast passes a target's spell resistance and that its first save fails. An attack roll is not in
 * it. `undefined` unless both are open to this seat, and the spell would come off without a check.
 */
export function takesHold(
  sight: Sight,
  { by, spell, as, from, hold, metamagic, heighten, variant }: Given<"cast">,
  target: string,
): number | undefined {
  const table = duel(sight, [by, target]);
  const move = defined<Given<"cast">>({
    type: "cast",
    by,
    spell,
    as,
    from,
    hold: hold ?? "conscious",
    metamagic,
    heighten,
    variant,
    targets: [target],
    force: true,
  });
  const eventsWith = (dice: Dice): readonly Event[] => {
    const decision = decide(table, move, { address: 0, seat: "", dice, kept: true });
    return decision.ok ? decision.events : [];
  };
  const trial = eventsWith(new Dice({ throwDice: averageThrow }));
  if (!trial.some(({ type }) => type === "cast")) return undefined;
  const [resistance] = trial.flatMap((event) =>
    event.type === "check.due" && "check" in event && event.check.kind === "resistance" ? [event.check] : [],
  );
  const pierces = resistance ? chanceToPass(resistance) : 1;
  if (pierces === 0) return 0;
  const outcomes = onEveryFace(eventsWith, resistance && { [purposeOf(resistance)]: 20 });
  return pierces * meanOf(outcomes.map((events) => holdsAfter(events, target)));
}
