// The figures are Open Game Content: see OGL.txt.
import { slowed } from "../../spells/rules/families.js";
import { against, bonus, does, forbid, grant, note, sap } from "../../spells/writing.js";
import type { Monster } from "../monster.js";
import { agesOf, type DragonKind } from "../true-dragon.js";
import { inflict, slumber } from "../writing.js";

const waterBreathing = "Breathes water, where its breath and its magic work as well as in air";
const alternateForm =
  "Alternate form: three times a day, a standard action makes it an animal or humanoid up to Medium size, with no time limit";

function gasRounds(age: number): string {
  return `1d6 + ${age}`;
}

// Each of `byAge` is size, Str, Con, Int, Wis, Cha, spell resistance and challenge rating.
// biome-ignore format: tables
const kinds: readonly DragonKind[] = [
  {
    colour: "Black", subtype: "water", alignment: "CE", immune: ["acid"], hitDice: 4, speed: { land: 60, fly: 100, other: "swim 60 ft." }, castsFrom: 5,
    breath: { shape: "line", energy: "acid", dice: 2, sides: 4 },
    innate: ({ age }) => [[4, { spell: "Darkness", perDay: 3, note: `Its radius is ${10 * age} feet` }], [8, { spell: "Plant Growth", perDay: 1 }], [10, { spell: "Insect Plague", perDay: 3 }], [12, { spell: "Charm Monster, Mass", perDay: 3, dc: 16, note: "Reptilian animals only, and it can talk with them. Counts as 1st level" }]],
    traits: ({ age, presenceDc }) => [[1, waterBreathing], [6, `Corrupt water: once a day it fouls water, 10 cubic feet of it, within ${30 * age} feet. Potions and carried liquids are spared by a Will save, DC ${presenceDc}`]],
    byAge: [
      ["T", 11, 13,  8, 11,  8,  0,  3], ["S", 13, 13,  8, 11,  8,  0,  4], ["M", 15, 15, 10, 11, 10,  0,  5],
      ["M", 17, 15, 10, 11, 10,  0,  7], ["L", 19, 17, 12, 13, 12, 17,  9], ["L", 23, 19, 12, 13, 12, 18, 11],
      ["H", 27, 21, 14, 15, 14, 21, 14], ["H", 29, 21, 14, 15, 14, 22, 16], ["H", 31, 23, 16, 17, 16, 23, 18],
      ["H", 33, 23, 16, 17, 16, 25, 19], ["G", 35, 25, 18, 19, 18, 26, 20], ["G", 37, 27, 20, 21, 20, 28, 22],
    ],
  },
  {
    colour: "Blue", subtype: "earth", alignment: "LE", immune: ["electricity"], hitDice: 6, speed: { land: 40, fly: 100, other: "burrow 20 ft." }, castsFrom: 4, domains: "Air, Evil and Law",
    breath: { shape: "line", energy: "electricity", dice: 2, sides: 8 },
    innate: ({ presenceDc }) => [[1, { spell: "Create Water", perDay: 3, note: `Or destroys as much. Potions and carried liquids are spared by a Will save, DC ${presenceDc}` }], [6, { spell: "Ventriloquism", perDay: 3 }], [8, { spell: "Hallucinatory Terrain", perDay: 1 }], [10, { spell: "Veil", perDay: 1 }], [12, { spell: "Mirage Arcana", perDay: 1 }]],
    traits: ({ presenceDc }) => [[4, `Sound imitation: copies whatever it has heard. A Will save, DC ${presenceDc}, tells the fake`]],
    byAge: [
      ["S", 13, 13, 10, 11, 10,  0,  3], ["M", 15, 15, 10, 11, 10,  0,  4], ["M", 17, 15, 12, 13, 12,  0,  6],
      ["L", 19, 17, 14, 15, 14,  0,  8], ["L", 23, 19, 14, 15, 14, 19, 11], ["H", 27, 21, 16, 17, 16, 21, 14],
      ["H", 29, 21, 16, 17, 16, 22, 16], ["H", 31, 23, 18, 19, 18, 24, 18], ["H", 33, 23, 18, 19, 18, 25, 19],
      ["G", 35, 25, 20, 21, 20, 27, 21], ["G", 37, 27, 20, 21, 20, 29, 23], ["G", 39, 27, 22, 23, 22, 31, 25],
    ],
  },
  {
    colour: "Green", subtype: "air", alignment: "LE", immune: ["acid"], hitDice: 5, speed: { land: 40, fly: 100, other: "swim 40 ft." }, castsFrom: 4,
    breath: { shape: "cone", energy: "acid", dice: 2, sides: 6 },
    innate: () => [[6, { spell: "Suggestion", perDay: 3 }], [8, { spell: "Plant Growth", perDay: 1 }], [10, { spell: "Dominate Person", perDay: 3 }], [12, { spell: "Command Plants", perDay: 1 }]],
    traits: () => [[1, waterBreathing]],
    byAge: [
      ["S", 13, 13, 10, 11, 10,  0,  3], ["M", 15, 15, 10, 11, 10,  0,  4], ["M", 17, 15, 12, 13, 12,  0,  5],
      ["L", 19, 17, 14, 15, 14,  0,  8], ["L", 23, 19, 14, 15, 14, 19, 11], ["H", 27, 21, 16, 17, 16, 21, 13],
      ["H", 29, 21, 16, 17, 16, 22, 16], ["H", 31, 23, 18, 19, 18, 24, 18], ["H", 33, 23, 18, 19, 18, 25, 19],
      ["G", 35, 25, 20, 21, 20, 27, 21], ["G", 37, 27, 20, 21, 20, 28, 22], ["G", 39, 27, 22, 23, 22, 30, 24],
    ],
  },
  {
    colour: "Red", subtype: "fire", alignment: "CE", hitDice: 7, speed: { land: 40, fly: 100 }, castsFrom: 3, domains: "Chaos, Evil and Fire",
    breath: { shape: "cone", energy: "fire", dice: 2, sides: 10 },
    innate: ({ age }) => [[4, { spell: "Locate Object", perDay: age }], [8, { spell: "Suggestion", perDay: 3 }], [10, { spell: "Find the Path", perDay: 1 }], [12, { spell: "Discern Location", perDay: 1 }]],
    byAge: [
      ["M", 17, 15, 10, 11, 10,  0,  4], ["L", 21, 17, 12, 13, 12,  0,  5], ["L", 25, 17, 12, 13, 12,  0,  7],
      ["L", 29, 19, 14, 15, 14,  0, 10], ["H", 31, 21, 14, 15, 14, 19, 13], ["H", 33, 21, 16, 19, 16, 21, 15],
      ["H", 33, 23, 18, 19, 18, 23, 18], ["G", 35, 25, 20, 21, 20, 24, 20], ["G", 37, 27, 22, 23, 22, 26, 21],
      ["G", 39, 29, 24, 25, 24, 28, 23], ["G", 41, 31, 24, 25, 24, 30, 24], ["C", 45, 31, 26, 27, 26, 32, 26],
    ],
  },
  {
    colour: "White", subtype: "cold", alignment: "CE", hitDice: 3, speed: { land: 60, fly: 150, other: "burrow 30 ft., swim 60 ft." }, castsFrom: 6,
    breath: { shape: "cone", energy: "cold", dice: 1, sides: 6 },
    innate: () => [[4, { spell: "Fog Cloud", perDay: 3 }], [6, { spell: "Gust of Wind", perDay: 3 }], [8, { spell: "Solid Fog", perDay: 3, note: "Freezing fog: it ices all that it touches, as Grease does, but the dragon keeps its footing. Counts as 5th level" }], [10, { spell: "Wall of Ice", perDay: 3 }], [12, { spell: "Control Weather", perDay: 1 }]],
    traits: () => [[1, "Icewalking: climbs ice as with Spider Climb"]],
    byAge: [
      ["T", 11, 13,  6, 11,  6,  0,  2], ["S", 13, 13,  6, 11,  6,  0,  3], ["M", 15, 15,  6, 11,  6,  0,  4],
      ["M", 17, 15,  8, 11,  8,  0,  6], ["L", 19, 17,  8, 11, 10, 16,  8], ["L", 23, 19, 10, 11, 12, 18, 10],
      ["H", 27, 21, 12, 13, 12, 20, 12], ["H", 29, 21, 12, 13, 12, 21, 15], ["H", 31, 23, 14, 15, 14, 23, 17],
      ["H", 33, 23, 14, 15, 14, 24, 18], ["G", 35, 25, 14, 15, 16, 25, 19], ["G", 37, 27, 18, 19, 18, 27, 21],
    ],
  },
  {
    colour: "Brass", subtype: "fire", alignment: "CG", hitDice: 4, speed: { land: 60, fly: 150, other: "burrow 30 ft." }, castsFrom: 3, domains: "Chaos and Knowledge",
    breath: { shape: "line", energy: "fire", dice: 1, sides: 6 },
    gas: { name: "Sleep gas", keywords: ["sleep"], stages: (age) => against("will", slumber(gasRounds(age))) },
    innate: ({ age }) => [[1, { spell: "Speak with Animals" }], [4, { spell: "Endure Elements", perDay: 3, note: `Its radius is ${10 * age} feet` }], [6, { spell: "Suggestion", perDay: 1 }], [8, { spell: "Control Winds", perDay: 1 }], [10, { spell: "Control Weather", perDay: 1 }]],
    traits: () => [[12, "Summon djinni: once a day it brings one for 19 rounds, as a 7th-level spell"]],
    byAge: [
      ["T", 11, 13, 10, 11, 10,  0,  3], ["S", 13, 13, 10, 11, 10,  0,  4], ["M", 15, 15, 12, 13, 12,  0,  6],
      ["M", 17, 15, 12, 13, 12,  0,  8], ["L", 19, 17, 14, 15, 14, 18, 10], ["L", 23, 19, 14, 15, 14, 20, 12],
      ["H", 27, 21, 16, 17, 16, 22, 15], ["H", 29, 21, 16, 17, 16, 24, 17], ["H", 31, 23, 18, 19, 18, 25, 19],
      ["H", 33, 23, 18, 19, 18, 27, 20], ["G", 35, 25, 20, 21, 20, 28, 21], ["G", 37, 27, 20, 21, 20, 30, 23],
    ],
  },
  {
    colour: "Bronze", subtype: "water", alignment: "LG", immune: ["electricity"], hitDice: 6, speed: { land: 40, fly: 100, other: "swim 60 ft." }, castsFrom: 3, domains: "Animal, Law and Water",
    breath: { shape: "line", energy: "electricity", dice: 2, sides: 6 },
    gas: { name: "Repulsion gas", keywords: ["enchantment", "compulsion", "mind-affecting"], stages: (age) => against("will", grant([forbid("attacks"), forbid("casting"), note("Can do nothing but retreat")], { for: gasRounds(age) })) },
    innate: () => [[1, { spell: "Speak with Animals" }], [6, { spell: "Create Food and Water", perDay: 3 }], [6, { spell: "Fog Cloud", perDay: 3 }], [8, { spell: "Detect Thoughts", perDay: 3 }], [10, { spell: "Control Water", perDay: 3 }], [12, { spell: "Control Weather", perDay: 1 }]],
    traits: () => [[1, waterBreathing], [3, alternateForm]],
    byAge: [
      ["S", 13, 13, 14, 15, 14,  0,  3], ["M", 15, 15, 14, 15, 14,  0,  5], ["M", 17, 15, 16, 17, 16,  0,  7],
      ["L", 19, 17, 18, 19, 18,  0,  9], ["L", 23, 19, 18, 19, 18, 20, 12], ["H", 27, 21, 20, 21, 20, 22, 15],
      ["H", 29, 21, 20, 21, 20, 23, 17], ["H", 31, 23, 22, 23, 22, 25, 19], ["H", 33, 23, 22, 23, 22, 26, 20],
      ["G", 35, 25, 24, 25, 24, 28, 22], ["G", 37, 27, 26, 27, 26, 29, 23], ["G", 39, 27, 26, 27, 26, 31, 25],
    ],
  },
  {
    colour: "Copper", subtype: "earth", alignment: "CG", immune: ["acid"], hitDice: 5, speed: { land: 40, fly: 100 }, castsFrom: 3, domains: "Chaos, Earth and Trickery",
    breath: { shape: "line", energy: "acid", dice: 2, sides: 4 },
    gas: { name: "Slow gas", keywords: ["hindrance"], stages: (age) => against("fort", grant(slowed, { for: gasRounds(age) })) },
    innate: () => [[6, { spell: "Stone Shape", perDay: 2 }], [8, { spell: "Transmute Rock to Mud", perDay: 1, note: "This or its reverse, once a day in all" }], [8, { spell: "Transmute Mud to Rock", perDay: 1, note: "This or its reverse, once a day in all" }], [10, { spell: "Wall of Stone", perDay: 1 }], [12, { spell: "Move Earth", perDay: 1 }]],
    traits: () => [[1, "Climbs stone as with Spider Climb"]],
    byAge: [
      ["T", 11, 13, 12, 13, 12,  0,  3], ["S", 13, 13, 12, 13, 12,  0,  5], ["M", 15, 15, 14, 15, 14,  0,  7],
      ["M", 17, 15, 14, 15, 14,  0,  9], ["L", 19, 17, 16, 17, 16, 19, 11], ["L", 23, 19, 16, 17, 16, 21, 14],
      ["H", 27, 21, 18, 19, 18, 23, 16], ["H", 29, 21, 18, 19, 18, 25, 19], ["H", 31, 23, 20, 21, 20, 26, 20],
      ["H", 33, 23, 20, 21, 20, 28, 22], ["G", 35, 25, 22, 23, 22, 29, 23], ["G", 37, 27, 22, 23, 22, 31, 25],
    ],
  },
  {
    colour: "Gold", subtype: "fire", alignment: "LG", hitDice: 8, speed: { land: 60, fly: 150, other: "swim 60 ft." }, castsFrom: 3, domains: "Law, Luck and Good",
    breath: { shape: "cone", energy: "fire", dice: 2, sides: 10 },
    gas: { name: "Weakening gas", stages: (age) => against("fort", sap("str", age)) },
    innate: () => [[4, { spell: "Bless", perDay: 3 }], [8, { spell: "Geas/Quest", perDay: 1 }], [10, { spell: "Sunburst", perDay: 1 }], [12, { spell: "Foresight", perDay: 1 }]],
    powers: ({ age }) => [[6, { name: "Luck bonus", about: `Charms a gem, for itself and the good within ${10 * age} feet, or for one to whom it gives the gem.`, perDay: 1, stages: does(grant([bonus("saves", 1, "luck"), bonus("checks", 1, "luck")], { for: `1d3 + ${3 * age}`, unit: "hours" })) }]],
    traits: () => [[1, waterBreathing], [1, alternateForm], [8, "Detect gems: three times a day, in a 60-degree arc. One round tells if there are any, two how many, three their place, kind and worth"]],
    byAge: [
      ["M", 17, 15, 14, 15, 14,  0,  5], ["L", 21, 17, 16, 17, 16,  0,  7], ["L", 25, 17, 16, 17, 16,  0,  9],
      ["L", 29, 19, 18, 19, 18,  0, 11], ["H", 31, 21, 18, 19, 18, 21, 14], ["H", 33, 21, 20, 21, 20, 23, 16],
      ["H", 35, 23, 20, 21, 20, 25, 19], ["G", 39, 25, 24, 25, 24, 27, 21], ["G", 41, 27, 26, 27, 26, 28, 22],
      ["G", 43, 29, 28, 29, 28, 30, 24], ["C", 45, 31, 30, 31, 30, 31, 25], ["C", 47, 33, 32, 33, 32, 33, 27],
    ],
  },
  {
    colour: "Silver", subtype: "cold", alignment: "LG", immune: ["acid"], hitDice: 7, speed: { land: 40, fly: 100 }, castsFrom: 3, domains: "Sun, Air, Good and Law",
    breath: { shape: "cone", energy: "cold", dice: 2, sides: 8 },
    gas: { name: "Paralyzing gas", keywords: ["paralysis"], stages: (age) => against("fort", inflict("paralyzed", gasRounds(age))) },
    innate: () => [[4, { spell: "Feather Fall", perDay: 2 }], [6, { spell: "Fog Cloud", perDay: 3 }], [8, { spell: "Control Winds", perDay: 3 }], [10, { spell: "Control Weather", perDay: 1 }], [12, { spell: "Reverse Gravity", perDay: 1 }]],
    traits: () => [[1, alternateForm], [1, "Cloudwalking: cloud and fog bear it, when it wishes"]],
    byAge: [
      ["S", 13, 13, 14, 15, 14,  0,  4], ["M", 15, 15, 14, 15, 14,  0,  5], ["M", 17, 15, 16, 17, 16,  0,  7],
      ["L", 19, 17, 18, 19, 18,  0, 10], ["L", 23, 19, 18, 19, 18, 20, 13], ["H", 27, 21, 20, 21, 20, 22, 15],
      ["H", 29, 21, 20, 21, 20, 24, 18], ["H", 31, 23, 22, 23, 22, 26, 20], ["H", 33, 23, 24, 25, 24, 27, 21],
      ["G", 35, 25, 26, 27, 26, 29, 23], ["G", 39, 29, 28, 29, 28, 30, 24], ["C", 43, 31, 30, 31, 30, 32, 26],
    ],
  },
];

export const dragons: readonly Monster[] = kinds.flatMap(agesOf);
