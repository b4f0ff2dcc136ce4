import * as z from "zod/mini";
import { abilities, abilityNames, saveNames, saves } from "./abilities.js";
import { kind, orChosen, plainElement, plainElements, rare, someKeywords } from "./elements.js";
import { part, yesNo } from "./fields.js";
import { formula } from "./formula.js";
import type { Frozen } from "./records.js";
import { anyCase, few, line, type Named, name, text, upTo, whole } from "./shapes.js";
import { conditionNames, creatureTypes, damageKinds, sizes, tags, weaponQualities } from "./vocabulary.js";

// What a cast, a trigger or a moment does to one target: stages, each with at most one save and a list of operations.

const someTags = z.optional(few(anyCase(tags), 20));
const someFormula = z.optional(formula);
const range = z.optional(z.array(whole(0)).check(z.length(2)));

/** Every part that is given must hold. */
const test = z.strictObject({
  is: part("Is any of", someTags),
  isAll: part("Is all of", someTags, rare),
  isNot: part("Is none of", someTags),
  hdAtLeast: part("Hit Dice at least", someFormula, rare),
  hdAtMost: part("Hit Dice at most", someFormula, rare),
  hpAtLeast: part("Hit points at least", someFormula, rare),
  hpAtMost: part("Hit points at most", someFormula, rare),
  intAtLeast: part("Int at least", someFormula, rare),
  intAtMost: part("Int at most", someFormula, rare),
  deadDaysAtMost: part("Dead for at most, in days", someFormula, rare),
  deadRoundsAtMost: part("Dead for at most, in rounds", someFormula, rare),
  under: part("Is under any of the spells", z.optional(few(name, 20)), rare),
  notUnder: part("Is under none of the spells", z.optional(few(name, 20)), rare),
  inFight: part("Is in an encounter", z.optional(z.enum(["yes", "no"])), rare),
  variant: part("The case is any of", z.optional(few(name, 20)), { ...rare, hint: '"none" is when no case is named.' }),
  casterLevel: part("Caster level, from and to", range, rare),
  round: part("Round or use, from and to", range, rare),
  roll: part("The stage's die shows, from and to", range, rare),
  named: part("Among the targets it is named", z.optional(z.enum(["first", "later"])), rare),
  among: part("Targets named, from and to", range, rare),
  previous: part("The last save was", z.optional(z.enum(["failed", "saved"])), rare),
});

const onlyIf = part("Only if the target", z.optional(test), rare);
const unit = part("Counted in", z.optional(z.enum(["rounds", "minutes", "hours", "days"])), { blank: "Rounds" });
const amount = part("Amount", formula);
const ability = part("Score", orChosen(abilities), { words: abilityNames });

const common = {
  on: part("Happens", z.optional(z.enum(["failed", "saved", "always"])), {
    blank: "Unless it saves",
    words: { failed: "On a failed save", saved: "On a successful save", always: "Whatever the save" },
  }),
  if: onlyIf,
  toCaster: part("To the caster instead", yesNo, rare),
};

const plainOperations = [
  kind("damage", "Damage", {
    amount,
    energy: part("Kind of damage", orChosen(damageKinds)),
    half: part("A save halves it", yesNo),
    halfIs: part("Half of it is", z.optional(anyCase(damageKinds)), rare),
    bypasses: part("As a weapon it counts as", z.optional(few(anyCase(weaponQualities), 12)), rare),
    times: part("Multiplied by", z.optional(z.number().check(z.gt(0), z.lte(10))), rare),
    lessArmor: part("Less its Armor Class without Dex or dodge", yesNo, rare),
    arcs: part("Later targets take half", yesNo, rare),
    spares: part("Leaves at least 1 hit point", yesNo, rare),
    slaysAtZero: part("Kills at 0 hit points", yesNo, rare),
    drains: part("The caster keeps it as temporary hit points, for rounds", z.optional(whole(1)), rare),
    ...common,
  }),
  kind("heal", "Heal", {
    amount,
    perHitDie: part("That much for each of its Hit Dice", yesNo, rare),
    only: part("Only", z.optional(z.enum(["nonlethal"])), rare),
    ...common,
  }),
  kind("sap", "Damage a score", {
    ability,
    amount,
    drain: part("It is drain", yesNo),
    half: part("A save halves it", yesNo),
    ...common,
  }),
  kind("restore", "Restore scores", {
    ability: part("Score", z.optional(orChosen(abilities)), { words: abilityNames, blank: "All" }),
    amount: part("Amount", someFormula, { blank: "All" }),
    drain: part("Drain, instead of damage", yesNo),
    orDispels: part("If magic lowers the score, it dispels that instead", yesNo, rare),
    ...common,
  }),
  kind("lift", "Lift conditions or spells", {
    conditions: part("Conditions", z.optional(few(orChosen(conditionNames), 40))),
    keywords: part("Whatever is", z.optional(someKeywords)),
    spells: part("Spells", z.optional(few(name, 40)), { picks: "spell" }),
    penalties: part("Magic that lowers", z.optional(few(orChosen(abilities), 6)), rare),
    negativeLevels: part("Negative levels", yesNo, rare),
    latest: part("Only the latest of them", yesNo, rare),
    harmful: part("Only what is not harmless", yesNo, rare),
    undispellableUpTo: part("What cannot be dispelled, only up to spell level", z.optional(whole(0, 9)), rare),
    outranks: part(
      "Spells that yield only to a caster level so much above their own",
      z.optional(upTo(name, whole(0, 100), 20)),
      rare,
    ),
    castBy: part("Only what was cast by", z.optional(someKeywords), rare),
    newSave: part("It gives only a new save, with a resistance bonus of", z.optional(whole(0, 100)), rare),
    eases: part("Fatigue goes, and exhaustion becomes fatigue", yesNo, rare),
    check: part("With a caster level check, adding at most", z.optional(whole(0, 100)), rare),
    ...common,
  }),
  kind("slay", "Kill", common),
  kind("raise", "Raise from the dead", {
    hp: part("With hit points", z.enum(["one a Hit Die", "full", "dying"])),
    ...common,
  }),
  kind("stabilize", "Stabilise", common),
  kind("banish", "Send away a summoned creature", common),
  kind("end", "Free it from this spell", {
    twice: part("Only at the second save in a row", yesNo, rare),
    forAll: part("The whole spell ends", yesNo, rare),
    ...common,
  }),
  kind("note", "Tell the table", { text: part("Text", line), ...common }),
] as const;

const grantParts = {
  for: part("Lasts for", someFormula, {
    blank: "As long as the spell",
    hint: "Under an instantaneous spell, empty means until it is lifted.",
  }),
  unit,
  times: part("Multiplied by", z.optional(z.number().check(z.gt(0), z.lte(100))), rare),
  perHitDie: part("That long for each of the target's Hit Dice", yesNo, rare),
  each: part("That length is rolled anew each time", yesNo, rare),
  afterwards: part("Counted on from the one before", yesNo, rare),
  lingers: part("Stays until lifted, whatever becomes of the spell", yesNo, rare),
  ...common,
};

const stageParts = {
  save: part("Save", z.optional(z.enum([...saves, "none"])), {
    words: saveNames,
    blank: "As the spell's saving throw, if it is the first stage",
  }),
  if: onlyIf,
  keywords: part("It counts as", z.optional(someKeywords), rare),
  irresistible: part("Spell resistance does not apply", yesNo, rare),
  dc: part("Fixed DC", z.optional(whole(0, 1000)), rare),
  dcFrom: part("The DC is 10 + half the caster level + the caster's", z.optional(anyCase(abilities)), {
    ...rare,
    words: abilityNames,
  }),
  saveModifiers: part(
    "Changes to the save",
    z.optional(few(z.strictObject({ amount, perHitDie: part("For each of its Hit Dice", yesNo), if: onlyIf }), 10)),
    {
      ...rare,
      item: "change",
    },
  ),
  die: part("First roll a die of this many sides, for each target", z.optional(whole(2, 100)), rare),
  check: part("In place of a save, a check of", z.optional(anyCase(abilities)), { ...rare, words: abilityNames }),
  twiceOnHighest: part(
    "On its highest face, the later stages come twice, with new rolls of the other faces",
    yesNo,
    rare,
  ),
};

// A moment's own stages hang no further moments, which bounds how deep rules can set one another off.
const innerGrant = kind("grant", "Lasting effect", {
  elements: part("Rules", few(plainElement, 30), { item: "rule", last: true }),
  ...grantParts,
});
const innerStage = z.strictObject({
  do: part("Steps", few(z.discriminatedUnion("type", [innerGrant, ...plainOperations]), 30), {
    item: "step",
    last: true,
  }),
  ...stageParts,
});

const moment = kind("moment", "Does something later", {
  at: part("When", z.enum(["own turn", "caster's turn", "time is up", "struck in melee", "hits", "touches"]), {
    hint: "When it is struck, hits or touches, it is the other who suffers. A touch shows among its attacks.",
  }),
  stages: part("Stages", few(innerStage, 10), { item: "stage", last: true }),
  every: part("Every so many rounds", z.optional(whole(1)), { ...rare, blank: "1" }),
  pool: part("This many times, and then it ends", someFormula, {
    hint: "Only a moment with a number of times counts its rounds.",
  }),
  perNegativeLevel: part("Once for each negative level that came with it", yesNo, rare),
  inFight: part("Only in an encounter", yesNo, rare),
});

export const element = z.discriminatedUnion("type", [...plainElements, moment]);
const elementList = few(element, 30);
export interface ElementsShape extends Named<typeof elementList> {}
export const someElements: ElementsShape = elementList;

const grant = kind("grant", "Lasting effect", {
  elements: part("Rules", someElements, { item: "rule", last: true }),
  ...grantParts,
});
const operation = z.discriminatedUnion("type", [grant, ...plainOperations]);
const stage = z.strictObject({ do: part("Steps", few(operation, 30), { item: "step", last: true }), ...stageParts });
const stageList = few(stage, 12);
export interface StagesShape extends Named<typeof stageList> {}
export const someStages: StagesShape = stageList;

export const targeting = z.strictObject({
  count: part("How many at most", someFormula, { blank: "Any number" }),
  shots: part("They are missiles or rays, several of which may hit one target", yesNo),
  andCaster: part("The caster is always one of them", yesNo, rare),
  orCaster: part("With nobody named, it is the caster", yesNo, rare),
  only: part("It works only on one who", z.optional(test)),
  hitDice: part("Hit Dice in all, the weakest first", someFormula, rare),
  inOrder: part("Those Hit Dice go in the order named instead", yesNo, rare),
  atLeastOne: part("The first may have any number of Hit Dice, and a later one with too many is the last", yesNo, rare),
  aim: part(
    "Its own attack bonus, in place of the caster's",
    z.optional(
      z.strictObject({
        amount: part("Bonus", someFormula),
        baseAttack: part("Plus the caster's base attack bonus", yesNo),
        best: part("Plus the caster's best bonus of", z.optional(few(anyCase(abilities), 6)), { words: abilityNames }),
      }),
    ),
    rare,
  ),
  held: part("The caster holds the touches that are left over", yesNo, rare),
  attack: part("It needs an attack roll", z.optional(z.enum(["touch", "ranged touch", "melee", "ranged"])), {
    blank: "No",
  }),
  threat: part("That roll threatens a critical hit from", z.optional(whole(2, 20)), { ...rare, blank: "20" }),
});

const shapes = z.strictObject({
  hitDice: part("Hit Dice at most", formula),
  ownHitDice: part("And no more than the subject's", yesNo),
  types: part("Creature types", z.optional(few(anyCase(creatureTypes), creatureTypes.length)), { blank: "Any" }),
  ownType: part("Or the subject's own type", yesNo),
  sizes: part("Sizes", z.optional(few(anyCase(sizes), sizes.length)), { ...rare, blank: "Any" }),
  sizesAway: part("Sizes from the subject's own, at most", z.optional(whole(0, sizes.length)), rare),
  bodiless: part("Incorporeal forms and swarms too", yesNo, rare),
  changes: part("The caster can change form again while it lasts", yesNo, rare),
});

const summons = z.strictObject({
  list: part("List", z.optional(z.enum(["monster", "nature's ally"]))),
  level: part("Its level", z.optional(whole(1, 9)), { blank: "1" }),
  creatures: part(
    "Creatures of its own",
    z.optional(
      few(
        z.strictObject({
          monster: part("From the bestiary", name),
          count: part("How many", someFormula, { blank: "1, or all that the points buy" }),
          costs: part("Points for each", z.optional(whole(1, 1000)), rare),
          fromLevel: part("From caster level", z.optional(whole(1, 1000)), rare),
        }),
        40,
      ),
    ),
    { item: "creature" },
  ),
  points: part("Points to spend on them, in any mix", someFormula, rare),
});

const raises = z.strictObject({
  hitDice: part("Hit Dice at one cast", formula),
  doubledBy: part("Twice that in the case", z.optional(name)),
  controls: part("Hit Dice under its caster's control", formula),
});

/** All that a spell does to a sheet. */
export const spellRules = z.strictObject({
  targets: part("Limits on its targets, or an attack roll", z.optional(targeting)),
  cast: part("As it is cast", z.optional(someStages), {
    item: "stage",
    hint: "A stage is one save, and the steps that follow from it.",
  }),
  trigger: part(
    "It strikes again later, when it is triggered",
    z.optional(
      z.strictObject({
        stages: part("Stages", someStages, { item: "stage" }),
        targets: part("Targets", z.optional(targeting)),
        atCast: part("It also strikes the cast's targets", yesNo),
        uses: part("Uses before it ends", someFormula),
        shortens: part("Each use shortens the spell by, in rounds", z.optional(whole(1)), rare),
        inHitPoints: part("Each target takes as many uses as it has hit points", yesNo, rare),
        waits: part("The spell's time runs from the first trigger", yesNo, rare),
        offeredAs: part("The case that is offered", z.optional(name), rare),
        offered: part("Offered as a turn begins", z.optional(z.enum(["caster's turn", "every turn"]))),
      }),
    ),
  ),
  durations: part(
    "Lengths that its stat line does not give",
    z.optional(
      few(
        z.strictObject({
          for: part("For", formula),
          unit,
          times: part("Multiplied by", z.optional(whole(1, 100)), rare),
          shared: part("Divided among the targets", yesNo, rare),
          if: onlyIf,
        }),
        10,
      ),
    ),
    { ...rare, item: "length" },
  ),
  summons: part("It brings creatures", z.optional(summons), rare),
  raises: part("It raises skeletons and zombies", z.optional(raises), rare),
  shapes: part("The forms that it can give", z.optional(shapes), rare),
  variants: part("Cases to choose from", z.optional(few(name, 30)), rare),
  says: part("What a case says of the targets", z.optional(upTo(name, few(anyCase(tags), 10), 30)), rare),
  ask: part("What to say when no case is named", z.optional(line), rare),
  keywords: part("It also counts as", z.optional(someKeywords), rare),
  counters: part("It counters and dispels", z.optional(few(name, 20)), { ...rare, picks: "spell" }),
  countersOnly: part("It only counters those, and dispels none", yesNo, rare),
  resistible: part("Spell resistance applies, whatever its stat line", yesNo, rare),
  undispellable: part("Dispelling does not end it", yesNo, {
    ...rare,
    hint: "A curse still yields to a greater dispelling.",
  }),
  brittle: part("It ends if spell resistance holds against it", yesNo, rare),
  dispelledFrom: part("A dispeller needs a caster level so much above its own", z.optional(whole(0, 100)), rare),
  stands: part("It stays when nobody is under it", yesNo, rare),
  leftToTable: part("What it leaves to the table", z.optional(text(500))),
});

export type Test = Frozen<z.output<typeof test>>;
export type Element = Frozen<z.output<typeof element>>;
export type ElementOf<Type extends Element["type"]> = Extract<Element, { type: Type }>;
export type Operation = Frozen<z.output<typeof operation>>;
export type OperationOf<Type extends Operation["type"]> = Extract<Operation, { type: Type }>;
export type Stage = Frozen<z.output<typeof stage>>;
export type Targeting = Frozen<z.output<typeof targeting>>;
export type SpellRules = Frozen<z.output<typeof spellRules>>;
export type Shapes = Frozen<z.output<typeof shapes>>;
