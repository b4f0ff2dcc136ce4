import { findSpell } from "../catalogue/catalogue.js";
import { summonable } from "../catalogue/summonable.js";
import { ruleValue } from "../core/book.js";
import { sized } from "../core/formula.js";
import { type Refusal, refuse } from "../core/refusal.js";
import { noSuchEffect } from "../table/casting/casting.js";
import { nothingToCounter } from "../table/casting/counterspells.js";
import { noSuchCheck } from "../table/checks/checks.js";
import { declarationOf, type Move, namedIn } from "../table/commands.js";
import { playerHitPoints, playersMayRoll } from "../table/homebrew/house-rules.js";
import { noEncounter, unknownCharacter } from "../table/play.js";
import { actorOf, castInTheAir, type TableState } from "../table/state.js";
import { type Command, isMove, revisionDeclarations } from "./commands.js";
import { holds, knowsOf, type Seat } from "./seat.js";

function forbidden(message: string): Refusal {
  return refuse("forbidden", message);
}

function checkRolls(table: TableState, seat: Seat, move: Move): Refusal | undefined {
  const purposes = Object.keys(move.rolls ?? {});
  if (purposes.length === 0) return undefined;
  if (!playersMayRoll(table.book))
    return forbidden("At this table players do not type in rolls. The house rule playerRolls allows it.");
  const foreign = purposes.find((purpose) => {
    const [kind, whose] = purpose.split(/[:#]/);
    // The die against spell resistance is the caster's, though it is named for the target.
    if (kind === "resistance") return move.type !== "cast" && move.type !== "trigger" && move.type !== "check.roll";
    if (purpose.includes(":") && kind !== "dispel") return !holds(table, seat, whose ?? "");
    // Passing or failing to counter lets another's spell come off, and the unnamed dice are then that caster's.
    return move.type === "counter" ? kind !== "counter" : move.type === "ready.pass" || !("by" in move);
  });
  return foreign === undefined ? undefined : forbidden(`The roll ${foreign} is not your character's to make.`);
}

function rollsCount({ book }: TableState, name: string): boolean {
  const spell = findSpell(book.spells, name);
  return (
    spell !== undefined && summonable(spell).some(({ count }) => sized(count).dice.length > 0) && !playersMayRoll(book)
  );
}

function knowsEffect(table: TableState, seat: Seat, id: string): boolean {
  return Object.values(table.characters).some(
    (character) =>
      knowsOf(table, seat, character.id) && [...character.effects, ...character.marks].some((known) => known.id === id),
  );
}

/** Whatever is hidden from a player gets the very refusal that it would get if it did not exist. */
function checkPlayerMove(table: TableState, seat: Seat, move: Move): Refusal | undefined {
  const by = "by" in move ? move.by : undefined;
  const { sender } = declarationOf(move);
  if (sender === "gm" || (sender === "holder" && by === undefined))
    return forbidden(`Only the GM may send ${move.type}.`);
  if ("force" in move && move.force) return forbidden("Only the GM may force a command.");
  if (move.type === "attack" && move.damage !== undefined && !playersMayRoll(table.book))
    return forbidden("At this table players do not type in damage. The house rule playerRolls allows it.");
  const stranger = namedIn(move).find((id) => !knowsOf(table, seat, id));
  if (stranger !== undefined) return unknownCharacter(stranger);
  if (by !== undefined && !holds(table, seat, by))
    return forbidden(`You do not play ${table.characters[by]?.sheet.name}.`);
  switch (move.type) {
    case "turn.end":
      if (!table.encounter) return noEncounter;
      return holds(table, seat, actorOf(table.encounter) ?? "")
        ? undefined
        : refuse("not-your-turn", "It is not your turn.");
    case "check.roll":
      if (move.check === undefined) return forbidden("Name the check to roll; only the GM may roll them all.");
      return table.checks.some(({ id, who }) => id === move.check && holds(table, seat, who))
        ? undefined
        : noSuchCheck(move.check);
    case "hp.lose":
    case "hp.regain":
      return ruleValue(table.book, playerHitPoints)
        ? undefined
        : forbidden(
            "At this table the GM keeps the hit points. The house rule playerHitPoints lets players change their own.",
          );
    case "counter":
      return knowsOf(table, seat, castInTheAir(table)?.by ?? "") ? undefined : nothingToCounter;
    case "cast":
      if (
        move.summons?.some(({ monster, count = 1 }) => monster !== undefined && count > 1) &&
        rollsCount(table, move.spell)
      )
        return forbidden("The server rolls how many come. The house rule playerRolls lets players type it in.");
      if (move.willing?.some((id) => !holds(table, seat, id)))
        return forbidden("Only the GM may give up a save for someone else's character.");
      return move.effect === undefined || knowsEffect(table, seat, move.effect) ? undefined : noSuchEffect(move.effect);
    default:
      return undefined;
  }
}

/** Whether a seat may send this now. Rulings do not ask again: what was allowed then stays allowed. */
export function checkRights(table: TableState, seat: Seat, command: Command): Refusal | undefined {
  if (seat.role === "spectator") return forbidden("Spectators watch; they cannot send commands.");
  if (!isMove(command))
    return seat.role === "gm" ||
      revisionDeclarations.some(({ type, sender }) => type === command.type && sender === "player")
      ? undefined
      : forbidden(`Only the GM may send ${command.type}.`);
  const refusal =
    seat.role === "gm" ? undefined : (checkPlayerMove(table, seat, command) ?? checkRolls(table, seat, command));
  if (refusal || command.type !== "turn.end" || command.of === undefined || !table.encounter) return refusal;
  // Two people who end the same turn at once must not end the next one too.
  return actorOf(table.encounter) === command.of ? undefined : refuse("not-your-turn", "That turn has already ended.");
}
