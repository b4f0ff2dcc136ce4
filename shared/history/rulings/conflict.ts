import { effectOf } from "../../core/character.js";
import type { Refusal } from "../../core/refusal.js";
import { type Move, namedIn } from "../../table/commands.js";
import { findCaster, findCharacter, type TableState } from "../../table/state.js";

/** A command that was played, and that a ruling or other house rules make illegal. */
export interface Conflict extends Omit<Refusal, "ok"> {
  readonly seq: number;
}

function effectName(table: TableState, id: string): string | undefined {
  const caster = findCaster(table, id);
  if (caster) return `${caster.sheet.name}'s ${effectOf(caster, id)?.spell}`;
  return Object.values(table.characters)
    .flatMap(({ marks }) => marks)
    .find((mark) => mark.id === id)?.name;
}

/** The rules can give only the id of what is not there. The table that the command was played on still knows its name. */
function missing({ code }: Refusal, move: Move, was: TableState, table: TableState): string | undefined {
  const nameOf = (id: string | undefined): string | undefined =>
    id === undefined ? undefined : findCharacter(was, id)?.sheet.name;
  if (code === "unknown-character") {
    const name = nameOf(namedIn(move).find((id) => !findCharacter(table, id)));
    return name && `${name} would not be at the table.`;
  }
  if (code === "unknown-effect" && "effect" in move && move.effect !== undefined) {
    const name = effectName(was, move.effect);
    const bearer = "target" in move && effectName(table, move.effect) && nameOf(move.target);
    return name && `${name} would not be in effect${bearer ? ` on ${bearer}` : ""}.`;
  }
  const check = move.type === "check.roll" && was.checks.find(({ id }) => id === move.check);
  if (!check || table.checks.some(({ id }) => id === check.id)) return undefined;
  return `${nameOf(check.who)} would have no ${check.kind === "save" ? "save" : "Concentration check"} to roll.`;
}

/** For the GM, whose names these are. `was` is the table it was played on, and `table` the one that refuses it. */
export function conflictOf(seq: number, refusal: Refusal, move: Move, was: TableState, table: TableState): Conflict {
  return { seq, code: refusal.code, message: missing(refusal, move, was, table) ?? refusal.message };
}
