import type { Homebrew } from "../../catalogue/catalogue.js";
import { pooledLevel } from "../../catalogue/levels.js";
import type { Book } from "../../core/book.js";
import type { ClassLevels } from "../../core/character.js";
import { averageThrow, Dice } from "../../core/dice.js";
import { isRefusal, type Refusal } from "../../core/refusal.js";
import type { Spell } from "../../core/spell.js";
import { gmSeat } from "../../history/seat.js";
import type { Given } from "../../table/commands.js";
import { decide } from "../../table/decide.js";
import { emptyTable } from "../../table/state.js";
import { type Sight, sightOf } from "../visibility/sight.js";
import { type Forecast, forecast } from "./forecast.js";

/** A wizard with no specialty pays the base price, so that is found by putting a spell on the wizard's list. */
export function onWizardList(spell: Spell): Spell {
  const level = pooledLevel(spell);
  return Number.isFinite(level) ? { ...spell, levels: { wizard: level } } : spell;
}

interface PriceOptions {
  readonly spells?: Homebrew;
  /** A table's house rules, as its view has them. */
  readonly rules?: Book["rules"];
  readonly abilities?: Given<"character.add">["abilities"];
}

/** The id of the one character in `loneCaster`'s sight. */
export const loneCasterId = "caster";

/** A table with only a rested caster of one class and level. Scores not given are high enough for any spell. */
export function loneCaster(
  system: Given<"character.add">["system"],
  levels: ClassLevels,
  { spells = {}, rules = {}, abilities }: PriceOptions = {},
): Sight | Refusal {
  const add = {
    type: "character.add",
    id: loneCasterId,
    name: "The caster",
    hp: 1,
    system,
    classes: [levels],
    abilities: { int: 19, wis: 19, cha: 19, ...abilities },
  };
  const table = { ...emptyTable, book: { ...emptyTable.book, spells, rules } };
  const added = decide(table, add as Given<"character.add">, {
    address: 1,
    seat: gmSeat.id,
    dice: new Dice({ throwDice: averageThrow }),
  });
  return added.ok ? sightOf(added.state, 1, gmSeat) : added;
}

/** The spellbook of such a caster. A spell beyond the level is listed with its price and `code: "spell-unavailable"`. */
export function priceList(...caster: Parameters<typeof loneCaster>): Forecast[] | Refusal {
  const sight = loneCaster(...caster);
  return isRefusal(sight) ? sight : forecast(sight, loneCasterId);
}
