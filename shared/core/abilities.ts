export const abilities = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof abilities)[number];

/** Only Con may be `null`: the undead and constructs have none. */
export type Scores = Readonly<Record<Exclude<Ability, "con">, number> & { con: number | null }>;

export const saves = ["fort", "ref", "will"] as const;
export type Save = (typeof saves)[number];

export const modifiable = [...abilities, ...saves, "saves", "concentration", "initiative"] as const;

export const bonusTypes = [
  "untyped",
  "alchemical",
  "circumstance",
  "competence",
  "dodge",
  "enhancement",
  "insight",
  "luck",
  "morale",
  "profane",
  "racial",
  "resistance",
  "sacred",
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

export function bonusOf(score: number | null): number {
  return score === null ? 0 : Math.floor((score - 10) / 2);
}
