// The figures are Open Game Content: see OGL.txt.
import { bonusOf } from "../../../core/abilities.js";
import type { Power } from "../../../core/arsenal.js";
import type { Monster } from "../monster.js";
import { breath } from "../writing.js";

// biome-ignore format: a table
const rows = [
  { word: "Five", heads: 5, hp: 55, str: 17, saves: { fort: 9, ref: 5, will: 3 }, toHit: 6, bite: "1d10 + 3" },
  { word: "Six", heads: 6, hp: 66, str: 17, saves: { fort: 10, ref: 6, will: 4 }, toHit: 8, bite: "1d10 + 3" },
  { word: "Seven", heads: 7, hp: 77, str: 19, saves: { fort: 10, ref: 6, will: 4 }, toHit: 10, bite: "1d10 + 4" },
  { word: "Eight", heads: 8, hp: 87, str: 19, saves: { fort: 11, ref: 7, will: 4 }, toHit: 11, bite: "1d10 + 4" },
  { word: "Nine", heads: 9, hp: 97, str: 21, saves: { fort: 11, ref: 7, will: 5 }, toHit: 13, bite: "1d10 + 5" },
  { word: "Ten", heads: 10, hp: 108, str: 21, saves: { fort: 12, ref: 8, will: 3 }, toHit: 14, bite: "1d10 + 5" },
  { word: "Eleven", heads: 11, hp: 118, str: 23, saves: { fort: 12, ref: 8, will: 5 }, toHit: 16, bite: "1d10 + 6" },
  { word: "Twelve", heads: 12, hp: 129, str: 23, saves: { fort: 13, ref: 9, will: 6 }, toHit: 17, bite: "2d8 + 6" },
];

const breeds = [
  { breed: "Hydra", sealedBy: "fire or acid" },
  { breed: "Pyrohydra", sealedBy: "cold or acid", energy: "fire" },
  { breed: "Cryohydra", sealedBy: "fire or acid", energy: "cold" },
] as const;

const con = 20;

function jets(heads: number, energy: "fire" | "cold"): Power {
  const about = `Each head breathes 3d6 of ${energy}, 20 ft. long and 10 ft. across. This is all ${heads} at the same targets.`;
  return breath("20-foot jet", 10 + Math.floor(heads / 2) + bonusOf(con), `${3 * heads}d6`, energy, { about });
}

export const hydras: readonly Monster[] = breeds.flatMap((kind) =>
  rows.map(({ word, heads, hp, str, saves, toHit, bite }): Monster => {
    const headHp = Math.floor(hp / heads);
    // biome-ignore format: a stat block reads best in few lines
    return {
      name: `${word}-Headed ${kind.breed}`, cr: heads - 1, size: "huge", creatureType: "magical beast", alignment: "N", level: heads, hitDice: `${heads}d10 + ${heads * bonusOf(con) + 3}`, hp,
      abilities: { str, dex: 12, con, int: 2, wis: 10, cha: 9 }, saves, initiative: 1, speed: 20, baseAttack: heads, armor: { natural: heads + 1 },
      defences: { fastHealing: 10 + heads },
      attacks: [{ name: "Bite", bonuses: Array<number>(heads).fill(toHit), damage: bite, bypasses: ["bludgeoning", "piercing", "slashing"] }],
      ...("energy" in kind && { cr: heads + 1, subtypes: [kind.energy], powers: [jets(heads, kind.energy)] }),
      feats: ["Combat Reflexes", "Iron Will", "Toughness", ...(heads >= 6 ? ["Weapon Focus (bite)"] : []), ...(heads >= 9 ? ["Blind-Fight"] : []), ...(heads >= 12 ? ["Improved Natural Attack (bite)"] : [])],
      traits: [
        "All its heads bite together, even when it has moved, charges or is provoked",
        `Heads: a slashing sunder that deals ${headHp} cuts one off, and costs the body ${Math.floor(headHp / 2)}. Two grow back after 1d4 rounds (${2 * heads} at most), unless a touch puts 5 ${kind.sealedBy} damage on the stump. It dies when all its necks are sealed`,
        "Speed: 20 ft., swim 20 ft.", "Space and reach: 15 ft./10 ft.", `Grapple +${heads + bonusOf(str) + 8}`, "Senses: darkvision 60 ft., low-light vision, scent",
      ],
    };
  }),
);
