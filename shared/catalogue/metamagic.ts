export interface MetamagicFeat {
  readonly name: string;
  /** How many levels it adds. Heighten Spell adds what its caster chooses. */
  readonly levels: number;
}

export const metamagicFeats: readonly MetamagicFeat[] = [
  { name: "Empower Spell", levels: 2 },
  { name: "Enlarge Spell", levels: 1 },
  { name: "Extend Spell", levels: 1 },
  { name: "Heighten Spell", levels: 0 },
  { name: "Maximize Spell", levels: 3 },
  { name: "Quicken Spell", levels: 4 },
  { name: "Silent Spell", levels: 1 },
  { name: "Still Spell", levels: 1 },
  { name: "Widen Spell", levels: 3 },
];

/** In any letter case, with or without "Spell". */
export function findFeat(name: string): MetamagicFeat | undefined {
  const wanted = name.trim().toLowerCase();
  return metamagicFeats.find((feat) => [wanted, `${wanted} spell`].includes(feat.name.toLowerCase()));
}
