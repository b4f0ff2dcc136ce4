export const abilities = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof abilities)[number];

/** Only Con may be `null`: the undead and constructs have none. */
export type Scores = Readonly<Record<Exclude<Ability, "con">, number> & { con: number | null }>;

export const saves = ["fort", "ref", "will"] as const;
export type Save = (typeof saves)[number];

/** `damage` is a weapon's, `checks` are skill and ability checks, and `penetration` is against spell resistance. */
export const modifiable = [
  ...abilities,
  ...saves,
  "saves",
  "concentration",
  "initiative",
  "ac",
  "attack",
  "damage",
  "checks",
  "skills",
  "speed",
  "maxHp",
  "casterLevel",
  "dc",
  "penetration",
] as const;

export const bonusTypes = [
  "untyped",
  "alchemical",
  "armor",
  "armor enhancement",
  "circumstance",
  "competence",
  "deflection",
  "dodge",
  "enhancement",
  "inherent",
  "insight",
  "luck",
  "morale",
  "natural",
  "natural enhancement",
  "natural increase",
  "profane",
  "racial",
  "resistance",
  "sacred",
  "shield",
  "shield enhancement",
  "size",
] as const;

export interface Modifier {
  /** `saves` is all three. */
  readonly to: (typeof modifiable)[number];
  readonly amount: number;
  /** Untyped if absent. */
  readonly type?: (typeof bonusTypes)[number];
}

export const abilityNames: Readonly<Record<Ability, string>> = {
  str: "Str",
  dex: "Dex",
  con: "Con",
  int: "Int",
  wis: "Wis",
  cha: "Cha",
};

export const saveNames: Readonly<Record<Save, string>> = { fort: "Fortitude", ref: "Reflex", will: "Will" };

export const modifiedNames: Readonly<Record<Modifier["to"], string>> = {
  ...abilityNames,
  ...saveNames,
  saves: "Saves",
  concentration: "Concentration",
  initiative: "Initiative",
  ac: "Armor Class",
  attack: "Attack rolls",
  damage: "Weapon damage",
  checks: "Skill and ability checks",
  skills: "Skill checks",
  speed: "Speed",
  maxHp: "Maximum hit points",
  casterLevel: "Caster level",
  dc: "Save DCs",
  penetration: "Checks against spell resistance",
};

export function bonusOf(score: number | null): number {
  return score === null ? 0 : Math.floor((score - 10) / 2);
}
