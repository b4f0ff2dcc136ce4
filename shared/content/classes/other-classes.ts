// The figures are Open Game Content: see OGL.txt.

/** A class that is no magic system's own. */
export interface OtherClass {
  /** The class level from which each level also counts for a casting class (E10). */
  readonly advancesFrom?: number;
  /** How many casting classes it advances at once; 1 if absent. */
  readonly advancesAtOnce?: number;
  /** Its levels raise caster level, and nothing else. */
  readonly casterLevelOnly?: boolean;
  readonly levelMax?: number;
}

// biome-ignore format: a table
const plain = [
  "barbarian", "fighter", "monk", "rogue", "adept", "aristocrat", "commoner", "expert", "warrior", "arcane archer", "assassin",
  "blackguard", "dragon disciple", "duelist", "dwarven defender", "horizon walker", "shadowdancer",
];

export const otherClasses: Readonly<Record<string, OtherClass>> = {
  ...Object.fromEntries(plain.map((id) => [id, {}])),
  "arcane trickster": { advancesFrom: 1, levelMax: 10 },
  archmage: { advancesFrom: 1, levelMax: 5 },
  "eldritch knight": { advancesFrom: 2, levelMax: 10 },
  hierophant: { casterLevelOnly: true, levelMax: 5 },
  loremaster: { advancesFrom: 1, levelMax: 10 },
  "mystic theurge": { advancesFrom: 1, advancesAtOnce: 2, levelMax: 10 },
  thaumaturgist: { advancesFrom: 1, levelMax: 5 },
};
