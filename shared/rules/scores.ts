import { type Ability, abilities, abilityNames, bonusOf, type Modifier, type Save } from "../core/abilities.js";
import type { Burden, Character, Sheet } from "../core/character.js";
import { mapped } from "../core/records.js";
import { tracksOf } from "../core/sheet.js";
import type { Keyword } from "../core/vocabulary.js";
import { atLeast, bringTo, plus, type Term, term, total, type Working } from "../core/working.js";
import { bodyOf, collect, type Held, held, type KnownScores, keywordsOf, labelOf } from "./collect.js";
import { changesTo, isSapped, scoreLeft, stackedModifiers, termOf } from "./modifiers.js";
import { levelOf } from "./sheet-elements.js";

export const saveAbilities: Readonly<Record<Save, Ability>> = { fort: "con", ref: "dex", will: "wis" };

function isFatigue({ condition }: Held): boolean {
  return condition !== undefined && keywordsOf(condition).includes("fatigue");
}

/** Strain's penalty and fatigue's do not add: the worst counts (E2). */
function worstBurden({ burdens }: Character, ability: Ability, fatigue: Term | undefined): Term | undefined {
  let worst = fatigue;
  for (const id in burdens) {
    const { name, rule, modifiers } = burdens[id] as Burden;
    for (const { to, amount } of modifiers)
      if (to === ability && (!worst || amount < worst[0])) worst = term(amount, name, rule);
  }
  return worst;
}

/** The scores that damage and drain have brought to 0. */
export function sappedScores(character: Character): readonly Ability[] {
  const known = knownScores(character);
  known.sapped ??= abilities.filter((ability) => isSapped(character, ability));
  return known.sapped;
}

function workScore(character: Character, ability: Ability, unburdened: boolean): Working | null {
  if (character.sheet.abilities[ability] === null) return null;
  const changes = stackedModifiers(character, ability);
  let working = scoreLeft(character, ability, changes);
  if (total(working) <= 0) return atLeast(working, 0, "never under 0", "T7");
  const tired = changes.find(isFatigue);
  const burden = unburdened ? tired && termOf(tired) : worstBurden(character, ability, tired && termOf(tired));
  if (changes.length > 0 || burden) {
    const lowering = changes.filter((change) => change.amount < 0 && change !== tired);
    const penalties = mapped(lowering, termOf);
    working = atLeast(
      [...working, ...penalties, ...(burden ? [burden] : [])],
      1,
      "penalties leave at least 1",
      "T10",
      "reading",
    );
  }
  for (const { element, amount, label, rule } of held(character, "set"))
    if (element.to === ability && element.only === "lower" && amount < total(working))
      working = bringTo(working, amount, label, rule);
  return working;
}

/** Whether two states of a character have the same scores, saves, Armor Class, attacks and speed. */
export function sameFooting(a: Character, b: Character): boolean {
  return (
    a.marks === b.marks &&
    a.sheet === b.sheet &&
    a.status === b.status &&
    a.burdens === b.burdens &&
    a.abilityDamage === b.abilityDamage &&
    a.abilityDrain === b.abilityDrain
  );
}

function unknownScores(): KnownScores["burdened"] {
  return { str: undefined, dex: undefined, con: undefined, int: undefined, wis: undefined, cha: undefined };
}

function knownScores(character: Character): KnownScores {
  const collection = collect(character);
  const known = collection.scores;
  if (known?.of === character) return known;
  if (known && sameFooting(known.of, character)) known.of = character;
  else
    collection.scores = {
      of: character,
      burdened: unknownScores(),
      unburdened: unknownScores(),
      maxHp: undefined,
      sapped: undefined,
    };
  return collection.scores as KnownScores;
}

/** `null` for a creature that lacks the ability. `unburdened` leaves out strain's own penalty (M5, M10). */
export function score(character: Character, ability: Ability, unburdened = false): Working | null {
  const working = workScore(character, ability, unburdened);
  const known = knownScores(character);
  (unburdened ? known.unburdened : known.burdened)[ability] = working && total(working);
  return working;
}

export function scoreValue(character: Character, ability: Ability, unburdened = false): number | null {
  const known = knownScores(character);
  const value = (unburdened ? known.unburdened : known.burdened)[ability];
  if (value !== undefined) return value;
  const working = score(character, ability, unburdened);
  return working && total(working);
}

export function abilityBonus(character: Character, ability: Ability, unburdened = false): number {
  return bonusOf(scoreValue(character, ability, unburdened));
}

export { levelOf };

/** Those that it casts with. */
export function classLevels(sheet: Sheet): number {
  return tracksOf(sheet).reduce((sum, { level }) => sum + level, 0);
}

/** What a score's bonus has gained or lost against the sheet's, as a term to add. */
export function changeIn(character: Character, ability: Ability): Working {
  const change = abilityBonus(character, ability) - bonusOf(character.sheet.abilities[ability]);
  return plus([], change, `change in ${abilityNames[ability]}`, "T10");
}

/** A figure on the sheet already holds the score's bonus, so it follows only the change (T10). */
function following(
  character: Character,
  given: number | undefined,
  ability: Ability,
  name: Modifier["to"],
  against?: readonly Keyword[],
): Working {
  const base =
    given === undefined
      ? [term(abilityBonus(character, ability), `${abilityNames[ability]} bonus`, "T1")]
      : [term(given, "on the sheet", "T1"), ...changeIn(character, ability)];
  const changes = changesTo(character, name, against);
  return changes.length === 0 ? base : [...base, ...changes];
}

export function saveBonus(character: Character, save: Save): Working {
  return following(character, character.sheet.saves?.[save], saveAbilities[save], save);
}

/** A creature with no Con concentrates with Cha, as in 3.5. */
export function concentrationAbility(sheet: Sheet): Ability {
  return sheet.abilities.con === null ? "cha" : "con";
}

export function concentrationBonus(character: Character, against?: readonly Keyword[]): Working {
  const own = following(
    character,
    character.sheet.concentration,
    concentrationAbility(character.sheet),
    "concentration",
    against,
  );
  // It is a skill.
  return [...own, ...mapped(stackedModifiers(character, "skills"), termOf)];
}

export function initiativeBonus(character: Character): Working {
  return following(character, character.sheet.initiative, "dex", "initiative");
}

function workMaxHp(character: Character): Working {
  const level = levelOf(character.sheet);
  const sheet = [term(character.sheet.hp, "on the sheet", "T1")];
  // A new shape's Con leaves hit points as they were (E13).
  const gain = abilityBonus(character, "con") - bonusOf(bodyOf(character).abilities.con);
  const followed = plus(sheet, gain * level, `change in Con, level ${level}`, "T10");
  const whole = atLeast(followed, Math.min(level, character.sheet.hp), "at least 1 a level", "T10");
  const changes = changesTo(character, "maxHp");
  return changes.length === 0 ? whole : [...whole, ...changes];
}

export function maxHp(character: Character): Working {
  const known = knownScores(character);
  known.maxHp ??= workMaxHp(character);
  return known.maxHp;
}

/** The sum of `hp`, for rules that do not show it. */
export function hpLeft(character: Character): number {
  return total(maxHp(character)) - character.wounds;
}

export function hp(character: Character): Working {
  return plus([term(total(maxHp(character)), "maximum", "T7")], -character.wounds, "damage not healed", "T7");
}

/** Temporary points from different sources add up; from the same source they overlap. */
export function tempHp(character: Character): Working {
  const best = new Map<string, Term>();
  for (const mark of character.marks) {
    if ((mark.tempHp ?? 0) > (best.get(mark.name)?.[0] ?? 0))
      best.set(mark.name, term(mark.tempHp ?? 0, labelOf(mark), "T10"));
  }
  return [...best.values()];
}

/** A class's caster level, as negative levels and the like leave it (E8). */
export function casterLevelOf(character: Character, level: number): number {
  return Math.max(Math.min(1, level), level + total(changesTo(character, "casterLevel")));
}
