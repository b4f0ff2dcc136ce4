import type { Modifier, Save } from "../core/abilities.js";
import type { Attack } from "../core/arsenal.js";
import type { Character } from "../core/character.js";
import { type Formula, notation } from "../core/formula.js";
import { mapped } from "../core/records.js";
import { type Keyword, sizeBonus, sizes } from "../core/vocabulary.js";
import { capitalised, list } from "../core/words.js";
import { atLeast, bringTo, plus, term, total, type Working } from "../core/working.js";
import { best, bodyOf, counts, type Held, held } from "./collect.js";
import { forbiddenBy } from "./conditions.js";
import { changesTo, stackedModifiers, termOf } from "./modifiers.js";
import { abilityBonus, changeIn, levelOf } from "./scores.js";
import { asWielded, bareEnhancement, enhancement } from "./weapons.js";

const helplessDex = -5;

/** Changes of size do not add up: the last one counts. */
export function sizeOf(character: Character): (typeof sizes)[number] {
  const step = sizes.indexOf(bodyOf(character).size ?? "medium") + (held(character, "size").at(-1)?.amount ?? 0);
  return sizes[Math.max(0, Math.min(sizes.length - 1, step))] ?? "medium";
}

function withSize(working: Working, character: Character): Working {
  const size = sizeOf(character);
  return plus(working, sizeBonus(size), capitalised(size), "E11");
}

const solid: readonly Modifier["type"][] = [
  "armor",
  "armor enhancement",
  "shield",
  "shield enhancement",
  "natural",
  "natural enhancement",
  "natural increase",
];

export interface Blow {
  readonly touch?: boolean;
  /** Why the defender is off its guard, where that is not one of its conditions. */
  readonly offGuard?: string;
  /** Dex counts neither for it nor against it, and dodging not at all. */
  readonly still?: boolean;
  readonly keywords?: readonly Keyword[];
}

export function armorClass(character: Character, { touch, offGuard, still, keywords }: Blow = {}): Working {
  const helpless = forbiddenBy(character, "defending itself");
  const unready = helpless ?? forbiddenBy(character, "dodging") ?? (still ? "it cannot dodge this" : offGuard);
  const dex = Math.min(abilityBonus(character, "dex"), character.sheet.armor?.maxDex ?? Infinity);
  const agile = plus(withSize([term(10, "base", "E11")], character), dex, "Dex bonus", "E11");
  const lost = still ? dex : helpless ? dex - helplessDex : unready ? Math.max(0, dex) : 0;
  const bare = forbiddenBy(character, "armor");
  const modifiers = stackedModifiers(character, "ac", keywords).filter(
    ({ element: { bonus, alert }, mark }) =>
      !((touch || (bare && !mark?.keywords?.includes("force"))) && solid.includes(bonus)) &&
      !(unready && bonus === "dodge") &&
      !(alert && (helpless ?? offGuard)),
  );
  return [...plus(agile, -lost, `no Dex bonus: ${unready}`, "E2"), ...mapped(modifiers, termOf)];
}

function raisedBaseAttack(character: Character): Working {
  const [raised] = held(character, "baseAttack");
  return raised
    ? plus([], Math.max(0, levelOf(character.sheet) - (character.sheet.baseAttack ?? 0)), raised.label, "T10")
    : [];
}

export function baseAttack(character: Character): Working {
  return [term(character.sheet.baseAttack ?? 0, "base attack bonus", "E11"), ...raisedBaseAttack(character)];
}

export function attackBonus(
  character: Character,
  reach: "melee" | "ranged",
  against: readonly Keyword[] = [],
): Working {
  const base = withSize(baseAttack(character), character);
  const [ability, label] = reach === "melee" ? (["str", "Str bonus"] as const) : (["dex", "Dex bonus"] as const);
  return [
    ...plus(base, abilityBonus(character, ability), label, "E11"),
    ...changesTo(character, "attack", [reach, ...against]),
    ...(held(character, "weapon").length > 0 && !against.includes("spell") ? bareEnhancement(character, reach) : []),
  ];
}

/** Whether a viewer's magic shows it what this element hides. */
function seesThrough(viewer: Character, { mark, condition }: Pick<Held, "mark" | "condition">): boolean {
  return held(viewer, "seesThrough").some(
    ({ element: { only } }) =>
      only?.some((keyword) => keyword === condition || mark?.keywords?.includes(keyword)) ?? true,
  );
}

/** In percent: that of a blow at it, or of its own. Miss chances do not add up. */
export function missChance(
  character: Character,
  ownAttacks = false,
  keywords: readonly Keyword[] = [],
  viewer?: Character,
): Working {
  const outlined = !ownAttacks && forbiddenBy(character, "concealment");
  const worst = best(
    held(character, "missChance").filter(
      ({ element, mark, condition }) =>
        Boolean(element.ownAttacks) === ownAttacks &&
        !(viewer && seesThrough(viewer, { mark, condition })) &&
        counts(element, keywords) &&
        !(outlined && mark?.keywords?.includes("glamer")),
    ),
  );
  return worst ? [term(worst.amount, worst.label, worst.rule)] : [];
}

/** In feet, to a whole square. */
export function speed(character: Character): Working {
  const { speed: given } = bodyOf(character);
  const base = given ?? 30;
  const changes = mapped(stackedModifiers(character, "speed"), (one) =>
    termOf(one.element.doubles ? { ...one, amount: Math.min(one.amount, base) } : one),
  );
  let working: Working = [term(base, given === undefined ? "the usual speed" : "on the sheet", "E11"), ...changes];
  // Two castings of one spell slow it once.
  const bySource = new Map(mapped(held(character, "speed"), (one) => [one.source, one]));
  for (const { element, label, rule } of bySource.values()) {
    const feet = Math.floor((total(working) * element.times) / 5) * 5;
    working = bringTo(working, Math.min(feet, element.atMost ?? Infinity), label, rule);
  }
  const stopped = forbiddenBy(character, "movement");
  return stopped ? bringTo(working, 0, stopped, "E2") : atLeast(working, 0, "never under 0", "E11");
}

/** What a save gains or loses against this in particular, beyond the bonus that the sheet shows. */
export function saveAgainst(character: Character, save: Save, keywords: readonly Keyword[]): Working {
  const special = stackedModifiers(character, save, keywords).filter(({ element }) => element.against);
  const gain =
    special.length === 0 ? 0 : total(changesTo(character, save, keywords)) - total(changesTo(character, save));
  const helpless = save === "ref" ? forbiddenBy(character, "defending itself") : undefined;
  const working = plus([], gain, list(mapped(special, ({ label }) => label)), "T10");
  return helpless
    ? plus(working, helplessDex - abilityBonus(character, "dex"), `as Dex 0: ${helpless}`, "E2")
    : working;
}

/** A sheet's attack already holds its score and size, so it follows only their changes. `blow` counts from 0. */
export function blowBonus(character: Character, attack: Attack, blow = 0, against: readonly Keyword[] = []): Working {
  const { bonuses, ranged } = attack;
  const own = plus(
    [term(bonuses[blow] ?? 0, "on the sheet", "E11"), ...changeIn(character, ranged ? "dex" : "str")],
    sizeBonus(sizeOf(character)) - sizeBonus(character.sheet.size),
    "change in size",
    "T10",
  );
  return [
    ...own,
    ...raisedBaseAttack(character),
    ...enhancement(character, attack, "attack"),
    ...changesTo(character, "attack", [ranged ? "ranged" : "melee", ...against]),
  ];
}

/** What is added to the damage that the sheet gives. */
export function damageChanges(character: Character, attack: Attack): Working {
  const { ranged, kind = "weapon" } = attack;
  if (kind !== "weapon" && kind !== "nonlethal") return [];
  return [
    ...(ranged ? [] : changeIn(character, "str")),
    ...enhancement(character, attack, "damage"),
    ...changesTo(character, "damage", [ranged ? "ranged" : "melee"]),
  ];
}

/** An attack's damage dice, with all that changes them now. */
export function attackDamage(character: Character, attack: Attack): string | undefined {
  if (attack.damage === undefined) return undefined;
  return notation(
    asWielded(character, attack).damage as Formula,
    levelOf(character.sheet),
    total(damageChanges(character, attack)),
  );
}
