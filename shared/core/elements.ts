import * as z from "zod/mini";
import { abilities, abilityNames, bonusTypes, modifiable, modifiedNames, saveNames, saves } from "./abilities.js";
import { part, yesNo } from "./fields.js";
import { formula } from "./formula.js";
import type { Frozen } from "./records.js";
import { anyCase, few, line, name, whole } from "./shapes.js";
import { conditionNames, energies, keywords, weaponQualities } from "./vocabulary.js";

// A rule element is one thing that holds of a creature. Spells, conditions, creature types and sheets all supply them.

export const rare = { more: true } as const;
export const someKeywords = few(anyCase([...new Set(keywords)]), 40);

/** One of several shapes, told apart by `type`. */
export function kind<const Type extends string, Fields extends z.core.$ZodLooseShape>(
  type: Type,
  label: string,
  fields: Fields,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Fields, z.core.$strict> {
  return part(label, z.strictObject({ type: z.literal(type), ...fields })) as never;
}

/** `chosen` stands for the cast's variant. */
export function orChosen<const Word extends string>(words: readonly Word[]): z.ZodMiniType<Word | "chosen", string> {
  return anyCase([...words, "chosen" as const]);
}

const passers: readonly string[] = [...weaponQualities, ...energies];

/** "magic", "cold iron or good", "silver and good". */
export const passing = z.string().check(
  z.trim(),
  z.toLowerCase(),
  z.maxLength(100),
  z.refine(
    (text) => text.split(/ or | and /).every((word) => passers.includes(word)),
    'must be qualities such as magic, silver or good, joined by "or" or "and"',
  ),
);

const amount = part("Amount", formula);
const against = part("Only against", z.optional(someKeywords), rare);
const except = part("But not if it is also", z.optional(someKeywords), rare);
const energy = part("Energy", orChosen(energies));
const pool = part("Points before it is used up", z.optional(formula), rare);

// biome-ignore format: a table
const forbidden = {
  actions: "All actions", standard: "Standard actions", "second action": "More than one standard or move action",
  casting: "Casting", concentration: "Concentrating", speech: "Speaking", attacks: "Attacking", movement: "Moving",
  running: "Running and charging", dodging: "Its Dex bonus to Armor Class", "defending itself": "Defending itself",
  consciousness: "Being awake", healing: "Being healed", raising: "Being raised from the dead",
  concealment: "Being hidden by a glamer", armor: "Armor that is not of force", decay: "Decaying, when dead",
  collapse: "Falling unconscious below 0 hit points", slaying: "Being killed outright",
  bleeding: "Losing hit points, when dying", venom: "Poisoning with its attacks", saves: "Making saves",
  banishment: "Being sent to another plane", surprise: "Being surprised",
};
export type Forbidden = keyof typeof forbidden;

export const plainElements = [
  kind("modify", "Changes a number", {
    to: part("To", orChosen(modifiable), { words: modifiedNames }),
    amount,
    penalty: part("It is a penalty", yesNo),
    bonus: part("Bonus type", z.optional(anyCase(bonusTypes)), { blank: "None given" }),
    against,
    alert: part("Lost with its Dex bonus to Armor Class", yesNo, rare),
    doubles: part("It at most doubles a speed", yesNo, rare),
  }),
  kind("set", "Sets a score", {
    to: part("Score", orChosen(abilities), { words: abilityNames }),
    amount,
    only: part("Only if that makes it", z.optional(z.enum(["lower", "higher"])), rare),
  }),
  kind("condition", "Brings a condition", {
    name: part("Condition", orChosen(conditionNames)),
    fromLevel: part("From caster level", z.optional(whole(1, 1000)), rare),
  }),
  kind("tempHp", "Gives temporary hit points", {
    amount,
    times: part("Multiplied by", z.optional(whole(1, 100)), rare),
  }),
  kind("baseAttack", "Raises its base attack bonus to its level", {}),
  kind("negativeLevels", "Gives negative levels", { amount }),
  kind("size", "Changes size", { amount: part("Steps larger", formula) }),
  kind("shape", "Gives it the form that is named at the cast", {
    scores: part("With the form's scores", z.optional(few(z.enum(abilities), abilities.length)), {
      blank: "Str, Dex and Con",
    }),
    gains: part("It gains the form's", z.optional(z.enum(["weapons", "special attacks", "everything"])), {
      blank: "Special attacks",
    }),
    keepsType: part("It keeps its own creature type", yesNo),
  }),
  kind("speed", "Multiplies speed", {
    times: part("Times", z.number().check(z.gte(0), z.lte(10))),
    atMost: part("At most, in feet", z.optional(whole(0, 1000)), rare),
  }),
  kind("forbid", "Forbids", {
    what: part("What", z.enum(Object.keys(forbidden) as Forbidden[]), { words: forbidden }),
  }),
  kind("castingCheck", "Calls for Concentration to cast", { amount: part("DC before the spell's level", formula) }),
  kind("spellFailure", "Makes spells fail", {
    amount: part("Percent", formula),
    verbal: part("Only verbal ones", yesNo),
  }),
  kind("immune", "Makes immune", {
    to: part("To", someKeywords),
    against,
    except,
    exceptSpells: part("But not to the spells", z.optional(few(name, 40)), { ...rare, picks: "spell" }),
  }),
  kind("suspend", "Holds off effects that are on it", {
    what: part("Those that are", someKeywords),
    earlierOnly: part("Only those that came before it", yesNo, rare),
    delays: part("They do not run out meanwhile, and new ones wait to strike", yesNo, rare),
  }),
  kind("barrier", "Stops spells", {
    against: part("Others' spells that are", z.optional(someKeywords), rare),
    except,
    chance: part("Only so often, in percent, and helpful ones too", z.optional(whole(1, 100)), rare),
    check: part("Unless a caster level check reaches", z.optional(formula), rare),
    upToLevel: part("Up to spell level", z.optional(whole(0, 9))),
    spells: part("By name", z.optional(few(name, 40)), { picks: "spell" }),
    named: part("As many as this, named at the cast", z.optional(formula), rare),
  }),
  kind("suppress", "Suppresses bonuses", { bonus: part("Of type", anyCase(bonusTypes)) }),
  kind("turning", "Turns spells back on their casters", { pool: part("Spell levels", formula) }),
  kind("antimagic", "Suppresses all magic", {}),
  kind("spellResistance", "Gives spell resistance", { amount, against }),
  kind("evasion", "Gives evasion", { improved: part("Improved", yesNo) }),
  kind("absorb", "Absorbs an energy", { energy, pool: part("Points", formula) }),
  kind("resist", "Resists an energy", { energy, amount }),
  kind("halve", "Halves a kind of damage", {
    energy: part("Kind", orChosen([...energies, "weapon", "area effects"])),
    evades: part("A Reflex save for half leaves none", yesNo),
    unless: part("Passed by", z.optional(passing), rare),
  }),
  kind("vulnerable", "Makes vulnerable", { energy: part("To", orChosen([...energies, "area effects"])) }),
  kind("reduction", "Gives damage reduction", {
    amount,
    unless: part("Passed by", z.optional(passing)),
    against,
    pool,
  }),
  kind("insubstantial", "Lets damage pass through", {
    amount: part("Percent of blows, but for force, positive and negative energy", formula),
  }),
  kind("share", "Gives half its damage to the caster", {}),
  kind("regeneration", "Regenerates", { amount, unless: part("Really hurt by", z.optional(few(passing, 10))) }),
  kind("fastHealing", "Heals each round", { amount }),
  kind("missChance", "Gives a miss chance", {
    amount: part("Percent", formula),
    against,
    ownAttacks: part("On its own attacks instead", yesNo),
  }),
  kind("cover", "Gives the caster cover from it", { amount: part("Armor Class", formula) }),
  kind("seesThrough", "Ignores its targets' concealment", { only: part("Only that of", z.optional(someKeywords)) }),
  kind("images", "Gives decoys", { pool: part("How many", formula), most: part("At most", z.optional(whole(1, 100))) }),
  kind("weapon", "Changes its weapons", {
    as: part("They count as", z.optional(few(orChosen(weaponQualities), 5))),
    amount: part("Enhancement bonus", z.optional(formula)),
    only: part("Only those that are", z.optional(z.enum(["made", "natural", "melee"])), { blank: "Any" }),
    one: part("Only one of them", yesNo, { hint: "The cast's weapon, or else the first that fits." }),
    called: part("Only with one of these in its name", z.optional(few(name, 10)), rare),
    alignment: part("If it has another alignment, this one", z.optional(z.enum(["yields", "overrides"])), {
      ...rare,
      blank: "Is added",
    }),
    keen: part("Its threat range is doubled", yesNo, rare),
    confirms: part("Its threats are critical hits", yesNo, rare),
    sizes: part("It hits as if so many sizes larger", z.optional(whole(-8, 8)), rare),
    extra: part("Further damage", z.optional(formula), rare),
    energy: part("Of the kind", z.optional(anyCase(energies)), { ...rare, blank: "Untyped" }),
    against,
  }),
  kind("extraBlow", "Gives one more blow in a full attack", {}),
  kind("ward", "Keeps attackers off", {
    against,
    except,
    save: part("Unless they save", z.optional(z.enum(saves)), {
      words: saveNames,
      blank: "No save: it stops only bodily contact, and yields to spell resistance",
    }),
  }),
  kind("ends", "Ends early", {
    when: part(
      "When it",
      z.enum(["is hurt", "is attacked", "is cured", "attacks", "rolls to hit", "saves", "rests", "casts"]),
      {
        hint: "Casting a harmful spell at another is attacking.",
      },
    ),
    forAll: part("The spell ends for all its targets", yesNo, rare),
  }),
  kind("affliction", "Is an affliction, which a creature has only once", {
    name: part("Name", name),
    course: part("Its course, read in place of its rules", z.optional(line)),
  }),
  kind("note", "Shows a line for the table", { text: part("Text", line) }),
] as const;

export const plainElement = z.discriminatedUnion("type", plainElements);
export type PlainElement = Frozen<z.output<typeof plainElement>>;
