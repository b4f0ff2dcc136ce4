import { newCharacter } from "../../core/character.js";
import { averageThrow, Dice } from "../../core/dice.js";
import { limits } from "../../core/limits.js";
import type { Refusal } from "../../core/refusal.js";
import { type Move, namedIn } from "../../table/commands.js";
import { decide } from "../../table/decide.js";
import type { Occasion } from "../../table/deciding.js";
import { blankSheet } from "../../table/roster/sheets.js";
import { findCharacter, type TableState } from "../../table/state.js";

// Which dice a spell calls for depends on its target: Searing Light has more for the undead, and none are thrown at the
// immune. So a player's typed total is refused by what it would be against a plain target, never by the masked one.

/** The table with plain stand-ins for the masked characters that a move is aimed at; `undefined` if there are none. */
export function withPlainTargets(table: TableState, move: Move): TableState | undefined {
  const standIns = namedIn(move).flatMap((id) => {
    const target = findCharacter(table, id);
    if (!target || target.sheet.visibility === "open" || ("by" in move && move.by === id)) return [];
    const sheet = { ...blankSheet, name: target.sheet.name, hp: limits.amount, alignment: "N" } as const;
    const marks = target.marks.map(({ id, name, by }) => ({ id, name, by }));
    return [[id, { ...newCharacter(id, sheet), status: target.status, marks }] as const];
  });
  return standIns.length > 0
    ? { ...table, characters: { ...table.characters, ...Object.fromEntries(standIns) } }
    : undefined;
}

/** The refusal of a typed total that its dice cannot show, at average dice. */
export function misfitOn(table: TableState, move: Move, occasion: Omit<Occasion, "dice">): Refusal | undefined {
  const dice = new Dice({ throwDice: averageThrow, typed: move.rolls });
  decide(table, move, { ...occasion, dice });
  return dice.misfit;
}
