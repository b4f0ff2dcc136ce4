import { type Ability, abilities, type Modifier } from "../core/abilities.js";
import type { Character } from "../core/character.js";
import { mapped } from "../core/records.js";
import type { Keyword } from "../core/vocabulary.js";
import { count } from "../core/words.js";
import { bringTo, plus, type Term, term, total, type Working } from "../core/working.js";
import { bodyOf, collect, counts, type Held, held } from "./collect.js";

const stacking: ReadonlySet<Modifier["type"]> = new Set(["untyped", "dodge", "circumstance"]);
const unchanged: readonly never[] = [];

/** Str or Dex 0 also makes it helpless. Modifiers to scores skip that test, which would otherwise depend on itself. */
function isOffGuard(character: Character, to: Modifier["to"]): boolean {
  return (
    character.status !== "up" ||
    held(character, "forbid").some(({ element: { what } }) => what === "dodging" || what === "defending itself") ||
    (!abilities.includes(to as Ability) && (isSapped(character, "str") || isSapped(character, "dex")))
  );
}

/** Whether only the larger of two modifiers counts. */
function overlap(a: Held<"modify">, b: Held<"modify">): boolean {
  const type = a.element.bonus ?? "untyped";
  if (a.amount < 0 !== b.amount < 0 || type !== (b.element.bonus ?? "untyped")) return false;
  return !stacking.has(type) || (a.source === b.source && a.element.to === b.element.to);
}

/** Of each type, the best bonus and the worst penalty; types that stack do so only between different sources (T10). */
export function stackedModifiers(
  character: Character,
  to: Modifier["to"],
  against: readonly Keyword[] = unchanged,
): readonly Held<"modify">[] {
  const all = collect(character).modifiers.get(to);
  if (!all) return unchanged;
  const suppressed = held(character, "suppress");
  const counted: Held<"modify">[] = [];
  for (const one of all) {
    const { element, amount } = one;
    if (amount === 0 || !counts(element, against) || (element.alert && isOffGuard(character, to))) continue;
    if (amount > 0 && element.bonus && suppressed.some((stop) => stop.element.bonus === element.bonus)) continue;
    const at = counted.findIndex((other) => overlap(one, other));
    if (at < 0) counted.push(one);
    else if (Math.abs(amount) > Math.abs((counted[at] as Held).amount)) counted[at] = one;
  }
  return counted;
}

export function termOf({ element: { bonus }, amount, label, rule }: Held<"modify">): Term {
  return term(amount, bonus && bonus !== "untyped" ? `${label}, ${bonus}` : label, rule);
}

/** A score with its bonuses, its damage and its drain: all that further damage can take. */
export function scoreLeft(
  character: Character,
  ability: Ability,
  changes = stackedModifiers(character, ability),
): Working {
  let whole: Working = [term(character.sheet.abilities[ability] ?? 0, "on the sheet", "T1")];
  const shaped = bodyOf(character).abilities[ability] ?? 0;
  if (shaped !== total(whole)) whole = bringTo(whole, shaped, `in the shape of ${collect(character).form}`, "E13");
  for (const { element, amount, label, rule } of held(character, "set")) {
    if (element.to === ability && (element.only === "higher" ? amount > total(whole) : element.only === undefined))
      whole = bringTo(whole, amount, label, rule);
  }
  for (const change of changes) if (change.amount > 0) whole = [...whole, termOf(change)];
  whole = plus(whole, -(character.abilityDamage[ability] ?? 0), "ability damage", "T7");
  return plus(whole, -(character.abilityDrain[ability] ?? 0), "ability drain", "E5");
}

/** Whether damage and drain have brought a score to 0. */
export function isSapped(character: Character, ability: Ability): boolean {
  const harmed = character.abilityDamage[ability] || character.abilityDrain[ability];
  return Boolean(harmed) && total(scoreLeft(character, ability)) <= 0;
}

export function negativeLevels(character: Character): Working {
  return mapped(held(character, "negativeLevels"), ({ amount, label }) => term(amount, label, "E8"));
}

/** What each negative level takes (E8). */
const drained: Partial<Record<Modifier["to"], number>> = {
  fort: 1,
  ref: 1,
  will: 1,
  concentration: 1,
  casterLevel: 1,
  attack: 1,
  checks: 1,
  maxHp: 5,
};

/** All that changes a number, as the terms to add to it. */
export function changesTo(character: Character, to: Modifier["to"], against?: readonly Keyword[]): Working {
  const modifiers = stackedModifiers(character, to, against);
  const terms: Working = modifiers.length === 0 ? unchanged : mapped(modifiers, termOf);
  const levels = held(character, "negativeLevels").reduce((sum, { amount }) => sum + amount, 0);
  const each = levels > 0 && drained[to];
  return each ? [...terms, term(-each * levels, count(levels, "negative level"), "E8")] : terms;
}
