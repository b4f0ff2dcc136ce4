// The figures are Open Game Content: see OGL.txt.

import type { Power } from "../../../core/arsenal.js";
import {
  against,
  bonus,
  condition,
  damage,
  does,
  forbid,
  grant,
  isNot,
  living,
  note,
  one,
  penalty,
  sap,
} from "../../spells/writing.js";
import { enervation } from "../as-spells.js";
import type { Monster } from "../monster.js";
import { breath, improvedGrab, inflict, onceIn, poison, quickened, rake, rend, rider, spellLike } from "../writing.js";
import { hydras } from "./hydras.js";

const covey =
  "Covey: three hags within 10 ft. can all spend a full round to cast one of these, each thrice daily at caster level 9: Vision, Veil (DC 19), Polymorph, Mirage Arcana (DC 18), Mind Blank, Forcecage, Dream, Control Weather, Bestow Curse (DC 17), Animate Dead";
const chaoticWounds = "Its fast healing does not mend what chaotic weapons deal";

function captivatingSong(dc: number): Power {
  const drawn = note(
    "Walks straight to the singer and does nothing but defend itself; beside her, not even that. Danger on the way, or a countersong, gives a new save",
  );
  return {
    name: "Captivating song",
    about:
      "Draws all within 300 ft. but harpies. Lift it a round after the song stops. One who saves is safe for a day.",
    dc,
    keywords: ["sonic", "hearing", "mind-affecting", "charm", "enchantment"],
    stages: against("will", grant([forbid("attacks"), forbid("casting"), drawn], { lingers: true })),
  };
}

// biome-ignore format: a stat block reads best in few lines
export const monstersHToI: readonly Monster[] = [
  {
    name: "Annis", cr: 6, size: "large", creatureType: "monstrous humanoid", alignment: "CE", level: 7, hitDice: "7d8 + 14", hp: 45,
    abilities: { str: 25, dex: 12, con: 14, int: 13, wis: 13, cha: 10 }, saves: { fort: 6, ref: 6, will: 6 }, initiative: 1, speed: 40, baseAttack: 7, armor: { natural: 10 },
    defences: { damageReduction: { amount: 2, unless: "bludgeoning" }, spellResistance: 19 },
    attacks: [{ name: "Claw", bonuses: [13, 13], damage: "1d6 + 7", bypasses: ["piercing", "slashing"] }, { name: "Bite", bonuses: [8], damage: "1d6 + 3", bypasses: ["bludgeoning", "piercing", "slashing"] }, rake(13, "1d6 + 7")],
    powers: [rend("2d6 + 10")],
    innate: spellLike(8, 3, "Disguise Self", "Fog Cloud"),
    feats: ["Alertness", "Blind-Fight", "Great Fortitude"],
    traits: [improvedGrab("a claw", "a Large or smaller foe"), "Rake: only at a foe that it grapples", covey, "Space and reach: 10 ft./10 ft.", "Grapple +18", "Senses: darkvision 60 ft."],
  },
  {
    name: "Green Hag", cr: 5, size: "medium", creatureType: "monstrous humanoid", alignment: "CE", level: 9, hitDice: "9d8 + 9", hp: 49,
    abilities: { str: 19, dex: 12, con: 12, int: 13, wis: 13, cha: 14 }, saves: { fort: 6, ref: 7, will: 7 }, initiative: 1, speed: 30, baseAttack: 9, armor: { natural: 11 },
    defences: { spellResistance: 18 },
    attacks: [{ name: "Claw", bonuses: [13, 13], damage: "1d4 + 4", bypasses: ["piercing", "slashing"] }, { name: "Weakness", bonuses: [13], touch: true, routine: 2, ...rider("fort", 16, [], sap("str", "2d4")) }],
    innate: spellLike(9, "at will", "Dancing Lights", "Disguise Self", ["Ghost Sound", 12], "Invisibility", "Pass without Trace", "Tongues", "Water Breathing"),
    feats: ["Alertness", "Blind-Fight", "Combat Casting", "Great Fortitude"],
    traits: ["Mimicry: copies the calls of the local animals", covey, "Speed: 30 ft., swim 30 ft.", "Grapple +13", "Senses: darkvision 90 ft."],
  },
  {
    name: "Sea Hag", cr: 4, size: "medium", creatureType: "monstrous humanoid", subtypes: ["aquatic"], alignment: "CE", level: 3, hitDice: "3d8 + 6", hp: 19,
    abilities: { str: 19, dex: 12, con: 12, int: 10, wis: 13, cha: 14 }, saves: { fort: 2, ref: 4, will: 4 }, initiative: 1, speed: 30, baseAttack: 3, armor: { natural: 3 },
    defences: { spellResistance: 14 },
    attacks: [{ name: "Claw", bonuses: [7, 7], damage: "1d4 + 4", bypasses: ["piercing", "slashing"] }],
    powers: [
      { name: "Horrific appearance", about: "Saps all who see it, hags aside. It tests each creature only once a day.", action: "free", dc: 13, keywords: ["sight"], stages: against("fort", sap("str", "2d6")) },
      { name: "Evil eye", about: "Stares at one creature up to 30 ft. off. Dispel Evil or Remove Curse ends the daze.", dc: 13, perDay: 3, targets: one, keywords: ["fear", "curse"], stages: [...against("will", inflict("dazed", 3, "days")), { if: { previous: "failed" }, save: "fort", do: [{ type: "slay" }] }] },
    ],
    feats: ["Alertness", "Toughness"],
    traits: ["Amphibious: lives on land as long as it likes", covey, "Speed: 30 ft., swim 40 ft.", "Grapple +7"],
  },
  {
    name: "Halfling, 1st-Level Warrior", cr: 0.5, size: "small", creatureType: "humanoid", subtypes: ["halfling"], alignment: "N", level: 1, hitDice: "1d8 + 1", hp: 5,
    abilities: { str: 11, dex: 13, con: 12, int: 10, wis: 9, cha: 8 }, saves: { fort: 4, ref: 2, will: 0 }, initiative: 1, speed: 20, baseAttack: 1, armor: { armor: 3, shield: 1 },
    attacks: [{ name: "Longsword", bonuses: [3], damage: "1d6", bypasses: ["slashing"], threat: 19 }, { name: "Light crossbow", bonuses: [3], damage: "1d6", ranged: true, bypasses: ["piercing"], threat: 19, routine: 2 }],
    elements: [bonus("saves", 2, "morale", "fear")],
    feats: ["Weapon Focus (longsword)"],
    traits: ["+1 to hit with a sling or anything thrown", "Grapple -3"],
  },
  {
    name: "Harpy", cr: 4, size: "medium", creatureType: "monstrous humanoid", alignment: "CE", level: 7, hitDice: "7d8", hp: 31,
    abilities: { str: 10, dex: 15, con: 10, int: 7, wis: 12, cha: 17 }, saves: { fort: 2, ref: 7, will: 6 }, initiative: 2, speed: 20, baseAttack: 7, armor: { natural: 1 },
    attacks: [{ name: "Club", bonuses: [7, 2], damage: "1d6", bypasses: ["bludgeoning"] }, { name: "Claw", bonuses: [2, 2], damage: "1d3", bypasses: ["piercing", "slashing"] }],
    powers: [captivatingSong(16)],
    feats: ["Dodge", "Flyby Attack", "Persuasive"],
    traits: ["Speed: 20 ft., fly 80 ft. (average)", "Grapple +7", "Senses: darkvision 60 ft."],
  },
  {
    name: "Harpy Archer, 7th-Level Fighter", cr: 11, size: "medium", creatureType: "monstrous humanoid", alignment: "CE", level: 14, hitDice: "7d8 + 7d10 + 28", hp: 103,
    abilities: { str: 12, dex: 20, con: 14, int: 6, wis: 11, cha: 19 }, saves: { fort: 11, ref: 14, will: 11 }, initiative: 9, speed: 20, baseAttack: 14, armor: { natural: 1, armor: 6, deflection: 1 },
    attacks: [{ name: "+1 frost composite longbow (+1 Str bonus)", bonuses: [22, 17, 12], damage: "1d8 + 4", ranged: true, bypasses: ["piercing", "magic"], threat: 19, critical: 3, extra: [{ amount: "1d6", kind: "cold" }] }, { name: "Claw", bonuses: [15, 15], damage: "1d3 + 1", bypasses: ["piercing", "slashing"], routine: 2 }],
    powers: [captivatingSong(17)],
    items: [{ name: "Potion of Cure Moderate Wounds", spell: "Cure Moderate Wounds", casterLevel: 3, charges: 1 }, { name: "Potion of Cat's Grace", spell: "Cat's Grace", casterLevel: 3, charges: 1 }],
    feats: ["Alertness", "Improved Critical (composite longbow)", "Improved Initiative", "Iron Will", "Manyshot", "Point Blank Shot", "Rapid Shot", "Weapon Focus (composite longbow)", "Weapon Specialization (composite longbow)"],
    traits: ["Special arrows: ten of cold iron, ten silvered, five +2", "Wears +3 studded leather, a +2 cloak, a +1 ring and lesser archer's bracers, all counted in its figures", "Speed: 20 ft., fly 80 ft. (average)", "Grapple +15", "Senses: darkvision 60 ft."],
  },
  {
    name: "Hellhound", cr: 3, size: "medium", creatureType: "outsider", subtypes: ["evil", "extraplanar", "fire", "lawful"], alignment: "LE", level: 4, hitDice: "4d8 + 4", hp: 22,
    abilities: { str: 13, dex: 13, con: 13, int: 6, wis: 10, cha: 6 }, saves: { fort: 5, ref: 5, will: 4 }, initiative: 5, speed: 40, baseAttack: 4, armor: { natural: 5 },
    defences: { immune: ["fire"], vulnerable: ["cold"] },
    attacks: [{ name: "Bite", bonuses: [5], damage: "1d8 + 1", bypasses: ["bludgeoning", "piercing", "slashing"], extra: [{ amount: "1d6", kind: "fire" }] }],
    powers: [breath("10-foot cone", 13, "2d6", "fire", { recharge: "2d4" })],
    feats: ["Improved Initiative", "Run", "Track"],
    traits: ["Grapple +5", "Senses: darkvision 60 ft., scent"],
  },
  {
    name: "Nessian Warhound", cr: 9, size: "large", creatureType: "outsider", subtypes: ["evil", "extraplanar", "fire", "lawful"], alignment: "LE", level: 12, hitDice: "12d8 + 60", hp: 114,
    abilities: { str: 26, dex: 14, con: 20, int: 4, wis: 12, cha: 6 }, saves: { fort: 13, ref: 10, will: 9 }, initiative: 6, speed: 40, baseAttack: 12, armor: { natural: 7, armor: 6 },
    defences: { immune: ["fire"], vulnerable: ["cold"] },
    attacks: [{ name: "Bite", bonuses: [20], damage: "2d6 + 12", bypasses: ["bludgeoning", "piercing", "slashing"], threat: 19, extra: [{ amount: "1d8", kind: "fire" }] }],
    powers: [breath("10-foot cone", 21, "3d6", "fire", { recharge: "2d4" })],
    feats: ["Alertness", "Improved Critical (bite)", "Improved Initiative", "Track", "Weapon Focus (bite)"],
    traits: ["Space and reach: 10 ft./10 ft.", "Grapple +24", "Senses: darkvision 60 ft., scent"],
  },
  {
    name: "Hippogriff", cr: 2, size: "large", creatureType: "magical beast", alignment: "N", level: 3, hitDice: "3d10 + 9", hp: 25,
    abilities: { str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8 }, saves: { fort: 6, ref: 5, will: 2 }, initiative: 2, speed: 50, baseAttack: 3, armor: { natural: 4 },
    attacks: [{ name: "Claw", bonuses: [6, 6], damage: "1d4 + 4", bypasses: ["piercing", "slashing"] }, { name: "Bite", bonuses: [1], damage: "1d8 + 2", bypasses: ["bludgeoning", "piercing", "slashing"] }],
    feats: ["Dodge", "Wingover"],
    traits: ["Speed: 50 ft., fly 100 ft. (average)", "Space and reach: 10 ft./5 ft.", "Grapple +11", "Senses: darkvision 60 ft., low-light vision, scent"],
  },
  {
    name: "Hobgoblin, 1st-Level Warrior", cr: 0.5, size: "medium", creatureType: "humanoid", subtypes: ["goblinoid"], alignment: "LE", level: 1, hitDice: "1d8 + 2", hp: 6,
    abilities: { str: 13, dex: 13, con: 14, int: 10, wis: 9, cha: 8 }, saves: { fort: 4, ref: 1, will: -1 }, initiative: 1, speed: 30, baseAttack: 1, armor: { armor: 3, shield: 1 },
    attacks: [{ name: "Longsword", bonuses: [2], damage: "1d8 + 1", bypasses: ["slashing"], threat: 19 }, { name: "Javelin", bonuses: [2], damage: "1d6 + 1", ranged: true, bypasses: ["piercing"], routine: 2 }],
    feats: ["Alertness"],
    traits: ["Grapple +2", "Senses: darkvision 60 ft."],
  },
  {
    name: "Homunculus", cr: 1, size: "tiny", creatureType: "construct", level: 2, hitDice: "2d10", hp: 11,
    abilities: { str: 8, dex: 15, con: null, int: 10, wis: 12, cha: 7 }, saves: { fort: 0, ref: 4, will: 1 }, initiative: 2, speed: 20, baseAttack: 1,
    attacks: [{ name: "Bite", bonuses: [2], damage: "1d4 - 1", bypasses: ["bludgeoning", "piercing", "slashing"], ...poison(13, inflict("asleep", 1, "minutes"), inflict("asleep", "5d6", "minutes")) }],
    powers: [{ name: "Broken bond", about: "Wounds its maker when it is destroyed.", action: "free", targets: one, stages: does(damage("2d10", "untyped")) }],
    feats: ["Lightning Reflexes"],
    traits: ["Has its maker's alignment and knowledge, and shares what it sees and hears from up to 1,500 ft. It dies when its maker does", "Speed: 20 ft., fly 50 ft. (good)", "Space and reach: 2-1/2 ft./0 ft.", "Grapple -8", "Senses: darkvision 60 ft., low-light vision"],
  },
  {
    name: "Howler", cr: 3, size: "large", creatureType: "outsider", subtypes: ["chaotic", "evil", "extraplanar"], alignment: "CE", level: 6, hitDice: "6d8 + 12", hp: 39,
    abilities: { str: 21, dex: 17, con: 15, int: 6, wis: 14, cha: 8 }, saves: { fort: 7, ref: 8, will: 7 }, initiative: 7, speed: 60, baseAttack: 6, armor: { natural: 5 },
    attacks: [{ name: "Bite", bonuses: [10], damage: "2d8 + 5", bypasses: ["bludgeoning", "piercing", "slashing"] }, { name: "Quill", bonuses: [5], damage: "1d6 + 2", bypasses: ["piercing"], ...rider("ref", 16, [], grant([penalty("attack", 1), penalty("saves", 1), penalty("checks", 1), note("A lodged quill. Pulling it out deals 1d6, or nothing with Heal DC 20")], { lingers: true })) }],
    powers: [{ name: "Howl", about: "Use it for each full hour that a creature has had to listen.", action: "free", dc: 12, targets: { only: isNot("outsider") }, keywords: ["sonic", "hearing", "mind-affecting"], stages: against("will", sap("wis", 1)) }],
    feats: ["Alertness", "Combat Reflexes", "Improved Initiative"],
    traits: ["Quills: 1d4 of them strike along with each bite. A full attack rolls one; make the others singly. The server counts one lodged quill's -1; the table adds -1 for each further one", "Space and reach: 10 ft./5 ft.", "Grapple +15", "Senses: darkvision 60 ft."],
  },
  ...hydras,
  {
    name: "Kolyarut", cr: 12, size: "medium", creatureType: "construct", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 13, hitDice: "13d10 + 20", hp: 91,
    abilities: { str: 14, dex: 13, con: null, int: 10, wis: 17, cha: 16 }, saves: { fort: 6, ref: 7, will: 7 }, initiative: 1, speed: 20, baseAttack: 9, armor: { natural: 10, armor: 6 },
    defences: { damageReduction: { amount: 10, unless: "chaotic" }, fastHealing: 5, spellResistance: 22 },
    attacks: [{ name: "Vampiric touch", bonuses: [11, 6], touch: true, onHit: [{ if: living, keywords: ["necromancy"], do: [damage("5d6", "untyped", { drains: 600 })] }] }, { name: "Enervation ray", bonuses: [10], ranged: true, touch: true, routine: 2, onHit: enervation }, { name: "+2 longsword", bonuses: [13, 8], damage: "1d8 + 5", bypasses: ["slashing", "magic"], threat: 19, routine: 3 }, { name: "Slam", bonuses: [11, 6], damage: "1d6 + 3", bypasses: ["bludgeoning"], routine: 4 }],
    innate: [quickened(13, "Suggestion", 16), ...spellLike(13, "at will", ["Discern Lies", 17], "Disguise Self", ["Fear", 17], ["Hold Person", 16], "Invisibility", "Locate Creature", ["Suggestion", 16]), ...spellLike(13, 1, ["Hold Monster", 17], "Mark of Justice"), ...onceIn(7, 13, ["Geas/Quest", "Once a week"])],
    feats: ["Alertness", "Combat Casting", "Great Fortitude", "Lightning Reflexes", "Quicken Spell-Like Ability (suggestion)"],
    traits: [chaoticWounds, "Speed: 20 ft. in banded mail; base speed 30 ft.", "Grapple +11", "Senses: darkvision 60 ft., low-light vision"],
  },
  {
    name: "Marut", cr: 15, size: "large", creatureType: "construct", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 15, hitDice: "15d10 + 30", hp: 112,
    abilities: { str: 35, dex: 13, con: null, int: 12, wis: 17, cha: 18 }, saves: { fort: 7, ref: 6, will: 8 }, initiative: 1, speed: 30, baseAttack: 11, armor: { natural: 16, armor: 8 },
    defences: { damageReduction: { amount: 15, unless: "chaotic" }, fastHealing: 10, spellResistance: 25 },
    attacks: [{ name: "Fist of thunder", bonuses: [22], damage: "2d6 + 12", bypasses: ["bludgeoning"], extra: [{ amount: "3d6", kind: "sonic" }], ...rider("fort", 31, [], inflict("deafened", "2d6")) }, { name: "Fist of lightning", bonuses: [22], damage: "2d6 + 12", bypasses: ["bludgeoning"], extra: [{ amount: "3d6", kind: "electricity" }], ...rider("fort", 31, [], inflict("blinded", "2d6")) }],
    innate: [...spellLike(14, "at will", "Air Walk", "Dimension Door", ["Fear", 18], ["Command, Greater", 19], "Dispel Magic, Greater", ["Inflict Light Wounds, Mass", 19], "Locate Creature", "True Seeing"), ...spellLike(14, 1, ["Chain Lightning", 20], ["Circle of Death", 20], "Mark of Justice", "Wall of Force"), ...onceIn(7, 14, ["Earthquake", 22, "Once a week"], ["Geas/Quest", "Once a week"], ["Plane Shift", 21, "Once a week"])],
    feats: ["Ability Focus (fists)", "Awesome Blow", "Combat Casting", "Great Fortitude", "Improved Bull Rush", "Power Attack"],
    traits: [chaoticWounds, "Speed: 30 ft. in full plate armor; base speed 40 ft.", "Space and reach: 10 ft./10 ft.", "Grapple +27", "Senses: darkvision 60 ft., low-light vision"],
  },
  {
    name: "Zelekhut", cr: 9, size: "large", creatureType: "construct", subtypes: ["extraplanar", "lawful"], alignment: "LN", level: 8, hitDice: "8d10 + 30", hp: 74,
    abilities: { str: 21, dex: 11, con: null, int: 10, wis: 17, cha: 15 }, saves: { fort: 4, ref: 2, will: 5 }, initiative: 0, speed: 35, baseAttack: 6, armor: { natural: 10, armor: 8 },
    defences: { damageReduction: { amount: 10, unless: "chaotic" }, fastHealing: 5, spellResistance: 20 },
    attacks: [{ name: "Spiked chain", bonuses: [10, 10], damage: "2d6 + 5", bypasses: ["piercing"], extra: [{ amount: "1d6", kind: "electricity" }] }],
    innate: [...spellLike(8, "at will", "Clairaudience/Clairvoyance", "Dimensional Anchor", "Dispel Magic", ["Fear", 16], ["Hold Person", 15], "Locate Creature", "True Seeing"), ...spellLike(8, 3, ["Hold Monster", 17], "Mark of Justice"), ...onceIn(7, 8, ["Geas, Lesser", 16, "Once a week"])],
    feats: ["Great Fortitude", "Ride-By Attack", "Spirited Charge"],
    traits: [chaoticWounds, "Puts out or draws in its chains and wings for free", "Speed: 35 ft. in plate barding, fly 40 ft. (average) in plate barding; base speed 50 ft., fly 60 ft. (average)", "Space and reach: 10 ft./10 ft.", "Grapple +15", "Senses: darkvision 60 ft., low-light vision"],
  },
  {
    name: "Invisible Stalker", cr: 7, size: "large", creatureType: "elemental", subtypes: ["air", "extraplanar"], alignment: "N", level: 8, hitDice: "8d8 + 16", hp: 52,
    abilities: { str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 11 }, saves: { fort: 4, ref: 10, will: 4 }, initiative: 8, speed: 30, baseAttack: 6, armor: { natural: 4 },
    attacks: [{ name: "Slam", bonuses: [10, 10], damage: "2d6 + 4", bypasses: ["bludgeoning"] }],
    elements: [condition("invisible")],
    feats: ["Combat Reflexes", "Improved Initiative", "Weapon Focus (slam)"],
    traits: ["Natural invisibility: lasts through its attacks, and through Invisibility Purge", "Tracks by Spot checks", "Slain away from its own plane, it only goes home", "Speed: 30 ft., fly 30 ft. (perfect)", "Space and reach: 10 ft./10 ft.", "Grapple +14", "Senses: darkvision 60 ft."],
  },
];
