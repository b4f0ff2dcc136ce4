// The figures are Open Game Content: see OGL.txt.
import type { Attack } from "../../../core/arsenal.js";
import type { Formula } from "../../../core/formula.js";
import { capitalised, signed } from "../../../core/words.js";
import { against, damage, sap } from "../../spells/writing.js";
import type { Monster } from "../monster.js";
import { constrict, improvedGrab, poison, trample, webbed } from "../writing.js";

/** What differs from one size of a monstrous vermin to the next. */
interface Growth extends Pick<Monster, "cr" | "level" | "hitDice" | "hp" | "saves" | "speed" | "baseAttack" | "armor"> {
  readonly size: NonNullable<Monster["size"]>;
  readonly str: number;
  readonly dex: number;
  readonly con: number;
  readonly grapple: number;
  readonly toHit: number;
  readonly damage: Formula;
  readonly dc: number;
  readonly venom: Formula;
  readonly finesse?: true;
}

type Scorpion = Growth & { readonly sting: Formula };
type Spider = Growth & { readonly web: { readonly toHit: number; readonly hp: number } };

// biome-ignore format: a table
const centipedes: readonly Growth[] = [
  { size: "tiny", cr: 0.125, level: 1, hitDice: "1d2", hp: 1, str: 1, dex: 15, con: 10, saves: { fort: 2, ref: 2, will: 0 }, speed: 20, baseAttack: 0, grapple: -13, toHit: 4, damage: "1d3 - 5", dc: 10, venom: 1, finesse: true },
  { size: "small", cr: 0.25, level: 1, hitDice: "1d4", hp: 2, str: 5, dex: 15, con: 10, saves: { fort: 2, ref: 2, will: 0 }, speed: 30, baseAttack: 0, armor: { natural: 1 }, grapple: -7, toHit: 3, damage: "1d4 - 3", dc: 10, venom: "1d2", finesse: true },
  { size: "medium", cr: 0.5, level: 1, hitDice: "1d8", hp: 4, str: 9, dex: 15, con: 10, saves: { fort: 2, ref: 2, will: 0 }, speed: 40, baseAttack: 0, armor: { natural: 2 }, grapple: -1, toHit: 2, damage: "1d6 - 1", dc: 10, venom: "1d3", finesse: true },
  { size: "large", cr: 1, level: 3, hitDice: "3d8", hp: 13, str: 13, dex: 15, con: 10, saves: { fort: 3, ref: 3, will: 1 }, speed: 40, baseAttack: 2, armor: { natural: 3 }, grapple: 7, toHit: 3, damage: "1d8 + 1", dc: 11, venom: "1d4", finesse: true },
  { size: "huge", cr: 2, level: 6, hitDice: "6d8 + 6", hp: 33, str: 17, dex: 15, con: 12, saves: { fort: 6, ref: 4, will: 2 }, speed: 40, baseAttack: 4, armor: { natural: 6 }, grapple: 15, toHit: 5, damage: "2d6 + 4", dc: 14, venom: "1d6" },
  { size: "gargantuan", cr: 6, level: 12, hitDice: "12d8 + 12", hp: 66, str: 23, dex: 15, con: 12, saves: { fort: 9, ref: 6, will: 4 }, speed: 40, baseAttack: 9, armor: { natural: 10 }, grapple: 27, toHit: 11, damage: "2d8 + 9", dc: 17, venom: "1d8" },
  { size: "colossal", cr: 9, level: 24, hitDice: "24d8 + 24", hp: 132, str: 27, dex: 13, con: 12, saves: { fort: 15, ref: 9, will: 8 }, speed: 40, baseAttack: 18, armor: { natural: 16, dodge: 1 }, grapple: 42, toHit: 18, damage: "4d6 + 12", dc: 23, venom: "2d6" },
];

// biome-ignore format: a table
const scorpions: readonly Scorpion[] = [
  { size: "tiny", cr: 0.25, level: 1, hitDice: "1d4 + 2", hp: 4, str: 3, dex: 10, con: 14, saves: { fort: 4, ref: 0, will: 0 }, speed: 20, baseAttack: 0, armor: { natural: 2 }, grapple: -8, toHit: 2, damage: "1d2 - 4", dc: 12, venom: 1, sting: "1d2 - 4", finesse: true },
  { size: "small", cr: 0.5, level: 1, hitDice: "1d8 + 2", hp: 6, str: 9, dex: 10, con: 14, saves: { fort: 4, ref: 0, will: 0 }, speed: 30, baseAttack: 0, armor: { natural: 3 }, grapple: -4, toHit: 1, damage: "1d3 - 1", dc: 12, venom: "1d2", sting: "1d3 - 1", finesse: true },
  { size: "medium", cr: 1, level: 2, hitDice: "2d8 + 4", hp: 13, str: 13, dex: 10, con: 14, saves: { fort: 5, ref: 0, will: 0 }, speed: 40, baseAttack: 1, armor: { natural: 4 }, grapple: 2, toHit: 2, damage: "1d4 + 1", dc: 13, venom: "1d3", sting: "1d4" },
  { size: "large", cr: 3, level: 5, hitDice: "5d8 + 10", hp: 32, str: 19, dex: 10, con: 14, saves: { fort: 6, ref: 1, will: 1 }, speed: 50, baseAttack: 3, armor: { natural: 7 }, grapple: 11, toHit: 6, damage: "1d6 + 4", dc: 14, venom: "1d4", sting: "1d6 + 2" },
  { size: "huge", cr: 7, level: 10, hitDice: "10d8 + 30", hp: 75, str: 23, dex: 10, con: 16, saves: { fort: 10, ref: 3, will: 3 }, speed: 50, baseAttack: 7, armor: { natural: 12 }, grapple: 21, toHit: 11, damage: "1d8 + 6", dc: 18, venom: "1d6", sting: "2d4 + 3" },
  { size: "gargantuan", cr: 10, level: 20, hitDice: "20d8 + 60", hp: 150, str: 31, dex: 10, con: 16, saves: { fort: 15, ref: 6, will: 6 }, speed: 50, baseAttack: 15, armor: { natural: 18 }, grapple: 37, toHit: 21, damage: "2d6 + 10", dc: 23, venom: "1d8", sting: "2d6 + 5" },
  { size: "colossal", cr: 12, level: 40, hitDice: "40d8 + 120", hp: 300, str: 35, dex: 8, con: 16, saves: { fort: 25, ref: 12, will: 13 }, speed: 50, baseAttack: 30, armor: { natural: 25 }, grapple: 58, toHit: 34, damage: "2d8 + 12", dc: 33, venom: "1d10", sting: "2d8 + 6" },
];

// biome-ignore format: a table
const spiders: readonly Spider[] = [
  { size: "tiny", cr: 0.25, level: 1, hitDice: "1d4", hp: 2, str: 3, dex: 17, con: 10, saves: { fort: 2, ref: 3, will: 0 }, speed: 20, baseAttack: 0, grapple: -12, toHit: 5, damage: "1d3 - 4", dc: 10, venom: "1d2", web: { toHit: 5, hp: 2 }, finesse: true },
  { size: "small", cr: 0.5, level: 1, hitDice: "1d8", hp: 4, str: 7, dex: 17, con: 10, saves: { fort: 2, ref: 3, will: 0 }, speed: 30, baseAttack: 0, grapple: -6, toHit: 4, damage: "1d4 - 2", dc: 10, venom: "1d3", web: { toHit: 4, hp: 4 }, finesse: true },
  { size: "medium", cr: 1, level: 2, hitDice: "2d8 + 2", hp: 11, str: 11, dex: 17, con: 12, saves: { fort: 4, ref: 3, will: 0 }, speed: 30, baseAttack: 1, armor: { natural: 1 }, grapple: 1, toHit: 4, damage: "1d6", dc: 12, venom: "1d4", web: { toHit: 4, hp: 6 }, finesse: true },
  { size: "large", cr: 2, level: 4, hitDice: "4d8 + 4", hp: 22, str: 15, dex: 17, con: 12, saves: { fort: 5, ref: 4, will: 1 }, speed: 30, baseAttack: 3, armor: { natural: 2 }, grapple: 9, toHit: 4, damage: "1d8 + 3", dc: 13, venom: "1d6", web: { toHit: 5, hp: 12 } },
  { size: "huge", cr: 5, level: 8, hitDice: "8d8 + 16", hp: 52, str: 19, dex: 17, con: 14, saves: { fort: 8, ref: 5, will: 2 }, speed: 30, baseAttack: 6, armor: { natural: 5 }, grapple: 18, toHit: 9, damage: "2d6 + 6", dc: 16, venom: "1d8", web: { toHit: 7, hp: 14 } },
  { size: "gargantuan", cr: 8, level: 16, hitDice: "16d8 + 32", hp: 104, str: 25, dex: 17, con: 14, saves: { fort: 12, ref: 8, will: 5 }, speed: 30, baseAttack: 12, armor: { natural: 10 }, grapple: 31, toHit: 15, damage: "2d8 + 10", dc: 20, venom: "2d6", web: { toHit: 11, hp: 16 } },
  { size: "colossal", cr: 11, level: 32, hitDice: "32d8 + 64", hp: 208, str: 31, dex: 15, con: 14, saves: { fort: 20, ref: 12, will: 10 }, speed: 30, baseAttack: 24, armor: { natural: 18 }, grapple: 50, toHit: 26, damage: "4d6 + 15", dc: 28, venom: "2d8", web: { toHit: 18, hp: 18 } },
];

function monstrous(kind: string, growth: Growth, colossalSpace: string, ...traits: string[]): Monster {
  const { size, cr, level, hitDice, hp, str, dex, con, saves, speed, baseAttack, armor, grapple, finesse } = growth;
  const spaces: Partial<Record<Growth["size"], string>> = {
    tiny: "2-1/2 ft./0 ft.",
    large: "10 ft./5 ft.",
    huge: "15 ft./10 ft.",
    gargantuan: "20 ft./15 ft.",
    colossal: colossalSpace,
  };
  return {
    ...{ size, cr, level, hitDice, hp, saves, speed, baseAttack },
    ...(armor && { armor }),
    ...(finesse && { feats: ["Weapon Finesse"] }),
    name: `Monstrous ${kind}, ${capitalised(size)}`,
    creatureType: "vermin",
    alignment: "N",
    abilities: { str, dex, con, int: 0, wis: 10, cha: 2 },
    initiative: Math.floor((dex - 10) / 2),
    traits: [...traits, ...(spaces[size] ? [`Space and reach: ${spaces[size]}`] : []), `Grapple ${signed(grapple)}`],
  };
}

function bite({ toHit, damage, dc, venom }: Growth, saps: "str" | "dex"): Attack {
  return {
    name: "Bite",
    bonuses: [toHit],
    damage,
    bypasses: ["bludgeoning", "piercing", "slashing"],
    ...poison(dc, sap(saps, venom)),
  };
}

function centipede(growth: Growth): Monster {
  const speed = `Speed: ${growth.speed} ft., climb ${growth.speed} ft.`;
  return {
    ...monstrous("Centipede", growth, "30 ft./20 ft.", speed, "Senses: darkvision 60 ft."),
    attacks: [bite(growth, "dex")],
  };
}

const feelsTremors = "Senses: darkvision 60 ft., tremorsense 60 ft.";

function scorpion(growth: Scorpion): Monster {
  const { toHit, damage, sting, dc, venom } = growth;
  return {
    ...monstrous("Scorpion", growth, "40 ft./30 ft.", improvedGrab("a claw"), feelsTremors),
    attacks: [
      { name: "Claw", bonuses: [toHit, toHit], damage, bypasses: ["piercing", "slashing"] },
      { name: "Sting", bonuses: [toHit - 5], damage: sting, bypasses: ["piercing"], ...poison(dc, sap("con", venom)) },
    ],
    powers: [constrict(damage)],
  };
}

function spider(growth: Spider): Monster {
  const { size, speed, dc, web } = growth;
  const wayOut = `A standard action frees it: Escape Artist DC ${dc} or Strength DC ${dc + 4}`;
  return {
    ...monstrous(
      "Spider",
      growth,
      "40 ft./30 ft.",
      "Web: eight throws a day, up to 50 feet in steps of 10, at a foe at most one size larger. A hunting spider throws none, and runs 10 feet faster",
      `A sheet of web takes Spot DC 20 to see, and catches as a throw does (+5 to get out with a foothold). Hit points for each 5 feet: ${web.hp}, with damage reduction 5`,
      `Speed: ${speed} ft., climb ${size === "tiny" ? 10 : 20} ft.`,
      feelsTremors,
    ),
    attacks: [
      bite(growth, "str"),
      { name: "Web", bonuses: [web.toHit], ranged: true, touch: true, routine: 2, onHit: webbed(wayOut) },
    ],
  };
}

// biome-ignore format: a stat block reads best in few lines
export const vermin: readonly Monster[] = [
  {
    name: "Giant Ant, Worker", cr: 1, size: "medium", creatureType: "vermin", alignment: "N", level: 2, hitDice: "2d8", hp: 9,
    abilities: { str: 10, dex: 10, con: 10, int: 0, wis: 11, cha: 9 }, saves: { fort: 3, ref: 0, will: 0 }, initiative: 0, speed: 50, baseAttack: 1, armor: { natural: 7 },
    attacks: [{ name: "Bite", bonuses: [1], damage: "1d6", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    feats: ["Track"],
    traits: [improvedGrab("a bite"), "Speed: 50 ft., climb 20 ft.", "Grapple +1", "Senses: darkvision 60 ft., scent"],
  },
  {
    name: "Giant Ant, Soldier", cr: 2, size: "medium", creatureType: "vermin", alignment: "N", level: 2, hitDice: "2d8 + 2", hp: 11,
    abilities: { str: 14, dex: 10, con: 13, int: 0, wis: 13, cha: 11 }, saves: { fort: 4, ref: 0, will: 1 }, initiative: 0, speed: 50, baseAttack: 1, armor: { natural: 7 },
    attacks: [{ name: "Bite", bonuses: [3], damage: "2d4 + 3", bypasses: ["bludgeoning", "piercing", "slashing"] }, { name: "Acid sting", bonuses: [3], damage: "1d4 + 1", bypasses: ["piercing"], extra: [{ amount: "1d4", kind: "acid" }], routine: 2 }],
    feats: ["Track"],
    traits: [improvedGrab("a bite"), "Stings only a foe that it holds", "Speed: 50 ft., climb 20 ft.", "Grapple +3", "Senses: darkvision 60 ft., scent"],
  },
  {
    name: "Giant Ant, Queen", cr: 2, size: "large", creatureType: "vermin", alignment: "N", level: 4, hitDice: "4d8 + 4", hp: 22,
    abilities: { str: 16, dex: 9, con: 13, int: 0, wis: 13, cha: 11 }, saves: { fort: 5, ref: 0, will: 2 }, initiative: -1, speed: 40, baseAttack: 3, armor: { natural: 9 },
    attacks: [{ name: "Bite", bonuses: [5], damage: "2d6 + 4", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    feats: ["Track"],
    traits: [improvedGrab("a bite"), "Space and reach: 10 ft./5 ft.", "Grapple +10", "Senses: darkvision 60 ft., scent"],
  },
  {
    name: "Giant Bee", cr: 1, size: "medium", creatureType: "vermin", alignment: "N", level: 3, hitDice: "3d8", hp: 13,
    abilities: { str: 11, dex: 14, con: 11, int: 0, wis: 12, cha: 9 }, saves: { fort: 3, ref: 3, will: 2 }, initiative: 2, speed: 20, baseAttack: 2, armor: { natural: 2 },
    attacks: [{ name: "Sting", bonuses: [2], damage: "1d4", bypasses: ["piercing"], ...poison(11, sap("con", "1d4")) }],
    traits: ["Dies once its sting has gone in", "Speed: 20 ft., fly 80 ft. (good)", "Grapple +2", "Senses: darkvision 60 ft."],
  },
  {
    name: "Giant Bombardier Beetle", cr: 2, size: "medium", creatureType: "vermin", alignment: "N", level: 2, hitDice: "2d8 + 4", hp: 13,
    abilities: { str: 13, dex: 10, con: 14, int: 0, wis: 10, cha: 9 }, saves: { fort: 5, ref: 0, will: 0 }, initiative: 0, speed: 30, baseAttack: 1, armor: { natural: 6 },
    attacks: [{ name: "Bite", bonuses: [2], damage: "1d4 + 1", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    powers: [{ name: "Acid spray", about: "Vapor fills a cone 10 feet long.", dc: 13, stages: against("fort", damage("1d4 + 2", "acid")) }],
    traits: ["Grapple +2", "Senses: darkvision 60 ft."],
  },
  {
    name: "Giant Fire Beetle", cr: 0.333, size: "small", creatureType: "vermin", alignment: "N", level: 1, hitDice: "1d8", hp: 4,
    abilities: { str: 10, dex: 11, con: 11, int: 0, wis: 10, cha: 7 }, saves: { fort: 2, ref: 0, will: 0 }, initiative: 0, speed: 30, baseAttack: 0, armor: { natural: 5 },
    attacks: [{ name: "Bite", bonuses: [1], damage: "2d4", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    traits: ["Two glands light a 10-foot radius, for 1d6 days even when cut out", "Grapple -4", "Senses: darkvision 60 ft."],
  },
  {
    name: "Giant Stag Beetle", cr: 4, size: "large", creatureType: "vermin", alignment: "N", level: 7, hitDice: "7d8 + 21", hp: 52,
    abilities: { str: 23, dex: 10, con: 17, int: 0, wis: 10, cha: 9 }, saves: { fort: 8, ref: 2, will: 2 }, initiative: 0, speed: 20, baseAttack: 5, armor: { natural: 10 },
    attacks: [{ name: "Bite", bonuses: [10], damage: "4d6 + 9", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    powers: [trample(19, "2d8 + 3")],
    traits: ["Space and reach: 10 ft./5 ft.", "Grapple +15", "Senses: darkvision 60 ft."],
  },
  {
    name: "Giant Praying Mantis", cr: 3, size: "large", creatureType: "vermin", alignment: "N", level: 4, hitDice: "4d8 + 8", hp: 26,
    abilities: { str: 19, dex: 8, con: 15, int: 0, wis: 14, cha: 11 }, saves: { fort: 6, ref: 0, will: 3 }, initiative: -1, speed: 20, baseAttack: 3, armor: { natural: 6 },
    attacks: [{ name: "Claws", bonuses: [6], damage: "1d8 + 4", bypasses: ["piercing", "slashing"] }, { name: "Bite", bonuses: [1], damage: "1d6 + 2", bypasses: ["bludgeoning", "piercing", "slashing"] }, { name: "Bite at a held foe", bonuses: [6], damage: "1d6 + 2", bypasses: ["bludgeoning", "piercing", "slashing"], routine: 2 }],
    traits: [improvedGrab("a blow of its claws"), "Speed: 20 ft., fly 40 ft. (poor)", "Space and reach: 10 ft./5 ft.", "Grapple +11", "Senses: darkvision 60 ft."],
  },
  {
    name: "Giant Wasp", cr: 3, size: "large", creatureType: "vermin", alignment: "N", level: 5, hitDice: "5d8 + 10", hp: 32,
    abilities: { str: 18, dex: 12, con: 14, int: 0, wis: 13, cha: 11 }, saves: { fort: 6, ref: 2, will: 2 }, initiative: 1, speed: 20, baseAttack: 3, armor: { natural: 4 },
    attacks: [{ name: "Sting", bonuses: [6], damage: "1d3 + 6", bypasses: ["piercing"], ...poison(14, sap("dex", "1d6")) }],
    traits: ["Speed: 20 ft., fly 60 ft. (good)", "Space and reach: 10 ft./5 ft.", "Grapple +11", "Senses: darkvision 60 ft."],
  },
  ...centipedes.map(centipede),
  ...scorpions.map(scorpion),
  ...spiders.map(spider),
];
