import type { Modifier } from "../core/abilities.js";
import type { Character } from "../core/character.js";
import { mapped } from "../core/records.js";
import type { Keyword } from "../core/vocabulary.js";
import { count } from "../core/words.js";
import { type Term, term, type Working } from "../core/working.js";
import { collect, counts, type Held, held } from "./collect.js";

const stacking: ReadonlySet<Modifier["type"]> = new Set(["untyped", "dodge", "circumstance"]);
const unchanged: readonly never[] = [];

function isOffGuard(character: Character): boolean {
  return (
    character.status !== "up" ||
    held(character, "forbid").some(({ element: { what } }) => what === "dodging" || what === "defending itself")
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
    if (amount === 0 || !counts(element, against) || (element.alert && isOffGuard(character))) continue;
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
