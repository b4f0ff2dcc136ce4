import { type Ability, abilityNames, bonusOf, type Modifier, type Save } from "../core/abilities.js";
import { type Burden, type Character, type Influence, type Sheet, unseenInfluence } from "../core/character.js";
import { atLeast, plus, type Term, term, total, type Working } from "../core/working.js";

const stacking: ReadonlySet<Modifier["type"]> = new Set([undefined, "untyped", "dodge", "circumstance"]);
const unchanged: Working = [];
export const saveAbilities: Readonly<Record<Save, Ability>> = { fort: "con", ref: "dex", will: "wis" };

function labelOf(mark: Influence): string {
  return mark.secret ? unseenInfluence : mark.name;
}

/** Of each type, the best bonus and the worst penalty; types that stack do so only between different sources. */
function stacked(marks: readonly Influence[], name: Modifier["to"], group?: Modifier["to"]): Working {
  let counted: Map<string, Term> | undefined;
  for (const mark of marks) {
    if (!mark.modifiers) continue;
    for (const { to, amount, type } of mark.modifiers) {
      if (to !== name && to !== group) continue;
      const key = `${amount < 0} ${stacking.has(type) ? `${to} ${type ?? "untyped"} from ${mark.name}` : type}`;
      counted ??= new Map();
      if (Math.abs(amount) <= Math.abs(counted.get(key)?.[0] ?? 0)) continue;
      counted.set(key, term(amount, type && type !== "untyped" ? `${labelOf(mark)}, ${type}` : labelOf(mark), "T10"));
    }
  }
  return counted ? [...counted.values()] : unchanged;
}

function worstBurden({ burdens }: Character, ability: Ability): Term | undefined {
  let worst: Term | undefined;
  for (const id in burdens) {
    const { name, rule, modifiers } = burdens[id] as Burden;
    for (const { to, amount } of modifiers)
      if (to === ability && (!worst || amount < worst[0])) worst = term(amount, name, rule);
  }
  return worst;
}

/** A score with its bonuses and its damage: all that further damage can take. */
export function scoreLeft(
  character: Character,
  ability: Ability,
  changes = stacked(character.marks, ability),
): Working {
  const whole = [term(character.sheet.abilities[ability] ?? 0, "on the sheet", "T1")];
  for (const change of changes) if (change[0] > 0) whole.push(change);
  return plus(whole, -(character.abilityDamage[ability] ?? 0), "ability damage", "T7");
}

/** `null` for a creature that lacks the ability. `unburdened` leaves out strain's own penalty (M5, M10). */
export function score(character: Character, ability: Ability, unburdened = false): Working | null {
  if (character.sheet.abilities[ability] === null) return null;
  const changes = stacked(character.marks, ability);
  const own = scoreLeft(character, ability, changes);
  if (total(own) <= 0) return atLeast(own, 0, "never under 0", "T7");
  const burden = unburdened ? undefined : worstBurden(character, ability);
  if (changes.length === 0 && !burden) return own;
  const penalties = [...changes.filter(([amount]) => amount < 0), ...(burden ? [burden] : [])];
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
  name: Modifier["to"],
  group?: Modifier["to"],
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
  const changes = stacked(character.marks, name, group);
  return changes.length === 0 ? base : [...base, ...changes];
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

export function hp(character: Character, most = total(maxHp(character))): Working {
  return plus([term(most, "maximum", "T7")], -character.wounds, "damage not healed", "T7");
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
