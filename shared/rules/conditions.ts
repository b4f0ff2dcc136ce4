import { unlisted } from "../content/conditions/conditions.js";
import type { Character } from "../core/character.js";
import type { Forbidden } from "../core/elements.js";
import type { ConditionName } from "../core/vocabulary.js";
import { total } from "../core/working.js";
import { collect, held } from "./collect.js";
import { hpLeft, sappedScores, tempHp } from "./scores.js";

/** How much more nonlethal damage it can take: at 0 it is staggered, and below that unconscious (E5). */
export function nonlethalRoom(character: Character): number {
  return character.nonlethal === 0 ? Infinity : hpLeft(character) + total(tempHp(character)) - character.nonlethal;
}

/** The condition that its numbers bring, besides those that its `status` shows. */
function byNumbers(character: Character): "paralyzed" | "helpless" | "staggered" | undefined {
  if (character.status !== "up") return undefined;
  const sapped = sappedScores(character);
  if (sapped.includes("dex")) return "paralyzed";
  if (sapped.includes("str")) return "helpless";
  return nonlethalRoom(character) === 0 ? "staggered" : undefined;
}

export function hasCondition(character: Character, name: ConditionName): boolean {
  const { conditions, implied } = collect(character);
  if (conditions.includes(name) || implied.has(name) || byNumbers(character) === name) return true;
  return character.status === "unconscious" && (name === "unconscious" || name === "helpless");
}

/** Sorted, and without those that a number or `status` shows or that another implies. */
export function listedConditions(character: Character): ConditionName[] {
  const { conditions, implied } = collect(character);
  const derived = byNumbers(character);
  const all = derived && !conditions.includes(derived) ? [...conditions, derived] : conditions;
  return all.filter((name) => !implied.has(name) && !unlisted.includes(name)).sort();
}

const immobile: readonly Forbidden[] = ["actions", "movement", "defending itself"];

/** The name of what keeps it from this, if anything does (E2). */
export function forbiddenBy(character: Character, what: Forbidden): string | undefined {
  const found = held(character, "forbid").find(({ element }) => element.what === what);
  if (found) return found.label;
  if (character.status !== "up") return immobile.includes(what) ? character.status : undefined;
  const derived = byNumbers(character);
  return (derived === "staggered" ? what === "second action" : immobile.includes(what)) ? derived : undefined;
}

export function isDying(character: Character): boolean {
  const { status, stable } = character;
  const fightsOn = status === "up" && held(character, "forbid").some(({ element }) => element.what === "collapse");
  return (status === "unconscious" || fightsOn) && !stable && hpLeft(character) < 0;
}
