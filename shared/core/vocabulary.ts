// The words that rules are written in. Each list is closed, so that a slip is refused instead of doing nothing.

// biome-ignore format: a table
export const creatureTypes = [
  "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid", "magical beast",
  "monstrous humanoid", "ooze", "outsider", "plant", "undead", "vermin",
] as const;

// biome-ignore format: a table
export const subtypes = [
  "air", "angel", "aquatic", "archon", "augmented", "chaotic", "cold", "dwarf", "earth", "elf", "evil", "extraplanar",
  "fire", "gnoll", "gnome", "goblinoid", "good", "halfling", "human", "incorporeal", "lawful", "native", "orc",
  "reptilian", "shapechanger", "swarm", "water",
] as const;

// biome-ignore format: a table
export const sizes = [
  "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal",
] as const;

// biome-ignore format: a table
export const alignments = [
  "LG", "NG", "CG", "LN", "N", "CN", "LE", "NE", "CE",
] as const;

// biome-ignore format: a table
export const energies = [
  "acid", "cold", "electricity", "fire", "sonic", "force", "positive", "negative",
] as const;

/** Only `weapon` meets damage reduction. No defence stops `untyped`. */
export const damageKinds = [...energies, "weapon", "nonlethal", "untyped"] as const;

/** What a blow can have that passes damage reduction or regeneration. */
// biome-ignore format: a table
export const weaponQualities = [
  "magic", "epic", "adamantine", "cold iron", "silver", "good", "evil", "lawful", "chaotic", "bludgeoning",
  "piercing", "slashing",
] as const;

// biome-ignore format: a table
export const conditionNames = [
  "asleep", "blinded", "blown away", "checked", "confused", "cowering", "dazed", "dazzled", "deafened", "entangled",
  "exhausted", "fascinated", "fatigued", "flat-footed", "frightened", "grappling", "helpless", "incorporeal",
  "invisible", "knocked down", "nauseated", "panicked", "paralyzed", "petrified", "pinned", "prone", "shaken",
  "sickened", "staggered", "stunned", "turned", "unconscious",
] as const;

/** What an attack or effect may be, besides its kind of damage. `sight`, `hearing` and `breath` mark what needs them. */
// biome-ignore format: a table
const natures = [
  "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation",
  "charm", "compulsion", "figment", "glamer", "pattern", "phantasm", "shadow", "scrying", "teleportation",
  "polymorph", "air", "earth", "water", "light", "darkness", "chaotic", "evil", "good", "lawful", "death", "fear",
  "language-dependent", "mind-affecting", "curse", "disease", "poison", "sleep", "paralysis", "stunning",
  "petrification", "confusion", "insanity", "fatigue", "pain", "gaze", "sight", "hearing", "breath", "hindrance",
  "possession", "control", "energy drain", "ability damage", "physical ability damage", "ability drain", "critical hits",
  "fortitude", "magic", "spell", "defensive casting", "melee", "ranged", "chaotic creature", "evil creature", "good creature",
  "lawful creature", "summoned creature", "targeted effects", "area effects",
] as const;

/** What something is immune to, or a bonus counts against. */
export const keywords = [...natures, ...energies, "weapon", "nonlethal", ...conditionNames] as const;

/** `ally` and those that name the caster are relative to a cast. The last four are never on a sheet: a variant says them. */
// biome-ignore format: a table
const standings = [
  "living", "mindless", "neutral", "dead", "dying", "summoned", "arcane caster", "spellcaster", "ally", "unwilling", "caster",
  "of the caster's type", "slain by death magic",
  "crystalline", "ferrous", "fungus", "harmed by light",
] as const;

/** What a creature may be, for a rule to test. */
export const tags = [...new Set([...creatureTypes, ...subtypes, ...sizes, ...conditionNames, ...standings])];

/** To attacks and Armor Class, for each of `sizes`. */
const sizeBonuses: readonly number[] = [8, 4, 2, 1, 0, -1, -2, -4, -8];

export function sizeBonus(size: (typeof sizes)[number] = "medium"): number {
  return sizeBonuses[sizes.indexOf(size)] ?? 0;
}

export type CreatureType = (typeof creatureTypes)[number];
export type Subtype = (typeof subtypes)[number];
export type DamageKind = (typeof damageKinds)[number];
export type ConditionName = (typeof conditionNames)[number];
export type Keyword = (typeof keywords)[number];
export type Tag = (typeof tags)[number];
