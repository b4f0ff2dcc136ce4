import type { Monster } from "../content/creatures/monster.js";
import {
  bonelessTypes,
  handedTypes,
  lastingSubtypes,
  type PlanarTemplate,
  planarRanks,
  planarTemplates,
  specialWeapon,
  type UndeadTemplate,
  undeadHitDiceMax,
  undeadTemplates,
} from "../content/creatures/templates.js";
import { bonusOf } from "../core/abilities.js";
import type { Attack } from "../core/arsenal.js";
import { withBonus } from "../core/formula.js";
import { defined } from "../core/records.js";
import { attacksWith, isNatural, sizeStep } from "../rules/bodies.js";
import { lastRoutine } from "../rules/routines.js";
import { findMonster, spokenName } from "./monsters.js";
import { spellId } from "./names.js";

const spellResistanceMax = 25;
const smiteMax = 20;

function planar(base: Monster, word: string, { alignment, resists, smites }: PlanarTemplate): Monster | undefined {
  const { level, creatureType = "humanoid", subtypes = [], defences = {}, abilities, cr } = base;
  if (["construct", "elemental", "outsider", "undead"].includes(creatureType) || subtypes.includes("incorporeal"))
    return undefined;
  const { resist, reduction, rating } = planarRanks.findLast(({ from }) => from <= level) ?? planarRanks[0];
  const magical = (attack: Attack): Attack =>
    reduction > 0 && isNatural(attack)
      ? { ...attack, bypasses: [...new Set([...(attack.bypasses ?? []), "magic" as const])] }
      : attack;
  return defined<Monster>({
    ...base,
    name: `${word} ${spokenName(base.name)}`,
    cr: cr === undefined ? undefined : cr + rating,
    alignment,
    creatureType: creatureType === "animal" || creatureType === "vermin" ? "magical beast" : creatureType,
    subtypes: [...new Set([...subtypes, "extraplanar" as const])],
    abilities: { ...abilities, int: Math.max(3, abilities.int ?? 0) },
    attacks: base.attacks?.map(magical),
    defences: {
      ...defences,
      spellResistance: Math.max(defences.spellResistance ?? 0, Math.min(spellResistanceMax, level + 5)),
      resist: {
        ...defences.resist,
        ...Object.fromEntries(resists.map((energy) => [energy, Math.max(resist, defences.resist?.[energy] ?? 0)])),
      },
      ...(reduction > (defences.damageReduction?.amount ?? 0) && {
        damageReduction: { amount: reduction, unless: "magic" },
      }),
    },
    traits: [
      ...(base.traits ?? []),
      `Smite ${smites} once a day: +${Math.min(smiteMax, level)} damage`,
      "Darkvision 60 ft.",
    ],
  });
}

function undeadAttacks(base: Monster, { weapon, damage }: UndeadTemplate, raised: Monster): Attack[] {
  // Poison, disease and the like went with its life.
  const kept = (base.attacks ?? []).flatMap(({ dc: _dc, onHit: _onHit, extra: _extra, ...attack }) =>
    attack.damage === undefined || attack.touch || specialWeapon.test(attack.name) ? [] : [attack],
  );
  const hasOne = kept.some(({ name }) => name.toLowerCase().includes(weapon.name.toLowerCase()));
  const handless = weapon.needsHands && !handedTypes.includes(base.creatureType ?? "humanoid");
  const gained: Attack = {
    name: weapon.name,
    bonuses: Array(weapon.blows).fill(0),
    damage: withBonus(damage[sizeStep(base)] ?? 1, bonusOf(base.abilities.str)),
    bypasses: weapon.bypasses,
    routine: lastRoutine(kept) + 1,
  };
  return attacksWith({ ...base, attacks: hasOne || handless ? kept : [...kept, gained] }, raised);
}

function undead(base: Monster, word: string, template: UndeadTemplate): Monster | undefined {
  const classLevels = Number(/(\d+)\w\w-Level/.exec(base.name)?.[1] ?? 0);
  const level = Math.max(1, base.level - classLevels) * template.hitDice;
  const bodiless = base.subtypes?.some((subtype) => subtype === "incorporeal" || subtype === "swarm");
  if (bodiless || bonelessTypes.includes(base.creatureType ?? "") || level > undeadHitDiceMax) return undefined;
  const [str, dex] = [(base.abilities.str ?? 0) + template.str, Math.max(1, (base.abilities.dex ?? 0) + template.dex)];
  const { natural = 0, armor, shield } = base.armor ?? {};
  const [poor, good] = [Math.floor(level / 3), Math.floor(level / 2)];
  const raised = defined<Monster>({
    ...template.has,
    name: `${spokenName(base.name)} ${word}`,
    cr: template.ratings.findLast(([from]) => from <= level)?.[1],
    size: base.size,
    speed: base.speed,
    creatureType: "undead",
    subtypes: base.subtypes?.filter((subtype) => lastingSubtypes.includes(subtype)),
    alignment: "NE",
    level,
    hitDice: withBonus(`${level}d12`, template.hp),
    hp: Math.floor(level * 6.5) + template.hp,
    abilities: { str, dex, con: null, int: 0, wis: 10, cha: 1 },
    saves: { fort: poor, ref: poor + bonusOf(dex), will: good + 2 },
    initiative: bonusOf(dex) + template.initiative,
    baseAttack: good,
    armor: defined({
      armor,
      shield,
      natural: (template.keepsNaturalArmor ? natural : 0) + (template.naturalArmor[sizeStep(base)] ?? 0),
    }),
  });
  return { ...raised, attacks: undeadAttacks(base, template, raised) };
}

/** Whether it is one of the undead that a template makes. */
export function isRaised({ name, creatureType }: Pick<Monster, "name" | "creatureType">): boolean {
  return creatureType === "undead" && Object.keys(undeadTemplates).some((word) => name.includes(word));
}

/** A stat block, or one with a template laid over it: "Fiendish Wolf", "Hill Giant Skeleton". */
export function findCreature(monsters: readonly Monster[], name: string): Monster | undefined {
  const words = spellId(name).split("-");
  const under = <Template>(
    templates: Readonly<Record<string, Template>>,
    lay: (base: Monster, word: string, template: Template) => Monster | undefined,
  ): Monster | undefined => {
    const [word, template] = Object.entries(templates).find(([each]) => words.includes(each.toLowerCase())) ?? [];
    if (word === undefined || template === undefined) return undefined;
    const base = findMonster(monsters, words.toSpliced(words.indexOf(word.toLowerCase()), 1).join(" "));
    return base && lay(base, word, template);
  };
  return findMonster(monsters, name) ?? under(planarTemplates, planar) ?? under(undeadTemplates, undead);
}
