import { newCharacter } from "../../core/character.js";
import { averageThrow, Dice } from "../../core/dice.js";
import { limits } from "../../core/limits.js";
import type { Refusal } from "../../core/refusal.js";
import { type Move, namedIn } from "../../table/commands.js";
import { decide } from "../../table/decide.js";
import type { Occasion } from "../../table/deciding.js";
import { blankSheet } from "../../table/roster/sheets.js";
import { findCharacter, type TableState } from "../../table/state.js";

// Which dice a move calls for depends on its target, on other dice and on who lies in wait: Searing Light has more for the
// undead, and none if it is countered. So a player's typed total is refused by what it would be on a plain table, at
// average dice. A refusal that went by the real ones would foretell them, and cost nothing.

function withoutAmbushes(table: TableState): TableState["encounter"] {
  return (
    table.encounter && {
      ...table.encounter,
      readied: Object.fromEntries(
        Object.entries(table.encounter.readied).filter(([id]) => findCharacter(table, id)?.sheet.visibility === "open"),
      ),
    }
  );
}

/** With plain stand-ins for the masked characters that a move is aimed at, and no readied action but those in plain view. */
function plainTable(table: TableState, move: Move): TableState {
  const standIns = namedIn(move).flatMap((id) => {
    const target = findCharacter(table, id);
    if (!target || target.sheet.visibility === "open" || ("by" in move && move.by === id)) return [];
    const sheet = { ...blankSheet, name: target.sheet.name, hp: limits.amount, alignment: "N" } as const;
    const marks = target.marks.map(({ id, name, by }) => ({ id, name, by }));
    return [[id, { ...newCharacter(id, sheet), status: target.status, marks }] as const];
  });
  const characters = { ...table.characters, ...Object.fromEntries(standIns) };
  return { ...table, characters, encounter: withoutAmbushes(table) };
}

/** The refusal of a typed total that its dice cannot show. */
export function misfitOn(table: TableState, move: Move, occasion: Omit<Occasion, "dice">): Refusal | undefined {
  const dice = new Dice({ throwDice: averageThrow, typed: move.rolls });
  decide(plainTable(table, move), move, { ...occasion, dice });
  return dice.misfit;
}
