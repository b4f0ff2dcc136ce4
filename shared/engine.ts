// `manalog/engine`: the pure rules, with no I/O, clock or randomness of their own.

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
export type { MagicSystem } from "./core/magic-system.js";
export { isRefusal, type Refusal, type RefusalCode } from "./core/refusal.js";
export { type Spell, type SpellDraft, schools } from "./core/spell.js";
export { span } from "./core/words.js";
export { gmSeat, holds, type Seat } from "./history/seat.js";
export { type Command, parseCommand } from "./protocol/command.js";
export { allSpells, classLists, domains, findSpell } from "./spells/catalogue.js";
export { disciplines } from "./spells/disciplines.js";
export { metamagicFeats } from "./spells/metamagic.js";
export { searchSpells } from "./spells/search.js";
export type { Given, Move } from "./table/commands.js";
export { type Decision, decide } from "./table/decide.js";
export type { Event } from "./table/events.js";
export { evolve, evolveStep } from "./table/evolve.js";
export { houseRules, playersMayRoll } from "./table/house-rules.js";
export { readings } from "./table/readings.js";
export { classesOf } from "./table/sheets.js";
export { emptyTable, type TableState } from "./table/state.js";
export { systems } from "./table/systems.js";
export type { CharacterView } from "./view/character-view.js";
export { type Differences, differences } from "./view/differences.js";
export { explain } from "./view/explain.js";
export type { Explanation } from "./view/explanation.js";
export { type Forecast, forecast, forecastCast } from "./view/forecast.js";
export { priceList } from "./view/prices.js";
export { type Sight, sightOf } from "./view/sight.js";
export { type View, viewOf } from "./view/view.js";
