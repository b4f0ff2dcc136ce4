import type { Save, Scores } from "../../core/abilities.js";
import { bonusOf } from "../../core/abilities.js";
import type { Attack } from "../../core/arsenal.js";
import { fullAttack } from "../../rules/routines.js";
import { saveAbilities } from "../../rules/scores.js";
import type { MagicSystem } from "../../systems/magic-system.js";
import { listedClass } from "../../systems/systems.js";
import type { Given } from "../../table/commands.js";

interface Build {
  readonly name: string;
  readonly hitDie: number;
  /** Base attack bonus for each level. */
  readonly prowess: number;
  readonly goodSaves: readonly Save[];
  readonly armor: number;
  readonly weapon: { readonly name: string; readonly dice: string; readonly ranged?: boolean; readonly heft: number };
  /** The first is the one that grows. */
  readonly scores: Partial<Scores>;
}

// biome-ignore format: a table
const builds = {
  fighter: { name: "Fighter", hitDie: 10, prowess: 1, goodSaves: ["fort"], armor: 8, weapon: { name: "Greatsword", dice: "2d6", heft: 1.5 }, scores: { str: 17, dex: 12, con: 15, int: 10, wis: 12, cha: 8 } },
  archer: { name: "Archer", hitDie: 8, prowess: 1, goodSaves: ["fort", "ref"], armor: 4, weapon: { name: "Longbow", dice: "1d8", ranged: true, heft: 1 }, scores: { dex: 17, str: 14, con: 13, int: 10, wis: 12, cha: 8 } },
  healer: { name: "Healer", hitDie: 8, prowess: 0.75, goodSaves: ["fort", "will"], armor: 8, weapon: { name: "Mace", dice: "1d8", heft: 1 }, scores: { wis: 16, con: 14 } },
  mage: { name: "Mage", hitDie: 4, prowess: 0.5, goodSaves: ["will"], armor: 0, weapon: { name: "Crossbow", dice: "1d8", ranged: true, heft: 0 }, scores: { int: 17, dex: 14, con: 14 } },
} as const satisfies Record<string, Build>;

/** Gear and feats are one figure, a quarter of the level, added to hit, to damage, to armor and to saves. */
function heroOf(
  { name, hitDie, prowess, goodSaves, armor, weapon, scores }: Build,
  level: number,
): Given<"character.add"> {
  const gear = Math.floor(level / 4);
  const [prime = "str"] = Object.keys(scores) as (keyof Scores)[];
  const abilities = { ...scores, [prime]: (scores[prime] ?? 10) + gear + 2 * Math.floor(level / 6) };
  const bonus = (ability: keyof Scores): number => bonusOf(abilities[ability] ?? 10);
  const save = (which: Save): number =>
    (goodSaves.includes(which) ? 2 + Math.floor(level / 2) : Math.floor(level / 3)) +
    bonus(saveAbilities[which]) +
    gear;
  const baseAttack = Math.floor(level * prowess);
  const toHit = baseAttack + bonus(weapon.ranged ? "dex" : "str") + gear;
  const attack: Attack = {
    name: weapon.name,
    bonuses: fullAttack(toHit, baseAttack),
    damage: `${weapon.dice} + ${Math.max(0, Math.floor(bonus("str") * weapon.heft)) + gear}`,
    ...(weapon.ranged && { ranged: true }),
    ...(gear > 0 && { bypasses: ["magic"] }),
  };
  return {
    type: "character.add",
    id: name.toLowerCase(),
    name,
    system: "none",
    level,
    hp: Math.floor(hitDie + ((level - 1) * (hitDie + 1)) / 2) + level * bonus("con"),
    abilities,
    saves: { fort: save("fort"), ref: save("ref"), will: save("will") },
    alignment: "NG",
    armor: { armor: armor + gear, deflection: Math.floor(gear / 2) },
    baseAttack,
    attacks: [attack],
  } as Given<"character.add">;
}

/** A fighter, an archer, a healer and a mage. The casters know every spell that their class may. */
export function presetParty(level: number, system: MagicSystem): Given<"character.add">[] {
  const casters = (["healer", "mage"] as const).map((role) => {
    const { class: id = listedClass(system), scores = builds[role].scores } = system.lab?.casters[role] ?? {};
    const hero = heroOf({ ...builds[role], scores }, level);
    const concentration = level + 3 + bonusOf(scores.con ?? 10);
    return { ...hero, system: system.id, classes: [{ class: id, level }], concentration } as Given<"character.add">;
  });
  return [heroOf(builds.fighter, level), heroOf(builds.archer, level), ...casters];
}
