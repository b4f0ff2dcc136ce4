import type { Modifier } from "../core/abilities.js";
import type { Character } from "../core/character.js";
import type { Keyword } from "../core/vocabulary.js";
import { count } from "../core/words.js";
import { type Term, term, type Working } from "../core/working.js";
import { counts, type Held, held } from "./collect.js";

const stacking: ReadonlySet<Modifier["type"]> = new Set([undefined, "untyped", "dodge", "circumstance"]);
const unchanged: readonly never[] = [];

function isOffGuard(character: Character): boolean {
  return (
    character.status !== "up" ||
    held(character, "forbid").some(({ element: { what } }) => what === "dodging" || what === "defending itself")
  );
}

/** Of each type, the best bonus and the worst penalty; types that stack do so only between different sources (T10). */
export function stackedModifiers(
  character: Character,
  to: Modifier["to"],
  against: readonly Keyword[] = unchanged,
): readonly Held<"modify">[] {
  const group = to === "fort" || to === "ref" || to === "will" ? "saves" : to === "skills" ? "checks" : to;
  let counted: Map<string, Held<"modify">> | undefined;
  for (const one of held(character, "modify")) {
    const { element, amount, source } = one;
    if ((element.to !== to && element.to !== group) || !counts(element, against)) continue;
    if (element.alert && isOffGuard(character)) continue;
    const type = element.bonus;
    if (amount > 0 && type && held(character, "suppress").some((stop) => stop.element.bonus === type)) continue;
    const key = `${amount < 0} ${stacking.has(type) ? `${element.to} ${type ?? "untyped"} from ${source}` : type}`;
    counted ??= new Map();
    if (Math.abs(amount) > Math.abs(counted.get(key)?.amount ?? 0)) counted.set(key, one);
  }
  return counted ? [...counted.values()] : unchanged;
}

export function termOf({ element: { bonus }, amount, label, rule }: Held<"modify">): Term {
  return term(amount, bonus && bonus !== "untyped" ? `${label}, ${bonus}` : label, rule);
}

export function negativeLevels(character: Character): Working {
  return held(character, "negativeLevels").map(({ amount, label }) => term(amount, label, "E8"));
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
  const terms: Working = modifiers.length === 0 ? unchanged : modifiers.map(termOf);
  const levels = held(character, "negativeLevels").reduce((sum, { amount }) => sum + amount, 0);
  const each = levels > 0 && drained[to];
  return each ? [...terms, term(-each * levels, count(levels, "negative level"), "E8")] : terms;
}
