import { abilities, saves } from "../../core/abilities.js";
import type { Book } from "../../core/book.js";
import type { Character, Effect } from "../../core/character.js";
import { type Figures, term, total, type Working } from "../../core/working.js";
import { armorClass, attackBonus, missChance, speed } from "../../rules/combat.js";
import { spellResistance } from "../../rules/defences.js";
import { negativeLevels } from "../../rules/modifiers.js";
import {
  concentrationBonus,
  hp,
  initiativeBonus,
  levelOf,
  maxHp,
  saveBonus,
  score,
  tempHp,
} from "../../rules/scores.js";
import { sourceOf, systemOf } from "../../systems/systems.js";

// The view's numbers are these workings added up, and an explanation is one of them read out.

export function bodyFigures(seen: Character): Figures {
  const character = unveiled(seen);
  const { sheet } = character;
  const scores: Record<string, Working> = {};
  for (const ability of abilities) {
    const working = score(character, ability);
    if (working) scores[ability] = working;
  }
  const most = maxHp(character);
  const bonuses: Record<string, Working> = {};
  for (const save of saves) bonuses[save] = saveBonus(character, save);
  return {
    level: [term(levelOf(sheet), sheet.level === undefined ? "class levels, and at least 1" : "on the sheet", "T1")],
    hp: hp(character, total(most)),
    maxHp: most,
    tempHp: tempHp(character),
    abilities: scores,
    saves: bonuses,
    concentration: concentrationBonus(character),
    initiative: initiativeBonus(character),
    nonlethal: [term(character.nonlethal, "nonlethal damage not healed", "E5")],
    negativeLevels: negativeLevels(character),
    armorClass: {
      normal: armorClass(character),
      touch: armorClass(character, { touch: true }),
      flatFooted: armorClass(character, { offGuard: "flat-footed" }),
    },
    attackBonus: { melee: attackBonus(character, "melee"), ranged: attackBonus(character, "ranged") },
    missChance: missChance(character),
    spellResistance: spellResistance(character),
    speed: speed(character),
  };
}

/** A sight has already hidden the names that this seat may not know. */
function unveiled(seen: Character): Character {
  return seen.marks.some(({ secret }) => secret)
    ? { ...seen, marks: seen.marks.map((mark) => ({ ...mark, secret: false })) }
    : seen;
}

/** Under the id of its magic system, if it has one. */
export function systemFigures(seen: Character, book: Book): Figures {
  const system = systemOf(seen);
  return system ? { [system.id]: system.figures(unveiled(seen), book) } : {};
}

export function effectFigures(caster: Character, effect: Effect, book: Book): Figures {
  return {
    level: [term(effect.level, "spell level, as cast", "M5")],
    casterLevel: [term(effect.casterLevel, "caster level, as cast", "M6")],
    ...sourceOf(caster, effect)?.effectFigures(caster, effect, book),
  };
}

export function isWorking(figure: Figures[string] | undefined): figure is Working {
  return Array.isArray(figure);
}

export function valuesOf(figures: Figures): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const name in figures) {
    const figure = figures[name];
    values[name] = isWorking(figure) ? total(figure) : typeof figure === "object" ? valuesOf(figure) : figure;
  }
  return values;
}
