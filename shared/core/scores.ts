import { type Ability, abilityNames, bonusOf, type Modifier, type Save } from "./abilities.js";
import { type Character, type Mark, type Sheet, unseenInfluence } from "./character.js";
import { atLeast, plus, type Term, term, total, type Working } from "./working.js";

const stacking: ReadonlySet<Modifier["type"]> = new Set([undefined, "untyped", "dodge", "circumstance"]);
export const saveAbilities: Readonly<Record<Save, Ability>> = { fort: "con", ref: "dex", will: "wis" };

function labelOf(mark: Mark): string {
  return mark.secret ? unseenInfluence : mark.name;
}

/** Of each type, the best bonus and the worst penalty; types that stack do so only between different sources. */
function stacked(marks: readonly Mark[], ...names: Modifier["to"][]): Term[] {
  if (marks.length === 0) return [];
  const counted = new Map<string, Term>();
  for (const mark of marks) {
    for (const { to, amount, type } of mark.modifiers ?? []) {
      if (!names.includes(to)) continue;
      const key = `${amount < 0} ${stacking.has(type) ? `${to} ${type ?? "untyped"} from ${mark.name}` : type}`;
      if (Math.abs(amount) <= Math.abs(counted.get(key)?.[0] ?? 0)) continue;
      counted.set(key, term(amount, type && type !== "untyped" ? `${labelOf(mark)}, ${type}` : labelOf(mark), "T10"));
    }
  }
  return [...counted.values()];
}

function worstBurden(character: Character, ability: Ability): Term[] {
  const burdens = Object.values(character.burdens).flatMap(({ name, rule, modifiers }) =>
    modifiers.filter(({ to }) => to === ability).map(({ amount }) => term(amount, name, rule)),
  );
  return burdens.sort((a, b) => a[0] - b[0]).slice(0, 1);
}

/** A score with its bonuses and its damage: all that further damage can take. */
export function scoreLeft(character: Character, ability: Ability): Working {
  const bonuses = stacked(character.marks, ability).filter(([amount]) => amount > 0);
  const whole = [term(character.sheet.abilities[ability] ?? 0, "on the sheet", "T1"), ...bonuses];
  return plus(whole, -(character.abilityDamage[ability] ?? 0), "ability damage", "T7");
}

/** `null` for a creature that lacks the ability. `unburdened` leaves out strain's own penalty (M5, M10). */
export function score(character: Character, ability: Ability, unburdened = false): Working | null {
  if (character.sheet.abilities[ability] === null) return null;
  const own = scoreLeft(character, ability);
  if (total(own) <= 0) return atLeast(own, 0, "never under 0", "T7");
  const penalties = [
    ...stacked(character.marks, ability).filter(([amount]) => amount < 0),
    ...(unburdened ? [] : worstBurden(character, ability)),
  ];
  return atLeast([...own, ...penalties], 1, "penalties leave at least 1", "T10", "reading");
}

export function scoreValue(character: Character, ability: Ability, unburdened = false): number | null {
  const working = score(character, ability, unburdened);
  return working && total(working);
}

export function abilityBonus(character: Character, ability: Ability, unburdened = false): number {
  return bonusOf(scoreValue(character, ability, unburdened));
}

export function levelOf(sheet: Sheet): number {
  return sheet.level ?? Math.max(1, classLevels(sheet));
}

export function classLevels(sheet: Sheet): number {
  return sheet.classes.reduce((sum, { level }) => sum + level, 0);
}

function bonusChange(character: Character, ability: Ability): number {
  return abilityBonus(character, ability) - bonusOf(character.sheet.abilities[ability]);
}

/** A figure on the sheet already holds the score's bonus, so it follows only the change (T10). */
function following(
  character: Character,
  given: number | undefined,
  ability: Ability,
  ...names: Modifier["to"][]
): Working {
  const base =
    given === undefined
      ? [term(abilityBonus(character, ability), `${abilityNames[ability]} bonus`, "T1")]
      : plus(
          [term(given, "on the sheet", "T1")],
          bonusChange(character, ability),
          `change in ${abilityNames[ability]}`,
          "T10",
        );
  return [...base, ...stacked(character.marks, ...names)];
}

export function saveBonus(character: Character, save: Save): Working {
  return following(character, character.sheet.saves?.[save], saveAbilities[save], save, "saves");
}

/** A creature with no Con concentrates with Cha, as in 3.5. */
export function concentrationAbility(sheet: Sheet): Ability {
  return sheet.abilities.con === null ? "cha" : "con";
}

export function concentrationBonus(character: Character): Working {
  return following(character, character.sheet.concentration, concentrationAbility(character.sheet), "concentration");
}

export function initiativeBonus(character: Character): Working {
  return following(character, character.sheet.initiative, "dex", "initiative");
}

export function maxHp(character: Character): Working {
  const level = levelOf(character.sheet);
  const sheet = [term(character.sheet.hp, "on the sheet", "T1")];
  const followed = plus(sheet, bonusChange(character, "con") * level, `change in Con, level ${level}`, "T10");
  return atLeast(followed, Math.min(level, character.sheet.hp), "at least 1 a level", "T10");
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
