import { rulesOf } from "../../catalogue/spell-rules.js";
import type { Dice } from "../../core/dice.js";
import type { Test } from "../../core/operations.js";
import { type Spell, scale } from "../../core/spell.js";
import { atLeast, bringTo, term, total, type Working } from "../../core/working.js";
import { fitsCause, passes, type Situation } from "../../rules/tests.js";
import { inRounds } from "../effects/granting.js";
import type { Casting } from "../state.js";
import { hasFeat, rollAmount, times } from "./amounts.js";

export type Timed = Pick<Casting, "casterLevel" | "metamagic" | "variant"> & Partial<Pick<Casting, "targets">>;

/** How many rounds a timed spell lasts, if it has a length (T6). */
export function durationOf(dice: Dice, spell: Spell, casting: Timed, target?: Situation): Working | undefined {
  const { casterLevel, variant } = casting;
  const fits = (test: Test | undefined): boolean =>
    target ? passes(test, target) : fitsCause(test, { casterLevel, variant });
  const given = rulesOf(spell).durations?.find((length) => fits(length.if));
  const { rounds: growth, text } = spell.duration;
  const label = growth?.each ? `${text}, at caster level ${casterLevel}` : text;
  const length = given
    ? inRounds(
        times(rollAmount(dice, given.for, { casterLevel }, "duration"), given.times ?? 1, `× ${given.times}`, "T6"),
        given.unit,
      )
    : growth && [term(scale(growth, casterLevel), label, "T6")];
  const among = given?.shared ? casting.targets?.length || 1 : 1;
  const rounds =
    length &&
    atLeast(
      among > 1 ? bringTo(length, Math.floor(total(length) / among), `shared by ${among}`, "T6") : length,
      1,
      "at least a round",
      "T6",
    );
  return rounds && hasFeat(casting, "extend") ? times(rounds, 2, "extended", "M5") : rounds;
}
