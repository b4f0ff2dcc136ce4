import * as z from "zod/mini";
import { type Refusal, refuse } from "../../core/refusal.js";

/** Foundry keeps what was typed into a box, so a number may be text. */
const number = z.union([z.number(), z.pipe(z.string().check(z.regex(/^\s*[-+]?\d+\s*$/)), z.transform(Number))]);
/** An empty box is "", "-" or null. */
const maybeNumber = z.pipe(
  z.transform((value) => (value === "" || value === "-" || value === null ? undefined : value)),
  z.optional(number),
);
const box = z.optional(maybeNumber);
const maybeText = z.nullish(z.string());
const total = z.object({ total: number });

const maybeTotal = z.nullish(z.object({ total: box }));
const flag = z.nullish(z.boolean());
/** A formula, or a number typed where one may stand. */
const written = z.nullish(z.pipe(z.union([z.string(), z.number()]), z.transform(String)));
const ticked = z.nullish(z.object({ value: z.nullish(z.array(z.string())), custom: maybeText }));
const guards = z.nullish(
  z.array(
    z.object({ uid: maybeText, value: box, or: flag, lethal: flag, immunity: flag, vulnerable: flag, half: flag }),
  ),
);
/** One that has never been worked out is an empty list. */
const reduction = z.nullish(
  z.union([
    z.object({ any: box, types: guards }),
    z.pipe(
      z.array(z.unknown()),
      z.transform(() => undefined),
    ),
  ]),
);
export type Guard = NonNullable<z.infer<typeof guards>>[number];

const spellbook = z.object({
  class: maybeText,
  ability: maybeText,
  bonusPrestigeCl: box,
  cl: z.optional(z.object({ base: box, total: box, formula: written })),
});

/** What is read of an actor's `system`, which was `data` before Foundry 10. */
const actorShape = z.object({
  abilities: z.object({ str: total, dex: total, con: z.object({ total: box }), int: total, wis: total, cha: total }),
  attributes: z.object({
    hp: z.object({ max: maybeNumber, value: box, temp: box }),
    savingThrows: z.object({ fort: total, ref: total, will: total }),
    init: z.optional(z.object({ total: box })),
    creatureType: maybeText,
    ac: z.nullish(z.object({ normal: maybeTotal, touch: maybeTotal, flatFooted: maybeTotal })),
    maxDexBonus: box,
    bab: maybeTotal,
    sr: maybeTotal,
    pr: maybeTotal,
    fortification: maybeTotal,
    concealment: maybeTotal,
    hardness: maybeTotal,
    energyDrain: box,
    speed: z.nullish(
      z.object({ land: maybeTotal, fly: maybeTotal, swim: maybeTotal, climb: maybeTotal, burrow: maybeTotal }),
    ),
    attack: z.nullish(z.object({ general: box, melee: box, ranged: box })),
    damage: z.nullish(z.object({ general: box, weapon: box })),
    conditions: z.nullish(z.record(z.string(), z.unknown())),
    spells: z.optional(z.object({ spellbooks: z.optional(z.record(z.string(), spellbook)) })),
  }),
  details: z.nullish(z.object({ alignment: maybeText, type: maybeText, cr: written })),
  traits: z.nullish(
    z.object({
      size: maybeText,
      actualSize: maybeText,
      senses: z.optional(z.unknown()),
      incorporeal: flag,
      dr: written,
      eres: written,
      cres: written,
      di: ticked,
      dv: ticked,
      ci: ticked,
      regen: written,
      regenTotal: box,
      fastHealing: written,
      fastHealingTotal: box,
    }),
  ),
  damageReduction: reduction,
  combinedDR: reduction,
  energyResistance: guards,
  combinedResistances: guards,
  master: z.nullish(z.object({ id: maybeText, name: maybeText, data: z.optional(z.unknown()) })),
  skills: z.optional(z.object({ coc: z.nullish(z.object({ mod: box })) })),
  classes: z.nullish(z.record(z.string(), z.object({ name: z.string(), level: box }))),
});
export type Actor = z.infer<typeof actorShape>;

const uses = z.nullish(z.object({ value: box, max: box, per: maybeText }));
const rows = z.nullish(z.array(z.array(z.unknown())));

/** What is read of an item, whatever its type. */
export const itemShape = z.object({
  levels: box,
  hp: z.optional(z.unknown()),
  featType: maybeText,
  active: flag,
  equipped: flag,
  quantity: box,
  changes: rows,
  equipmentType: maybeText,
  armor: z.nullish(z.object({ value: box, enh: box })),
  consumableType: maybeText,
  baseCl: box,
  uses,
  atWill: flag,
  clOffset: box,
  preparation: z.nullish(z.object({ preparedAmount: box, maxAmount: box })),
  actionType: maybeText,
  attackType: maybeText,
  baseWeaponType: maybeText,
  attackBonus: written,
  attackParts: rows,
  damage: z.nullish(z.object({ parts: rows })),
  ability: z.nullish(
    z.object({
      attack: maybeText,
      damage: maybeText,
      damageMult: written,
      critRange: box,
      critMult: box,
      vsTouchAc: flag,
    }),
  ),
  save: z.nullish(z.object({ dc: written, type: maybeText, description: maybeText })),
  enh: box,
  enhancements: z.nullish(z.object({ items: z.nullish(z.array(z.object({ name: maybeText }))) })),
  masterwork: flag,
  proficient: flag,
  primaryAttack: flag,
  threatRangeExtended: flag,
  customTag: maybeText,
  classType: maybeText,
  creatureType: maybeText,
  spellbook: maybeText,
  spellSpecializationName: maybeText,
  spellSpecializationForbiddenNames: maybeText,
  spellSpecialization: z.nullish(z.object({ isDomain: z.nullish(z.boolean()) })),
});
export type Item = z.infer<typeof itemShape> & { readonly name: string; readonly type: string };

const document = { name: z.string(), type: z.string(), system: z.optional(z.unknown()), data: z.optional(z.unknown()) };

/** In a pack's source, an item is only an id. */
export const fileShape = z.object({
  ...document,
  items: z.optional(z.array(z.union([z.string(), z.object(document)]))),
});
export type ActorFile = z.infer<typeof fileShape>;

export function checked<Shape extends z.ZodMiniType>(
  shape: Shape,
  value: unknown,
  place: string,
): z.infer<Shape> | Refusal {
  const result = shape.safeParse(value);
  if (result.success) return result.data;
  const path = [place, ...(result.error.issues[0]?.path ?? [])].filter((step) => step !== "").join(".");
  return refuse(
    "invalid",
    `This is not a Foundry D35E actor: ${path || "its content"} is missing or of the wrong kind.`,
  );
}

/** Packs made before a migration keep `data` whatever their version, so the key decides. */
export function actorOf(file: Pick<ActorFile, "system" | "data">): Actor | Refusal {
  const key = file.system === undefined ? "data" : "system";
  return checked(actorShape, file[key], key);
}
