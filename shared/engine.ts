// `manalog/engine`: the pure rules and the bestiary, with no I/O, clock or randomness of their own.

import { openBestiary } from "./content/creatures/open-bestiary.js";
import type { Refusal } from "./core/refusal.js";
import type { Move } from "./table/commands.js";
import { type Decision, decide as decideWith } from "./table/decide.js";
import type { Occasion } from "./table/deciding.js";
import type { TableState } from "./table/state.js";

export { classLists, domains } from "./catalogue/levels.js";
export { metamagicFeats } from "./catalogue/metamagic.js";
export { findMonster, type MonsterSearch, ratingText, searchMonsters, withOwnMonsters } from "./catalogue/monsters.js";
export { searchSpells } from "./catalogue/search.js";
export { type Summonable, summonable } from "./catalogue/summonable.js";
export { findCreature } from "./catalogue/templates.js";
export { monsters } from "./content/creatures/bestiary.js";
export type { Monster } from "./content/creatures/monster.js";
export {
  type Ability,
  abilities,
  abilityNames,
  bonusTypes,
  modifiable,
  type Save,
  saveNames,
  saves,
} from "./core/abilities.js";
export type { Book, ClassDefinition, HouseRule, Reading } from "./core/book.js";
export type { Character, ClassLevels, Sheet, Visibility } from "./core/character.js";
export { averageThrow, Dice, type Roll, type Rolls, type Throw } from "./core/dice.js";
export { limits } from "./core/limits.js";
export { isRefusal, type Refusal, type RefusalCode } from "./core/refusal.js";
export { schools } from "./core/spell.js";
export { span } from "./core/words.js";
export { gmSeat, holds, type Seat } from "./history/seat.js";
export { type Command, parseCommand } from "./protocol/command.js";
export { readPack, writePack } from "./protocol/pack-file.js";
export { unfitForm } from "./rules/bodies.js";
export { encounterLevel } from "./rules/encounter-level.js";
export type { MagicSystem } from "./systems/magic-system.js";
export { disciplines } from "./systems/mindspace/disciplines.js";
export {
  allFullSpells as allSpells,
  type FullDraft as SpellDraft,
  type FullSpell as Spell,
  findFullSpell as findSpell,
} from "./systems/spells.js";
export { systems } from "./systems/systems.js";
export type { Given, Move } from "./table/commands.js";
export type { Decision } from "./table/decide.js";
export { usualCombatants } from "./table/encounter/order.js";
export type { Event } from "./table/events.js";
export { evolve, evolveStep } from "./table/evolve.js";
export { houseRules, playersMayRoll } from "./table/homebrew/house-rules.js";
export { readings } from "./table/homebrew/readings.js";
export { classesOf } from "./table/roster/classes.js";
export { emptyTable, type TableState } from "./table/state.js";
export { allConditions, conditionMechanics } from "./view/mechanics/conditions.js";
export { attackMechanics, powerMechanics } from "./view/mechanics/creatures.js";
export type { Mechanics } from "./view/mechanics/mechanics.js";
export { kindOf, monsterMechanics } from "./view/mechanics/monsters.js";
export { castMechanics, spellMechanics } from "./view/mechanics/spells.js";
export type { CharacterView } from "./view/sheet/character-view.js";
export { type Differences, differences } from "./view/sheet/differences.js";
export { explain } from "./view/sheet/explain.js";
export type { Explanation } from "./view/sheet/explanation.js";
export { type Forecast, forecast, forecastCast } from "./view/sheet/forecast.js";
export type { OfferView } from "./view/sheet/offers.js";
export type { PreparedView } from "./view/sheet/preparation-view.js";
export { priceList } from "./view/sheet/prices.js";
export { packOf } from "./view/sheet/rule-pack.js";
export { type View, viewOf } from "./view/sheet/view.js";
export { type Sight, sightOf } from "./view/visibility/sight.js";

/** Judges one command. It changes nothing: the new state is for the caller to adopt once the events are stored. */
export function decide(state: TableState, move: Move, occasion: Occasion): Decision | Refusal {
  return decideWith(state, move, { openBestiary, ...occasion });
}
