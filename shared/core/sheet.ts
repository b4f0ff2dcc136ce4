import * as z from "zod/mini";
import { abilityNames, type Scores, saveNames } from "./abilities.js";
import { attack, innate, item, power } from "./arsenal.js";
import { passing, rare, someKeywords } from "./elements.js";
import { forGm, part, whenOpen, yesNo } from "./fields.js";
import { someElements } from "./operations.js";
import type { Frozen } from "./records.js";
import { anyCase, characterId, few, line, name, slug, whole } from "./shapes.js";
import { schools } from "./spell.js";
import { alignments, creatureTypes, energies, sizes, subtypes } from "./vocabulary.js";
import { capitalised } from "./words.js";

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
  advances: part("Advances the classes", z.optional(few(slug, 2)), { ...rare, about: "For a prestige class (E10)" }),
});

export type ClassLevels = Frozen<z.output<typeof classLevels>>;

const someEnergies = z.optional(few(anyCase(energies), energies.length));

const defences = z.strictObject({
  spellResistance: part("Spell resistance", z.optional(whole(0, 1000))),
  resist: part(
    "Resists",
    z.optional(
      z.strictObject(
        Object.fromEntries(energies.map((energy) => [energy, part(capitalised(energy), z.optional(whole(0)))])),
      ),
    ),
  ),
  immune: part("Immune to", z.optional(someKeywords)),
  vulnerable: part("Vulnerable to", someEnergies),
  damageReduction: part(
    "Damage reduction",
    z.optional(
      z.strictObject({
        amount: part("Amount", whole(0)),
        unless: part("Passed by", z.optional(passing), { blank: "Nothing" }),
      }),
    ),
  ),
  evasion: part("Evasion", z.optional(z.union([z.boolean(), z.literal("improved")]))),
  regeneration: part(
    "Regeneration",
    z.optional(
      z.strictObject({
        amount: part("Amount", whole(0)),
        unless: part("Really hurt by", z.optional(few(passing, 10))),
      }),
    ),
  ),
  fastHealing: part("Fast healing", z.optional(whole(0))),
  mendedBy: part("Healed, for a third of the damage, by", someEnergies, { more: true }),
});

const armor = z.strictObject({
  armor: part("Armor", z.optional(bonus)),
  shield: part("Shield", z.optional(bonus)),
  natural: part("Natural armor", z.optional(bonus)),
  deflection: part("Deflection", z.optional(bonus)),
  dodge: part("Dodge", z.optional(bonus)),
  other: part("Other", z.optional(bonus)),
  maxDex: part("Most Dex bonus", z.optional(whole(0, 100))),
});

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
  creatureType: whenOpen("Creature type", z.nullish(anyCase(creatureTypes)), {
    blank: "Humanoid",
    more: true,
    about: "It brings the type's immunities",
  }),
  subtypes: whenOpen("Subtypes", z.nullish(few(anyCase(subtypes), 10)), rare),
  alignment: whenOpen("Alignment", z.nullish(anyCase(alignments)), { blank: "Not given", more: true }),
  size: whenOpen("Size", z.nullish(anyCase(sizes)), { blank: "Medium", more: true }),
  speed: whenOpen("Speed, in feet", z.nullish(whole(0, 10_000)), { blank: "30", more: true }),
  armor: whenOpen("Bonuses to Armor Class", z.nullish(armor), { more: true, hint: "Dex and size are added to these." }),
  baseAttack: whenOpen("Base attack bonus", z.nullish(bonus), { blank: "0", more: true }),
  defences: whenOpen("Defences", z.nullish(defences), rare),
  elements: whenOpen("Other rules that hold of it", z.nullish(someElements), { more: true, item: "rule" }),
  attacks: whenOpen("Attacks", z.nullish(few(attack, 30)), { more: true, item: "attack" }),
  powers: whenOpen("Special attacks", z.nullish(few(power, 30)), { more: true, item: "special attack" }),
  innate: whenOpen("Spell-like abilities", z.nullish(few(innate, 100)), { more: true, item: "ability" }),
  items: whenOpen("Wands, scrolls and potions", z.nullish(few(item, 200)), { more: true, item: "item" }),
  feats: whenOpen("Feats", z.nullish(few(name, 200)), {
    more: true,
    hint: "Once any are listed, metamagic needs its feat.",
    about: "Names, such as `Spell Focus (Evocation)` (E10)",
  }),
  traits: whenOpen("Left to the table", z.nullish(few(line, 60)), {
    more: true,
    about: "What it can do that the server does not apply",
  }),
  cr: forGm("Challenge rating", z.nullish(z.number().check(z.gt(0), z.lte(100))), rare),
  master: forGm("Master", z.nullish(characterId), {
    names: "others",
    more: true,
    blank: "Nobody",
    about: "A familiar or companion is held by whoever holds its master",
  }),
  inReserve: forGm("Waits for a later fight", z.nullish(z.boolean()), {
    more: true,
    about: "An encounter leaves it out unless it is named",
  }),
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
  /** Its casting classes at the levels that they work at, where that is not simply `classes` (E10). */
  readonly tracks?: readonly ClassLevels[];
  /** Who summoned it, and with what effect. */
  readonly summoner?: string;
  readonly summonedWith?: string;
  /** The seat that built it, and so holds it. */
  readonly player?: string;
  /** The stat block that it was made from, and the key of the prepared encounter that brought it on. */
  readonly monster?: string;
  readonly broughtWith?: string;
}

/** The classes that it casts as. */
export function tracksOf(sheet: Sheet): readonly ClassLevels[] {
  return sheet.tracks ?? sheet.classes;
}
