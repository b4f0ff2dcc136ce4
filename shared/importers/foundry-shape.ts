import * as z from "zod/mini";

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

const spellbook = z.object({
  class: maybeText,
  bonusPrestigeCl: box,
  cl: z.optional(z.object({ base: box, formula: z.nullish(z.union([z.string(), z.number()])) })),
});

/** What is read of an actor's `system`, which was `data` before Foundry 10. */
export const actorShape = z.object({
  abilities: z.object({ str: total, dex: total, con: z.object({ total: box }), int: total, wis: total, cha: total }),
  attributes: z.object({
    hp: z.object({ max: number, value: box, temp: box }),
    savingThrows: z.object({ fort: total, ref: total, will: total }),
    init: z.optional(z.object({ total: box })),
    creatureType: maybeText,
    spells: z.optional(z.object({ spellbooks: z.optional(z.record(z.string(), spellbook)) })),
  }),
  skills: z.optional(z.object({ coc: z.nullish(z.object({ mod: box })) })),
  classes: z.nullish(z.record(z.string(), z.object({ name: z.string(), level: box }))),
});
export type Actor = z.infer<typeof actorShape>;

/** What is read of a class, race, feat or spell. */
export const itemShape = z.object({
  levels: box,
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
