import type { Given } from "../../shared/table/commands.js";

/** Four sixth-level adventurers. */
// biome-ignore format: a sheet reads best in few lines
export const sampleParty: readonly Given<"character.add">[] = [
  {
    type: "character.add", id: "ysolde", name: "Ysolde", system: "magicka", hp: 28, concentration: 11,
    classes: [{ class: "wizard", level: 6, specialty: "Evocation", prohibited: ["Enchantment", "Necromancy"] }],
    abilities: { str: 8, dex: 14, con: 14, int: 19, wis: 12 },
    saves: { fort: 4, ref: 4, will: 6 },
    alignment: "NG", baseAttack: 3, armor: { deflection: 1 },
    attacks: [
      { name: "Quarterstaff", bonuses: [2], damage: "1d6 - 1", bypasses: ["bludgeoning"] },
      { name: "Light crossbow", bonuses: [5], damage: "1d8", ranged: true, threat: 19, bypasses: ["piercing"], routine: 2 },
    ],
    spells: [
      "Detect Magic", "Light", "Ray of Frost", "Burning Hands", "Feather Fall", "Mage Armor", "Magic Missile", "Shield",
      "Invisibility", "Mirror Image", "Scorching Ray", "Web", "Dispel Magic", "Fireball", "Fly", "Haste", "Lightning Bolt",
    ],
  },
  {
    type: "character.add", id: "brannoc", name: "Brannoc", system: "magicka", hp: 44, concentration: 11,
    classes: [{ class: "cleric", level: 6, domains: ["sun", "healing"] }],
    abilities: { str: 14, con: 14, wis: 18, cha: 12 },
    saves: { fort: 7, ref: 2, will: 9 },
    alignment: "LG", baseAttack: 4, speed: 20, armor: { armor: 8, shield: 2, maxDex: 1 },
    attacks: [{ name: "Heavy mace", bonuses: [6], damage: "1d8 + 2", bypasses: ["bludgeoning"] }],
    spells: [
      "Cure Minor Wounds", "Light", "Bless", "Cure Light Wounds", "Protection from Evil", "Shield of Faith", "Aid",
      "Bull's Strength", "Cure Moderate Wounds", "Heat Metal", "Hold Person", "Spiritual Weapon", "Cure Serious Wounds",
      "Dispel Magic", "Prayer", "Searing Light",
    ],
  },
  {
    type: "character.add", id: "wren", name: "Wren", system: "magicka", hp: 38, concentration: 10,
    classes: [{ class: "druid", level: 6 }],
    abilities: { dex: 14, con: 12, int: 12, wis: 18 },
    saves: { fort: 6, ref: 4, will: 9 },
    alignment: "N", baseAttack: 4, armor: { armor: 2, shield: 2, maxDex: 6 },
    attacks: [
      { name: "Scimitar", bonuses: [4], damage: "1d6", threat: 18, bypasses: ["slashing"] },
      { name: "Sling", bonuses: [6], damage: "1d4", ranged: true, bypasses: ["bludgeoning"], routine: 2 },
    ],
    spells: [
      "Guidance", "Know Direction", "Cure Light Wounds", "Entangle", "Longstrider", "Produce Flame",
      "Summon Nature's Ally I", "Barkskin", "Cat's Grace", "Flaming Sphere", "Summon Nature's Ally II", "Call Lightning",
      "Summon Nature's Ally III",
    ],
  },
  {
    type: "character.add", id: "torvald", name: "Torvald", system: "none", hp: 56, level: 6,
    abilities: { str: 18, dex: 12, con: 16, cha: 8 },
    saves: { fort: 8, ref: 3, will: 2 },
    alignment: "CG", baseAttack: 6, speed: 20, armor: { armor: 8, maxDex: 1 },
    attacks: [
      { name: "+1 greatsword", bonuses: [11, 6], damage: "2d6 + 7", threat: 19, bypasses: ["slashing", "magic"] },
      { name: "Longbow", bonuses: [7, 2], damage: "1d8", ranged: true, critical: 3, bypasses: ["piercing"], routine: 2 },
    ],
  },
];
