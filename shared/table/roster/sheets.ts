import { allSpells, domains, findSpell } from "../../catalogue/catalogue.js";
import { didYouMean } from "../../catalogue/names.js";
import { type abilities, bonusOf, type Scores, saves } from "../../core/abilities.js";
import type { Book, ClassDefinition } from "../../core/book.js";
import type { ClassLevels, Sheet } from "../../core/character.js";
import { defined, own } from "../../core/records.js";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.js";
import type { Spell } from "../../core/spell.js";
import { list } from "../../core/words.js";
import { concentrationAbility, levelOf, saveAbilities } from "../../rules/scores.js";
import type { MagicSystem } from "../../systems/magic-system.js";
import { findSystem } from "../../systems/systems.js";
import type { Given } from "../commands.js";

export type SheetFields = Omit<Given<"character.edit">, "type" | "id" | "rolls">;

export const blankSheet: Sheet = {
  name: "",
  system: "none",
  classes: [],
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  hp: 1,
  visibility: "open",
};

export function spellNamed(book: Book, name: string): Spell | Refusal {
  const found = findSpell(book.spells, name);
  if (found) return found;
  return refuse(
    "unknown-spell",
    `There is no spell "${name}".${didYouMean(
      name,
      allSpells(book.spells).map((spell) => spell.name),
    )}`,
  );
}

export function classesOf(system: MagicSystem, book: Book): Record<string, ClassDefinition> {
  return {
    ...system.classes,
    ...Object.fromEntries(Object.entries(book.classes).filter(([, { system: id }]) => id === system.id)),
  };
}

function checkClass(system: MagicSystem, levels: ClassLevels, book: Book): Refusal | undefined {
  const known = classesOf(system, book);
  if (!own(known, levels.class)) {
    const ids = Object.keys(known);
    return refuse(
      "invalid",
      `${system.name} has no class "${levels.class}".${didYouMean(levels.class, ids) || ` It has ${list(ids)}.`}`,
    );
  }
  const stray = levels.domains?.find(
    (domain) =>
      !domains.includes(domain) &&
      !Object.values(book.spells).some((spell) => own(spell.domains, domain) !== undefined),
  );
  return stray === undefined
    ? undefined
    : refuse("invalid", `No spell is in a domain "${stray}".${didYouMean(stray, domains)}`);
}

export function checkSheet(sheet: Sheet, book: Book): Refusal | undefined {
  const system = findSystem(sheet.system);
  if (!system) return undefined;
  if (sheet.classes.length === 0) return refuse("invalid", `A ${system.name} caster needs at least one class.`);
  if (new Set(sheet.classes.map((levels) => levels.class)).size < sheet.classes.length)
    return refuse("invalid", "Give each class once.");
  return (
    sheet.classes.map((levels) => checkClass(system, levels, book)).find(Boolean) ?? system.checkSheet(sheet, book)
  );
}

/** Figures already on the sheet follow a changed score, as they do under a spell (T10). */
function followScores(base: Sheet, scores: Scores): Sheet {
  const change = (ability: (typeof abilities)[number]): number =>
    bonusOf(scores[ability]) - bonusOf(base.abilities[ability]);
  const shifted = (given: number | undefined, by: number): number | undefined =>
    given === undefined ? undefined : given + by;
  return {
    ...base,
    abilities: scores,
    hp: Math.max(1, base.hp + change("con") * levelOf(base)),
    saves:
      base.saves &&
      defined(
        Object.fromEntries(saves.map((save) => [save, shifted(base.saves?.[save], change(saveAbilities[save]))])),
      ),
    concentration: shifted(base.concentration, change(concentrationAbility(base))),
    initiative: shifted(base.initiative, change("dex")),
  };
}

/** Writes a command's fields over a sheet. A `null` field goes back to its default. */
export function writeSheet(base: Sheet, fields: SheetFields, book: Book): Sheet | Refusal {
  const { abilities: scores, saves: givenSaves, spells, ...plain } = fields;
  const known = new Set<string>();
  for (const name of spells ?? []) {
    const spell = spellNamed(book, name);
    if (isRefusal(spell)) return spell;
    known.add(spell.name);
  }
  const followed = followScores(base, { ...base.abilities, ...defined(scores ?? {}) });
  const written = {
    ...followed,
    ...defined(plain),
    ...(givenSaves !== undefined && { saves: givenSaves && { ...followed.saves, ...defined(givenSaves) } }),
    ...(spells !== undefined && { spells: spells && [...known] }),
  };
  const sheet = defined(written, null) as Sheet;
  return checkSheet(sheet, book) ?? sheet;
}
