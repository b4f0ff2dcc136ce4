// The figures are Open Game Content: see OGL.txt.
import { against, blast, bonus, damage, does, is, isNot, sap } from "../../spells/writing.js";
import type { Monster } from "../monster.js";
import { inflict, poison, spellLike, webbed } from "../writing.js";
import { elementals } from "./elementals.js";

const elvenWill = bonus("saves", 2, "racial", "enchantment");
const findsDoors = "Notices hidden doors within 5 ft. on a Search check, without looking";
const hiveMind =
  "Hive mind: within 50 miles of the queen, what one notices all know, and none is flat-footed or flanked unless all are";

// biome-ignore format: a stat block reads best in few lines
export const monstersEToF: readonly Monster[] = [
  {
    name: "Eagle, Giant", cr: 3, size: "large", creatureType: "magical beast", alignment: "NG", level: 4, hitDice: "4d10 + 4", hp: 26,
    abilities: { str: 18, dex: 17, con: 12, int: 10, wis: 14, cha: 10 }, saves: { fort: 5, ref: 7, will: 3 }, initiative: 3, speed: 10, baseAttack: 4, armor: { natural: 3 },
    defences: { evasion: true },
    attacks: [{ name: "Claw", bonuses: [7, 7], damage: "1d6 + 4", bypasses: ["piercing", "slashing"] }, { name: "Bite", bonuses: [2], damage: "1d8 + 2", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    feats: ["Alertness", "Flyby Attack"],
    traits: ["Speed: 10 ft., fly 80 ft. (average)", "Space and reach: 10 ft./5 ft.", "Grapple +12", "Senses: low-light vision"],
  },
  ...elementals,
  {
    name: "Elf, 1st-Level Warrior", cr: 0.5, size: "medium", creatureType: "humanoid", subtypes: ["elf"], alignment: "CG", level: 1, hitDice: "1d8", hp: 4,
    abilities: { str: 13, dex: 13, con: 10, int: 10, wis: 9, cha: 8 }, saves: { fort: 2, ref: 1, will: -1 }, initiative: 1, speed: 30, baseAttack: 1, armor: { armor: 3, shield: 1 },
    attacks: [{ name: "Longsword", bonuses: [2], damage: "1d8 + 1", bypasses: ["slashing"], threat: 19 }, { name: "Longbow", bonuses: [3], damage: "1d8", ranged: true, bypasses: ["piercing"], critical: 3, routine: 2 }],
    elements: [elvenWill],
    feats: ["Weapon Focus (longbow)"],
    traits: [findsDoors, "Senses: low-light vision", "Grapple +2"],
  },
  {
    name: "Drow, 1st-Level Warrior", cr: 1, size: "medium", creatureType: "humanoid", subtypes: ["elf"], alignment: "NE", level: 1, hitDice: "1d8", hp: 4,
    abilities: { str: 13, dex: 13, con: 10, int: 12, wis: 9, cha: 10 }, saves: { fort: 2, ref: 1, will: -1 }, initiative: 1, speed: 30, baseAttack: 1, armor: { armor: 4, shield: 1 },
    defences: { spellResistance: 12 },
    attacks: [{ name: "Rapier", bonuses: [3], damage: "1d6 + 1", bypasses: ["piercing"], threat: 18 }, { name: "Hand crossbow", bonuses: [2], damage: "1d4", ranged: true, bypasses: ["piercing"], threat: 19, routine: 2, ...poison(13, inflict("unconscious", 1, "minutes"), inflict("unconscious", "2d4", "hours")) }],
    elements: [elvenWill, bonus("will", 2, "racial", "spell")],
    innate: spellLike(1, 1, "Dancing Lights", "Darkness", "Faerie Fire"),
    feats: ["Weapon Focus (rapier)"],
    traits: ["Doses of poison: 1d4 - 1", "Light blindness: sudden bright light blinds it for a round, and dazzles it while it stays", findsDoors, "Senses: darkvision 120 ft.", "Grapple +2"],
  },
  {
    name: "Ethereal Filcher", cr: 3, size: "medium", creatureType: "aberration", alignment: "N", level: 5, hitDice: "5d8", hp: 22,
    abilities: { str: 10, dex: 18, con: 11, int: 7, wis: 12, cha: 10 }, saves: { fort: 1, ref: 5, will: 5 }, initiative: 8, speed: 40, baseAttack: 3, armor: { natural: 3 },
    attacks: [{ name: "Bite", bonuses: [3], damage: "1d4", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    innate: [...spellLike(5, "at will", "Detect Magic"), ...spellLike(15, "at will", ["Ethereal Jaunt", "For 1 round; takes no action"])],
    feats: ["Dodge", "Improved Initiative"],
    traits: ["Ethereal jaunt: comes out of the ether during any move, and goes back for free; a round is its longest stay there", "Grapple +3", "Senses: darkvision 60 ft."],
  },
  {
    name: "Ethereal Marauder", cr: 3, size: "medium", creatureType: "magical beast", subtypes: ["extraplanar"], alignment: "N", level: 2, hitDice: "2d10", hp: 11,
    abilities: { str: 14, dex: 12, con: 11, int: 7, wis: 12, cha: 10 }, saves: { fort: 3, ref: 4, will: 1 }, initiative: 5, speed: 40, baseAttack: 2, armor: { natural: 3 },
    attacks: [{ name: "Bite", bonuses: [4], damage: "1d6 + 3", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    innate: spellLike(15, "at will", ["Ethereal Jaunt", "Takes a move action"]),
    feats: ["Improved Initiative"],
    traits: ["Ethereal jaunt: comes out of the ether for free, and goes back with a move action", "Grapple +4", "Senses: darkvision 60 ft."],
  },
  {
    name: "Ettercap", cr: 3, size: "medium", creatureType: "aberration", alignment: "NE", level: 5, hitDice: "5d8 + 5", hp: 27,
    abilities: { str: 14, dex: 17, con: 13, int: 6, wis: 15, cha: 8 }, saves: { fort: 4, ref: 4, will: 6 }, initiative: 3, speed: 30, baseAttack: 3, armor: { natural: 1 },
    attacks: [
      { name: "Bite", bonuses: [5], damage: "1d8 + 2", bypasses: ["bludgeoning", "piercing", "slashing"], ...poison(15, sap("dex", "1d6"), sap("dex", "2d6")) },
      { name: "Claw", bonuses: [3, 3], damage: "1d3 + 1", bypasses: ["piercing", "slashing"] },
      { name: "Web", bonuses: [6], ranged: true, touch: true, routine: 2, onHit: webbed("Escape Artist DC 13 or Str DC 17 frees it. So does 6 damage to the web, and fire counts double").map((stage) => ({ ...stage, if: isNot("large", "huge", "gargantuan", "colossal") })) },
    ],
    feats: ["Great Fortitude", "Multiattack"],
    traits: ["Web: 8 throws a day, out to 50 ft. in increments of 10 ft.", "Sheet webs: 5 to 60 ft. square, Spot DC 20, and they hold as a thrown one does (+5 to get out with a foothold). It climbs them freely and feels whatever touches them", "Speed: 30 ft., climb 30 ft.", "Grapple +5", "Senses: low-light vision"],
  },
  {
    name: "Ettin", cr: 6, size: "large", creatureType: "giant", alignment: "CE", level: 10, hitDice: "10d8 + 20", hp: 65,
    abilities: { str: 23, dex: 8, con: 15, int: 6, wis: 10, cha: 11 }, saves: { fort: 9, ref: 2, will: 5 }, initiative: 3, speed: 30, baseAttack: 7, armor: { natural: 7, armor: 3 },
    attacks: [{ name: "Morningstar", bonuses: [12, 7, 12, 7], damage: "2d6 + 6", bypasses: ["bludgeoning", "piercing"] }, { name: "Javelin", bonuses: [5, 5], damage: "1d8 + 6", ranged: true, bypasses: ["piercing"], routine: 2 }],
    feats: ["Alertness", "Improved Initiative", "Iron Will", "Power Attack"],
    traits: ["Two heads: a weapon in each hand costs it no penalty", "Speed: 30 ft. in hide armor; base speed 40 ft.", "Space and reach: 10 ft./10 ft.", "Grapple +17", "Senses: low-light vision"],
  },
  {
    name: "Formian Worker", cr: 0.5, size: "small", creatureType: "outsider", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 1, hitDice: "1d8 + 1", hp: 5,
    abilities: { str: 13, dex: 14, con: 13, int: 6, wis: 10, cha: 9 }, saves: { fort: 3, ref: 4, will: 2 }, initiative: 2, speed: 40, baseAttack: 1, armor: { natural: 4 },
    defences: { immune: ["poison", "petrification", "cold"], resist: { electricity: 10, fire: 10, sonic: 10 } },
    attacks: [{ name: "Bite", bonuses: [3], damage: "1d4 + 1", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    innate: spellLike(7, "at will", ["Cure Serious Wounds", "Eight workers spend a full round on it"], ["Make Whole", "Three workers spend a full round on it"]),
    feats: ["Skill Focus (Craft [selected skill])"],
    traits: [hiveMind, "Grapple -2"],
  },
  {
    name: "Formian Warrior", cr: 3, size: "medium", creatureType: "outsider", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 4, hitDice: "4d8 + 8", hp: 26,
    abilities: { str: 17, dex: 16, con: 14, int: 10, wis: 12, cha: 11 }, saves: { fort: 6, ref: 7, will: 5 }, initiative: 3, speed: 40, baseAttack: 4, armor: { natural: 5 },
    defences: { immune: ["poison", "petrification", "cold"], resist: { electricity: 10, fire: 10, sonic: 10 }, spellResistance: 18 },
    attacks: [{ name: "Sting", bonuses: [7], damage: "2d4 + 3", bypasses: ["piercing"], ...poison(14, sap("str", "1d6")) }, { name: "Claw", bonuses: [5, 5], damage: "1d6 + 1", bypasses: ["piercing", "slashing"] }, { name: "Bite", bonuses: [5], damage: "1d4 + 1", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    feats: ["Dodge", "Multiattack"],
    traits: [hiveMind, "Grapple +7"],
  },
  {
    name: "Formian Taskmaster", cr: 7, size: "medium", creatureType: "outsider", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 6, hitDice: "6d8 + 12", hp: 39,
    abilities: { str: 18, dex: 16, con: 14, int: 11, wis: 16, cha: 19 }, saves: { fort: 7, ref: 8, will: 8 }, initiative: 7, speed: 40, baseAttack: 6, armor: { natural: 6 },
    defences: { immune: ["poison", "petrification", "cold"], resist: { electricity: 10, fire: 10, sonic: 10 }, spellResistance: 21 },
    attacks: [{ name: "Sting", bonuses: [10], damage: "2d4 + 4", bypasses: ["piercing"], ...poison(15, sap("str", "1d6")) }, { name: "Claw", bonuses: [8, 8], damage: "1d6 + 2", bypasses: ["piercing", "slashing"] }],
    innate: spellLike(10, "at will", ["Dominate Monster", 17, "Up to four at once, none above Large. One who saves is safe from it for a day"]),
    feats: ["Dodge", "Improved Initiative", "Multiattack"],
    traits: ["Always has a dominated creature of CR 4 with it", hiveMind, "Grapple +10", "Telepathy 100 ft."],
  },
  {
    name: "Formian Myrmarch", cr: 10, size: "large", creatureType: "outsider", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 12, hitDice: "12d8 + 48", hp: 102,
    abilities: { str: 19, dex: 18, con: 18, int: 16, wis: 16, cha: 17 }, saves: { fort: 12, ref: 12, will: 11 }, initiative: 8, speed: 50, baseAttack: 12, armor: { natural: 15 },
    defences: { fastHealing: 2, immune: ["poison", "petrification", "cold"], resist: { electricity: 10, fire: 10, sonic: 10 }, spellResistance: 25 },
    attacks: [{ name: "Sting", bonuses: [15], damage: "2d4 + 4", bypasses: ["piercing"], ...poison(20, sap("dex", "2d6")) }, { name: "Bite", bonuses: [13], damage: "2d6 + 2", bypasses: ["bludgeoning", "piercing", "slashing"] }, { name: "Javelin", bonuses: [15, 10], damage: "1d6 + 4", ranged: true, bypasses: ["piercing"], routine: 2, ...poison(20, sap("dex", "2d6")) }],
    innate: [...spellLike(12, "at will", ["Charm Monster", 17], "Clairaudience/Clairvoyance", "Detect Chaos", ["Detect Thoughts", 15], "Magic Circle against Chaos", "Teleport, Greater"), ...spellLike(12, 1, ["Dictum", 20], ["Order's Wrath", 17])],
    feats: ["Dodge", "Improved Initiative", "Mobility", "Multiattack", "Spring Attack"],
    traits: [hiveMind, "Space and reach: 10 ft./5 ft.", "Grapple +20"],
  },
  {
    name: "Formian Queen", cr: 17, size: "large", creatureType: "outsider", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 20, hitDice: "20d8 + 100", hp: 190,
    abilities: { str: 0, dex: 0, con: 20, int: 20, wis: 20, cha: 21 }, saves: { fort: 19, ref: 0, will: 19 }, initiative: -5, speed: 0, baseAttack: 20, armor: { natural: 14, other: 5 },
    defences: { fastHealing: 2, immune: ["poison", "petrification", "cold"], resist: { electricity: 10, fire: 10, sonic: 10 }, spellResistance: 30 },
    innate: spellLike(17, "at will", ["Calm Emotions", 17], ["Charm Monster", 19], "Clairaudience/Clairvoyance", "Detect Chaos", "Detect Thoughts", ["Dictum", 22], "Divination", ["Hold Monster", 20], "Magic Circle against Chaos", ["Order's Wrath", 19], ["Shield of Law", 23], "True Seeing"),
    castsAs: [{ class: "sorcerer", level: 17 }],
    feats: ["Alertness", "Eschew Materials", "Great Fortitude", "Improved Counterspell", "Iron Will", "Maximize Spell", "Spell Focus (enchantment)"],
    traits: ["Usual spells. 8th: temporal stasis, prismatic wall; 7th: waves of exhaustion, vision, summon monster VII; 6th: repulsion, geas/quest, analyze dweomer; 5th: wall of force, teleport, dismissal, cone of cold; 4th: scrying, black tentacles, detect scrying, confusion; 3rd: slow, nondetection, heroism, dispel magic; 2nd: scorching ray, resist energy, protection from arrows, invisibility, hypnotic pattern; 1st: shield, magic missile, mage armor, identify, comprehend languages", "Has no Str or Dex: it can neither move nor fight, and fails every Reflex save", hiveMind, "Telepathy 50 miles, with any thinking creature that she knows of", "Speed: 0 ft.", "Space and reach: 10 ft./5 ft.", "Grapple +24"],
  },
  {
    name: "Frost Worm", cr: 12, size: "huge", creatureType: "magical beast", subtypes: ["cold"], alignment: "N", level: 14, hitDice: "14d10 + 70", hp: 147,
    abilities: { str: 26, dex: 10, con: 20, int: 2, wis: 11, cha: 11 }, saves: { fort: 14, ref: 9, will: 6 }, initiative: 4, speed: 30, baseAttack: 14, armor: { natural: 10 },
    defences: { immune: ["cold"], vulnerable: ["fire"] },
    attacks: [{ name: "Bite", bonuses: [21], damage: "2d8 + 12", bypasses: ["bludgeoning", "piercing", "slashing"], extra: [{ amount: "1d8", kind: "cold" }] }],
    powers: [
      { name: "Trill", about: "Stuns all within 100 ft. but frost worms, while it trills and 1d4 rounds more: use it again to keep it up. A victim who is attacked or shaken hard saves anew. One who saves is safe for a day.", dc: 17, keywords: ["sonic", "hearing", "mind-affecting", "compulsion", "enchantment"], stages: against("will", inflict("stunned", "1d4 + 1")) },
      { name: "Breath weapon", about: "Cold: 30-foot cone, once an hour. Those whom its trill has stunned get no save.", dc: 22, recharge: 600, stages: [{ if: is("stunned"), do: [damage("15d6", "cold")] }, { if: isNot("stunned"), save: "ref", do: [blast("15d6", "cold")] }] },
      { name: "Cold", about: "Chills a foe whose fist or natural weapon has just hit it.", action: "free", stages: does(damage("1d8", "cold")) },
      { name: "Death throes", about: "Bursts into ice as it dies, out to 100 ft.", action: "free", dc: 22, stages: against("ref", blast("12d6", "cold"), blast("8d6", "weapon", { bypasses: ["piercing"] })) },
    ],
    feats: ["Alertness", "Improved Initiative", "Improved Natural Attack (bite)", "Iron Will", "Weapon Focus (bite)"],
    traits: ["Speed: 30 ft., burrow 10 ft.", "Space and reach: 15 ft./10 ft.", "Grapple +30", "Senses: darkvision 60 ft., low-light vision"],
  },
  {
    name: "Shrieker", cr: 1, size: "medium", creatureType: "plant", alignment: "N", level: 2, hitDice: "2d8 + 2", hp: 11,
    abilities: { str: 0, dex: 0, con: 13, int: 0, wis: 2, cha: 1 }, saves: { fort: 4, ref: 0, will: -4 }, initiative: -5, speed: 0, baseAttack: 1, armor: { natural: 3 },
    traits: ["Shriek: screams for 1d3 rounds when anything moves or shines within 10 ft., which draws whatever lives nearby", "Speed: 0 ft.", "Space and reach: 5 ft./0 ft.", "Grapple -4", "Senses: low-light vision"],
  },
  {
    name: "Violet Fungus", cr: 3, size: "medium", creatureType: "plant", alignment: "N", level: 2, hitDice: "2d8 + 6", hp: 15,
    abilities: { str: 14, dex: 8, con: 16, int: 0, wis: 11, cha: 9 }, saves: { fort: 6, ref: -1, will: 0 }, initiative: -1, speed: 10, baseAttack: 1, armor: { natural: 4 },
    attacks: [{ name: "Tentacle", bonuses: [3, 3, 3, 3], damage: "1d6 + 2", bypasses: ["bludgeoning"], ...poison(14, [sap("str", "1d4"), sap("con", "1d4")]) }],
    traits: ["Space and reach: 5 ft./10 ft.", "Grapple +3", "Senses: low-light vision"],
  },
];
