import * as z from "zod/mini";
import { abilityNames, type Scores, saveNames } from "./abilities.js";
import { part, whenOpen, yesNo } from "./fields.js";
import type { Frozen } from "./records.js";
import { anyCase, few, name, slug, whole } from "./shapes.js";
import { schools } from "./spell.js";

export const visibilities = ["open", "masked", "hidden"] as const;
export type Visibility = (typeof visibilities)[number];

export const bonus = whole(-1000, 1000);
const score = z.optional(whole(0, 200));

const classLevels = z.strictObject({
  class: part("Class", slug),
  level: part("Class level", whole(1, 20)),
  specialty: part("Specialty", z.optional(anyCase(schools)), { blank: "None" }),
  prohibited: part("Prohibited schools", z.optional(few(anyCase(schools), schools.length))),
  domains: part("Domains", z.optional(few(slug, 20))),
});

export type ClassLevels = Frozen<z.output<typeof classLevels>>;

/** A new field of a sheet is a line here. In an edit, `null` takes a field back to its default. */
export const sheetFields = {
  name: whenOpen("Name", name),
  hp: whenOpen("Hit points", whole(1), { about: "Its maximum" }),
  visibility: whenOpen("Players see", z.optional(z.enum(visibilities)), {
    about: "`open` if absent",
    words: { open: "Open: every number", masked: "Masked: name only", hidden: "Hidden: nothing" },
  }),
  classes: whenOpen("Classes", z.optional(few(classLevels, 10)), {
    item: "class",
    about: "At levels 1 to 20. A caster needs at least one",
  }),
  abilities: whenOpen(
    "Ability scores",
    z.optional(
      z.strictObject({
        str: part(abilityNames.str, score),
        dex: part(abilityNames.dex, score),
        con: part(abilityNames.con, z.nullable(score)),
        int: part(abilityNames.int, score),
        wis: part(abilityNames.wis, score),
        cha: part(abilityNames.cha, score),
      }),
    ),
    { about: "Each is 10 if absent. `con` may be `null`" },
  ),
  undead: whenOpen("Undead", yesNo, { more: true }),
  level: whenOpen("Character level", z.nullish(whole(1, 200)), { blank: "Sum of classes", more: true }),
  concentration: whenOpen("Concentration", z.nullish(bonus), { blank: "Con bonus", more: true }),
  initiative: whenOpen("Initiative bonus", z.nullish(bonus), { blank: "Dex bonus", more: true }),
  saves: whenOpen(
    "Saves",
    z.nullish(
      z.strictObject({
        fort: part(saveNames.fort, z.optional(bonus)),
        ref: part(saveNames.ref, z.optional(bonus)),
        will: part(saveNames.will, z.optional(bonus)),
      }),
    ),
    { more: true, hint: "Whole bonuses. One left empty is the bare ability bonus." },
  ),
  spells: whenOpen("Spells known", z.nullish(few(name, 5000)), {
    picks: "spell",
    more: true,
    hint: "Leave it empty to allow every spell of the class.",
  }),
};

type Written = {
  readonly [Key in keyof typeof sheetFields]?: Frozen<NonNullable<z.output<(typeof sheetFields)[Key]>>>;
};

/** What the GM wrote down. Play changes none of it. */
export interface Sheet extends Omit<Written, "abilities" | "classes"> {
  readonly name: string;
  readonly system: string;
  readonly classes: readonly ClassLevels[];
  readonly abilities: Scores;
  readonly hp: number;
  readonly visibility: Visibility;
  /** Who summoned it, and with what effect. */
  readonly summoner?: string;
  readonly summonedWith?: string;
  /** The seat that built it, and so holds it. */
  readonly player?: string;
}
