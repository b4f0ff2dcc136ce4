import { armors, shields, type Weapon, weapons, wornMagic } from "../../content/gear/gear.js";
import { bonusOf } from "../../core/abilities.js";
import type { Attack } from "../../core/arsenal.js";
import type { Element } from "../../core/operations.js";
import { some } from "../../core/review.js";
import { sizeBonus } from "../../core/vocabulary.js";
import { fullAttack } from "../../rules/routines.js";
import { criticalOf, damageWith, diceAtSize, edgesIn, featBonuses, inRoutines, wordsOf } from "../attacks.js";
import type { Body, Notes } from "../found.js";
import { type Build, baseAttackOf, levelIn, timesTaken } from "./figures.js";
import { type Gear, keyAmong } from "./gear.js";

const energyWeapons = { flaming: "fire", frost: "cold", shock: "electricity" } as const;
const materials = { adamantine: "adamantine", silver: "silver", cold: "cold iron" } as const;

function withWeapon({ name, key, words, plus, place }: Gear, build: Build): Attack {
  const [dice, kinds, grip, threat = 20, critical = 2] = weapons[key] as Weapon;
  const { race, feats } = build;
  const { size = "medium" } = race.body;
  const [str, dex] = [bonusOf(race.scores.str), bonusOf(race.scores.dex)];
  const ranged = grip === "shot" || grip === "thrown";
  const finesse = timesTaken(feats, "weapon finesse") > 0 && (grip === "light" || /rapier|spiked chain/.test(key));
  const feat = featBonuses(feats, key);
  const baseAttack = baseAttackOf(build);
  const made = plus || Number(words.includes("masterwork") || words.includes("mworkw"));
  const bonus = baseAttack + sizeBonus(size) + made + feat.hit + (ranged ? dex : finesse ? Math.max(str, dex) : str);
  const bothHands = grip === "two" || (grip === "one" && place === "Both Hands");
  const crossbow = key.includes("crossbow");
  const pull = crossbow ? 0 : words.includes("composite") ? str : Math.min(0, str);
  const force = grip === "shot" ? pull : bothHands && str > 0 ? Math.floor(1.5 * str) : str;
  const among = <Value>(table: Readonly<Record<string, Value>>): Value[] =>
    Object.entries(table).flatMap(([word, value]) => (words.includes(word) ? [value] : []));
  const extra = among(energyWeapons).map((kind) => ({ amount: "1d6", kind }));
  return {
    name: name.replace(/;-$/, ""),
    bonuses: crossbow ? [bonus] : fullAttack(bonus, baseAttack),
    damage: damageWith(diceAtSize(dice, size), force + plus + feat.damage),
    ...(ranged && { ranged }),
    bypasses: [...edgesIn(kinds), ...among(materials), ...(plus > 0 ? (["magic"] as const) : [])],
    ...criticalOf(threat, critical, feat.keen || words.includes("keen")),
    ...(extra.length > 0 && { extra }),
  };
}

/** The stat block's attacks at this creature's scores and levels. Weapons in the file replace the stat block's. */
function racialAttacks(build: Build, armed: boolean): Attack[] {
  const { block, scores, body } = build.race;
  if (!block) return [];
  const gain = (ability: "str" | "dex"): number => bonusOf(scores[ability]) - bonusOf(block.abilities[ability]);
  const levels = baseAttackOf(build) - (block.baseAttack ?? 0);
  return (body.attacks ?? [])
    .filter(({ name }) => !armed || !keyAmong(weapons, wordsOf(name)))
    .map(({ damage, ...attack }) => ({
      ...attack,
      bonuses: attack.bonuses.map((bonus) => bonus + levels + gain(attack.ranged ? "dex" : "str")),
      damage: damage === undefined || attack.touch || gain("str") === 0 ? damage : damageWith(damage, gain("str")),
    }));
}

function protection(worn: readonly Gear[], build: Build, unequipped: boolean): Pick<Body, "armor" | "speed"> {
  const { block, body, scores } = build.race;
  const monk = levelIn(build, "monk");
  // With no gear in the file, a monster has its stat block's.
  if (unequipped && monk === 0 && build.unwritten > 0) return { armor: block?.armor, speed: body.speed };
  const [suit, shield] = (["armor", "shield"] as const).map((kind) => worn.find((gear) => gear.kind === kind));
  const [suitBonus = 0, suitDex = Infinity, weight = "none"] = (suit && armors[suit.key]) ?? [];
  const [shieldBonus = 0, shieldDex = Infinity] = (shield && shields[shield.key]) ?? [];
  const mithral = suit?.words.some((word) => word.startsWith("mithr")) ?? false;
  const maxDex = Math.min(suitDex + (mithral ? 2 : 0), shieldDex);
  const bareMonk = monk > 0 && !suit && !shield;
  const fleet =
    (levelIn(build, "barbarian") > 0 && weight !== "heavy" ? 10 : 0) + (bareMonk ? 10 * Math.floor(monk / 3) : 0);
  const pace = (body.speed ?? 30) + fleet;
  const slowed = (weight === "heavy" || (weight === "medium" && !mithral)) && !body.subtypes?.includes("dwarf");
  return {
    armor: {
      ...body.armor,
      ...(suit && { armor: suitBonus + suit.plus }),
      ...(shield && { shield: shieldBonus + shield.plus }),
      ...(bareMonk && { other: Math.max(0, bonusOf(scores.wis)) + Math.floor(monk / 5) }),
      ...(maxDex < Infinity && { maxDex }),
    },
    speed: slowed ? 5 * Math.ceil((pace * 2) / 15) : pace,
  };
}

/** As rules and not as figures, so that a spell's bonus of the same type does not add to it. */
function wornElement({ key, plus }: Gear): Element[] {
  const [to, bonus, amount = plus] = wornMagic[key] ?? [];
  return to && amount ? [{ type: "modify", to, amount, bonus }] : [];
}

export function combatOf(
  gear: readonly Gear[],
  build: Build,
  notes: Notes,
): Pick<Body, "armor" | "speed" | "baseAttack" | "attacks" | "elements"> {
  const worn = gear.filter(({ place }) => place !== undefined);
  const magic = worn.filter((each) => each.kind === "worn" && wornElement(each).length > 0);
  const arms = gear.filter(({ kind }) => kind === "weapon");
  const counts = (each: Gear): boolean =>
    each.kind === "armor" || each.kind === "shield"
      ? worn.includes(each)
      : each.kind === "worn"
        ? magic.includes(each)
        : each.kind !== "other";
  const names = (all: readonly Gear[]): string[] => all.map(({ name }) => name);
  const idle = names(gear.filter((each) => !counts(each)));
  if (magic.length > 0) notes.guessed.push(`Worn, and added to its figures in play: ${some(names(magic))}.`);
  if (idle.length > 0) notes.leftOut.push(`Gear that is not worn, or has no rules here: ${idle.join(", ")}.`);
  return {
    ...protection(
      worn,
      build,
      gear.every(({ kind }) => kind === "natural"),
    ),
    baseAttack: baseAttackOf(build),
    attacks: inRoutines(
      arms.map((each) => withWeapon(each, build)),
      racialAttacks(build, arms.length > 0),
    ),
    elements: [...(build.race.body.elements ?? []), ...magic.flatMap(wornElement)],
  };
}
