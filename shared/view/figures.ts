import { abilities, saves } from "../core/abilities.js";
import type { Book } from "../core/book.js";
import type { Character, Effect } from "../core/character.js";
import { concentrationBonus, hp, initiativeBonus, levelOf, maxHp, saveBonus, score, tempHp } from "../core/scores.js";
import { type Figures, term, total, type Working } from "../core/working.js";
import { systemOf } from "../table/systems.js";

// The view's numbers are these workings added up, and an explanation is one of them read out.

export function characterFigures(seen: Character, book: Book): Figures {
  // A sight has already hidden the names that this seat may not know.
  const character = seen.marks.some(({ secret }) => secret)
    ? { ...seen, marks: seen.marks.map((mark) => ({ ...mark, secret: false })) }
    : seen;
  const { sheet } = character;
  const system = systemOf(character);
  const scores = abilities.map((ability) => [ability, score(character, ability)] as const);
  return {
    level: [term(levelOf(sheet), sheet.level === undefined ? "class levels, and at least 1" : "on the sheet", "T1")],
    hp: hp(character),
    maxHp: maxHp(character),
    tempHp: tempHp(character),
    abilities: Object.fromEntries(scores.flatMap(([ability, working]) => (working ? [[ability, working]] : []))),
    saves: Object.fromEntries(saves.map((save) => [save, saveBonus(character, save)])),
    concentration: concentrationBonus(character),
    initiative: initiativeBonus(character),
    ...(system && { [system.id]: system.figures(character, book) }),
  };
}

export function effectFigures(caster: Character, effect: Effect, book: Book): Figures {
  return {
    level: [term(effect.level, "spell level, as cast", "M5")],
    casterLevel: [term(effect.casterLevel, "caster level, as cast", "M6")],
    ...systemOf(caster)?.effectFigures(caster, effect, book),
  };
}

export function isWorking(figure: Figures[string] | undefined): figure is Working {
  return Array.isArray(figure);
}

export function valuesOf(figures: Figures): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, figure] of Object.entries(figures)) {
    values[name] = isWorking(figure) ? total(figure) : typeof figure === "object" ? valuesOf(figure) : figure;
  }
  return values;
}
